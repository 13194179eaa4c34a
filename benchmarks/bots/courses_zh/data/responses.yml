version: "3.1"

responses:
  utter_faq/seats_yoga:
  - text: "瑜伽课还有五个名额。"
  utter_faq/seats_spoken_english:
  - text: "目前还有八个名额。"
  utter_faq/seats_baking:
  - text: "烘焙课只剩两个名额。"
  utter_faq/seats_business_english:
  - text: "目前名额充足。"
  utter_faq/seats_japanese:
  - text: "日语入门课还有六个名额。"
  utter_faq/seats_photography:
  - text: "目前还有三个名额。"
  utter_faq/seats_calligraphy:
  - text: "书法课还有十个名额。"
  utter_faq/seats_guitar:
  - text: "目前已经报满，可以登记候补。"
  utter_faq/price_yoga:
  - text: "学费每期600元。"
  utter_faq/price_spoken_english:
  - text: "英语口语课的学费是每期900元。"
  utter_faq/price_baking:
  - text: "学费每期1100元。"
  utter_faq/price_business_english:
  - text: "商务英语课的学费是每期1500元。"
  utter_faq/price_japanese:
  - text: "学费每期980元。"
  utter_faq/price_photography:
  - text: "手机摄影课的学费是每期500元。"
  utter_faq/price_calligraphy:
  - text: "学费每期650元。"
  utter_faq/price_guitar:
  - text: "民谣吉他课的学费是每期800元。"
  utter_faq/schedule_yoga:
  - text: "瑜伽课在每周一19:00至20:00上课。"
  utter_faq/schedule_spoken_english:
  - text: "上课时间是每周二19:00至20:30。"
  utter_faq/schedule_baking:
  - text: "烘焙课在每周六18:30至21:00上课。"
  utter_faq/schedule_business_english:
  - text: "上课时间是每周四19:30至21:00。"
  utter_faq/schedule_japanese:
  - text: "日语入门课在每周三19:00至20:30上课。"
  utter_faq/schedule_photography:
  - text: "上课时间是每周五19:00至20:30。"
  utter_faq/schedule_calligraphy:
  - text: "书法课在每周二18:30至20:00上课。"
  utter_faq/schedule_guitar:
  - text: "上课时间是每周日19:00至20:30。"
  utter_faq/length_yoga:
  - text: "一期共十周，每周一次。"
  utter_faq/length_spoken_english:
  - text: "英语口语课一期十二周，每周一次。"
  utter_faq/length_baking:
  - text: "一期共八周，每周一次。"
  utter_faq/length_business_english:
  - text: "商务英语课一期十六周，每周一次。"
  utter_faq/length_japanese:
  - text: "一期共十五周，每周一次。"
  utter_faq/length_photography:
  - text: "手机摄影课一期六周，每周一次。"
  utter_faq/length_guitar:
  - text: "民谣吉他课一期九周，每周一次。"
  utter_faq/level_yoga:
  - text: "瑜伽课不需要基础，动作由浅入深。"
  utter_faq/level_spoken_english:
  - text: "这门课需要初中程度的词汇量。"
  utter_faq/level_business_english:
  - text: "这门课需要大学四级左右的水平。"
  utter_faq/level_japanese:
  - text: "日语入门课从五十音教起，零基础可学。"
  utter_faq/level_photography:
  - text: "这门课没有门槛，会拍照就行。"
  utter_faq/level_calligraphy:
  - text: "书法课从握笔教起，不需要基础。"
  utter_faq/level_guitar:
  - text: "这门课不要求识谱，新手可学。"
  utter_faq/materials_yoga:
  - text: "请穿运动服，垫子由学校提供。"
  utter_faq/materials_spoken_english:
  - text: "上英语口语课只需带笔记本，讲义免费发放。"
  utter_faq/materials_baking:
  - text: "请自备围裙，原料由学校提供。"
  utter_faq/materials_japanese:
  - text: "只需带笔，课本开课时发放。"
  utter_faq/materials_photography:
  - text: "上手机摄影课请带一部充满电的手机。"
  utter_faq/materials_calligraphy:
  - text: "请自备毛笔，纸墨由学校提供。"
  utter_faq/materials_guitar:
  - text: "上民谣吉他课请自带乐器，也可以向学校租用。"
  utter_faq/exam_japanese:
  - text: "学完可以达到N5水平，最后两周讲解真题。"
  utter_faq/outing_photography:
  - text: "手机摄影课安排两次公园外拍。"
  utter_faq/hours:
  - text: "前台每天14:00至21:30办公。"
  utter_faq/location:
  - text: "学校在文化馆三楼，出地铁站步行五分钟。"
  utter_faq/refunds:
  - text: "开课前可全额退款，开课后退还剩余课时的费用，七天内到账。"
  utter_faq/payment:
  - text: "可以扫码、刷卡、转账或付现金。"
  utter_faq/parking:
  - text: "楼下有停车场，学员可免费停三小时。"
  utter_faq/leave:
  - text: "提前一天向前台请假，每期可免费补课两次。"
  utter_faq/invoice:
  - text: "缴费后可在前台申请电子发票。"
  utter_faq/discount:
  - text: "老学员或两人同报可享九折。"
  utter_faq/age:
  - text: "年满十六周岁即可入学，没有年龄上限。"
  utter_faq/contact:
  - text: "请在留言板留言，前台会在一个工作日内回复。"
  utter_faq/recommend_career:
  - text: "想在职场上更进一步，推荐商务英语课。"
  utter_faq/recommend_relax:
  - text: "想静心放松，推荐书法课。"
