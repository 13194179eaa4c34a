version: "3.1"

stories:
- story: "follow-up: 1"
  steps:
  - {intent: faq/level_guitar, user: "完全没基础能报民谣吉他课吗？"}
  - {action: utter_faq}
  - {intent: faq/length_guitar, user: "上多久才结课"}
  - {action: utter_faq}

- story: "follow-up: 2"
  steps:
  - {intent: faq/seats_japanese, user: "日语入门课是不是已经满员了"}
  - {action: utter_faq}
  - {intent: faq/materials_japanese, user: "上这个要自带东西吗"}
  - {action: utter_faq}

- story: "follow-up: 3"
  steps:
  - {intent: faq/length_photography, user: "手机摄影课学完需要多久？"}
  - {action: utter_faq}
  - {intent: faq/price_photography, user: "那学费呢"}
  - {action: utter_faq}

- story: "follow-up: 4"
  steps:
  - {intent: faq/price_calligraphy, user: "请问书法课的学费要多少？"}
  - {action: utter_faq}
  - {intent: faq/seats_calligraphy, user: "还剩多少名额？"}
  - {action: utter_faq}
  - {intent: faq/schedule_calligraphy, user: "是在周末上课吗？"}
  - {action: utter_faq}

- story: "follow-up: 5"
  steps:
  - {intent: faq/schedule_business_english, user: "商务英语课什么时候上课？"}
  - {action: utter_faq}
  - {intent: faq/level_business_english, user: "这门课难吗"}
  - {action: utter_faq}

- story: "follow-up: 6"
  steps:
  - {intent: faq/price_business_english, user: "上商务英语课得花多少钱"}
  - {action: utter_faq}
  - {intent: faq/length_business_english, user: "这门课要上几个月？"}
  - {action: utter_faq}

- story: "follow-up: 7"
  steps:
  - {intent: faq/schedule_guitar, user: "民谣吉他课星期几上"}
  - {action: utter_faq}
  - {intent: faq/seats_guitar, user: "这门课满了没有"}
  - {action: utter_faq}

- story: "follow-up: 8"
  steps:
  - {intent: faq/price_calligraphy, user: "书法课收费高吗"}
  - {action: utter_faq}
  - {intent: faq/materials_calligraphy, user: "我需要准备些什么？"}
  - {action: utter_faq}
  - {intent: faq/seats_calligraphy, user: "它还招人不"}
  - {action: utter_faq}

- story: "follow-up: 9"
  steps:
  - {intent: faq/price_photography, user: "摄影课是什么价格？"}
  - {action: utter_faq}
  - {intent: faq/level_photography, user: "对水平有什么要求？"}
  - {action: utter_faq}

- story: "follow-up: 10"
  steps:
  - {intent: faq/materials_japanese, user: "日语入门课的工具学校提供吗"}
  - {action: utter_faq}
  - {intent: faq/level_japanese, user: "从来没学过跟得上吗"}
  - {action: utter_faq}

- story: "follow-up: 11"
  steps:
  - {intent: faq/length_japanese, user: "日语入门课多长时间能学完？"}
  - {action: utter_faq}
  - {intent: faq/seats_japanese, user: "那还有位置吗？"}
  - {action: utter_faq}

- story: "follow-up: 12"
  steps:
  - {intent: faq/price_guitar, user: "报民谣吉他课要花多少钱？"}
  - {action: utter_faq}
  - {intent: faq/materials_guitar, user: "那材料呢？"}
  - {action: utter_faq}
  - {intent: faq/schedule_guitar, user: "这门课周几上？"}
  - {action: utter_faq}

- story: "follow-up: 13"
  steps:
  - {intent: faq/schedule_japanese, user: "请问日语入门课几点上课"}
  - {action: utter_faq}
  - {intent: faq/exam_japanese, user: "学完这个能去考级吗？"}
  - {action: utter_faq}

- story: "follow-up: 14"
  steps:
  - {intent: faq/length_photography, user: "手机摄影课有多少课时？"}
  - {action: utter_faq}
  - {intent: faq/outing_photography, user: "它有户外采风吗"}
  - {action: utter_faq}

- story: "follow-up: 15"
  steps:
  - {intent: faq/seats_business_english, user: "商务英语课有空位吗"}
  - {action: utter_faq}
  - {intent: faq/level_business_english, user: "我零基础也能学吗？"}
  - {action: utter_faq}

- story: "new product: 1"
  steps:
  - {intent: faq/price_photography, user: "手机摄影课是什么价格？"}
  - {action: utter_faq}
  - {intent: faq/price_calligraphy, user: "好的，书法课那边呢"}
  - {action: utter_faq}

- story: "new product: 2"
  steps:
  - {intent: faq/level_photography, user: "摄影课对水平有要求吗"}
  - {action: utter_faq}
  - {intent: faq/level_business_english, user: "如果是商务英语课呢？"}
  - {action: utter_faq}

- story: "new product: 3"
  steps:
  - {intent: faq/seats_business_english, user: "请问商务英语课现在还报得上吗？"}
  - {action: utter_faq}
  - {intent: faq/seats_photography, user: "换成摄影课呢？"}
  - {action: utter_faq}

- story: "new product: 4"
  steps:
  - {intent: faq/materials_calligraphy, user: "书法课提供教材吗"}
  - {action: utter_faq}
  - {intent: faq/schedule_calligraphy, user: "这个班几点下课"}
  - {action: utter_faq}
  - {intent: faq/schedule_guitar, user: "民谣吉他课也说一下吧"}
  - {action: utter_faq}

- story: "new product: 5"
  steps:
  - {intent: faq/seats_business_english, user: "商务英语课有空位吗"}
  - {action: utter_faq}
  - {intent: faq/seats_japanese, user: "日语入门课呢"}
  - {action: utter_faq}

- story: "new product: 6"
  steps:
  - {intent: faq/level_business_english, user: "小白上商务英语跟得上吗？"}
  - {action: utter_faq}
  - {intent: faq/level_guitar, user: "那么民谣吉他课呢"}
  - {action: utter_faq}

- story: "new product: 7"
  steps:
  - {intent: faq/price_guitar, user: "民谣吉他课收费高吗"}
  - {action: utter_faq}
  - {intent: faq/price_business_english, user: "那商务英语课呢？"}
  - {action: utter_faq}

- story: "new product: 8"
  steps:
  - {intent: faq/seats_japanese, user: "日语入门课还有没有名额"}
  - {action: utter_faq}
  - {intent: faq/schedule_japanese, user: "那上课时间呢"}
  - {action: utter_faq}
  - {intent: faq/schedule_calligraphy, user: "那么书法课呢"}
  - {action: utter_faq}

- story: "new product: 9"
  steps:
  - {intent: faq/price_calligraphy, user: "书法班的价格"}
  - {action: utter_faq}
  - {intent: faq/price_photography, user: "如果是手机摄影课呢？"}
  - {action: utter_faq}

- story: "new product: 10"
  steps:
  - {intent: faq/length_guitar, user: "民谣吉他课一期总共多少节"}
  - {action: utter_faq}
  - {intent: faq/length_japanese, user: "日语入门课也说一下吧"}
  - {action: utter_faq}

- story: "new product: 11"
  steps:
  - {intent: faq/schedule_calligraphy, user: "书法课每周哪天有课？"}
  - {action: utter_faq}
  - {intent: faq/schedule_business_english, user: "那商务英语课呢？"}
  - {action: utter_faq}

- story: "new product: 12"
  steps:
  - {intent: faq/materials_guitar, user: "民谣吉他课的用具要自带吗？"}
  - {action: utter_faq}
  - {intent: faq/level_guitar, user: "初学者可以上这个吗"}
  - {action: utter_faq}
  - {intent: faq/level_japanese, user: "换成日语入门课呢？"}
  - {action: utter_faq}

- story: "new product: 13"
  steps:
  - {intent: faq/schedule_japanese, user: "日语入门课是周末上吗？"}
  - {action: utter_faq}
  - {intent: faq/schedule_guitar, user: "好的，民谣吉他课那边呢"}
  - {action: utter_faq}

- story: "new product: 14"
  steps:
  - {intent: faq/price_business_english, user: "上商务英语得花多少钱"}
  - {action: utter_faq}
  - {intent: faq/price_photography, user: "手机摄影课呢"}
  - {action: utter_faq}

- story: "new product: 15"
  steps:
  - {intent: faq/seats_photography, user: "这学期手机摄影课还收学员吗？"}
  - {action: utter_faq}
  - {intent: faq/seats_calligraphy, user: "书法班呢"}
  - {action: utter_faq}

- story: "latest product: 1"
  steps:
  - {intent: faq/materials_photography, user: "手机摄影课需要提前买什么东西吗"}
  - {action: utter_faq}
  - {intent: faq/materials_calligraphy, user: "上书法课得自己带些什么？"}
  - {action: utter_faq}
  - {intent: faq/level_calligraphy, user: "它有没有门槛？"}
  - {action: utter_faq}

- story: "latest product: 2"
  steps:
  - {intent: faq/seats_business_english, user: "商务英语课还有没有名额"}
  - {action: utter_faq}
  - {intent: faq/schedule_guitar, user: "吉他安排在哪天"}
  - {action: utter_faq}
  - {intent: faq/price_guitar, user: "这个要花多少钱"}
  - {action: utter_faq}

- story: "latest product: 3"
  steps:
  - {intent: faq/length_japanese, user: "日语入门课前后一共几次课"}
  - {action: utter_faq}
  - {intent: faq/length_photography, user: "好的，手机摄影课那边呢"}
  - {action: utter_faq}
  - {intent: faq/level_photography, user: "这门课难吗"}
  - {action: utter_faq}

- story: "latest product: 4"
  steps:
  - {intent: faq/schedule_guitar, user: "民谣吉他课是礼拜几上课？"}
  - {action: utter_faq}
  - {intent: faq/price_business_english, user: "学商务英语课要交多少学费"}
  - {action: utter_faq}
  - {intent: faq/seats_business_english, user: "现在还报得上吗？"}
  - {action: utter_faq}

- story: "latest product: 5"
  steps:
  - {intent: faq/length_guitar, user: "民谣吉他课一共几节课？"}
  - {action: utter_faq}
  - {intent: faq/materials_japanese, user: "日语入门课的工具学校提供吗"}
  - {action: utter_faq}
  - {intent: faq/level_japanese, user: "初学者可以上这个吗"}
  - {action: utter_faq}

- story: "latest product: 6"
  steps:
  - {intent: faq/level_photography, user: "手机摄影课需要基础吗？"}
  - {action: utter_faq}
  - {intent: faq/level_japanese, user: "日语入门课也说一下吧"}
  - {action: utter_faq}
  - {intent: faq/schedule_japanese, user: "晚上几点开始上？"}
  - {action: utter_faq}

- story: "latest product: 7"
  steps:
  - {intent: faq/seats_photography, user: "请问摄影课现在还报得上吗？"}
  - {action: utter_faq}
  - {intent: faq/materials_calligraphy, user: "书法课提供教材吗"}
  - {action: utter_faq}
  - {intent: faq/price_calligraphy, user: "贵吗？"}
  - {action: utter_faq}

- story: "latest product: 8"
  steps:
  - {intent: faq/schedule_japanese, user: "日语入门课排在哪个晚上？"}
  - {action: utter_faq}
  - {intent: faq/length_guitar, user: "民谣吉他课一期几周"}
  - {action: utter_faq}
  - {intent: faq/level_guitar, user: "它有没有门槛？"}
  - {action: utter_faq}

- story: "latest product: 9"
  steps:
  - {intent: faq/price_calligraphy, user: "请问书法课的学费要多少？"}
  - {action: utter_faq}
  - {intent: faq/price_business_english, user: "换成商务英语课呢？"}
  - {action: utter_faq}
  - {intent: faq/seats_business_english, user: "这个班还收人吗"}
  - {action: utter_faq}

- story: "latest product: 10"
  steps:
  - {intent: faq/level_japanese, user: "日语入门课有门槛吗？"}
  - {action: utter_faq}
  - {intent: faq/length_photography, user: "请问手机摄影课要上几个星期？"}
  - {action: utter_faq}
  - {intent: faq/materials_photography, user: "学校会发教材吗？"}
  - {action: utter_faq}

- story: "latest product: 11"
  steps:
  - {intent: faq/seats_photography, user: "手机摄影课还能报名吗"}
  - {action: utter_faq}
  - {intent: faq/schedule_calligraphy, user: "书法班是周末上吗？"}
  - {action: utter_faq}
  - {intent: faq/price_calligraphy, user: "它一期什么价"}
  - {action: utter_faq}

- story: "latest product: 12"
  steps:
  - {intent: faq/schedule_business_english, user: "商务英语安排在哪天"}
  - {action: utter_faq}
  - {intent: faq/schedule_photography, user: "如果是手机摄影课呢？"}
  - {action: utter_faq}
  - {intent: faq/seats_photography, user: "还剩多少名额？"}
  - {action: utter_faq}

- story: "latest product: 13"
  steps:
  - {intent: faq/price_japanese, user: "日语入门课是什么价格？"}
  - {action: utter_faq}
  - {intent: faq/level_guitar, user: "民谣吉他课有什么入学要求"}
  - {action: utter_faq}
  - {intent: faq/materials_guitar, user: "这门课的用具要自己买吗"}
  - {action: utter_faq}

- story: "latest product: 14"
  steps:
  - {intent: faq/schedule_japanese, user: "日语的时间是怎么安排的"}
  - {action: utter_faq}
  - {intent: faq/price_business_english, user: "请问商务英语课的学费要多少？"}
  - {action: utter_faq}
  - {intent: faq/length_business_english, user: "那课时有多少"}
  - {action: utter_faq}

- story: "latest product: 15"
  steps:
  - {intent: faq/seats_calligraphy, user: "现在能报书法课吗？"}
  - {action: utter_faq}
  - {intent: faq/seats_japanese, user: "那日语入门课呢？"}
  - {action: utter_faq}
  - {intent: faq/level_japanese, user: "我零基础也能学吗？"}
  - {action: utter_faq}

- story: "aside: 1"
  steps:
  - {intent: faq/schedule_photography, user: "手机摄影课晚上几点开始？"}
  - {action: utter_faq}
  - {intent: faq/hours, user: "前台几点下班？"}
  - {action: utter_faq}
  - {intent: faq/length_photography, user: "多久能学完呢？"}
  - {action: utter_faq}

- story: "aside: 2"
  steps:
  - {intent: faq/seats_japanese, user: "日语报满了吗"}
  - {action: utter_faq}
  - {intent: faq/leave, user: "落下的课能补回来吗"}
  - {action: utter_faq}
  - {intent: faq/level_japanese, user: "对水平有什么要求？"}
  - {action: utter_faq}

- story: "aside: 3"
  steps:
  - {intent: faq/price_guitar, user: "民谣吉他课收费高吗"}
  - {action: utter_faq}
  - {intent: faq/hours, user: "你们周日开门吗"}
  - {action: utter_faq}
  - {intent: faq/length_guitar, user: "总共要上多少次？"}
  - {action: utter_faq}

- story: "aside: 4"
  steps:
  - {intent: faq/price_calligraphy, user: "上书法课得花多少钱"}
  - {action: utter_faq}
  - {intent: faq/discount, user: "和朋友一起报能打折吗"}
  - {action: utter_faq}
  - {intent: faq/materials_calligraphy, user: "它需要什么装备"}
  - {action: utter_faq}

- story: "aside: 5"
  steps:
  - {intent: faq/schedule_business_english, user: "商务英语安排在哪天"}
  - {action: utter_faq}
  - {intent: faq/age, user: "上夜校对年龄有规定吗"}
  - {action: utter_faq}
  - {intent: faq/refunds, user: "中途退学钱能退吗"}
  - {action: utter_faq}
  - {intent: faq/level_business_english, user: "从来没学过跟得上吗"}
  - {action: utter_faq}

- story: "aside: 6"
  steps:
  - {intent: faq/length_photography, user: "手机摄影课有多少课时？"}
  - {action: utter_faq}
  - {intent: faq/location, user: "你们学校具体在哪儿？"}
  - {action: utter_faq}
  - {intent: faq/seats_photography, user: "它还招人不"}
  - {action: utter_faq}

- story: "aside: 7"
  steps:
  - {intent: faq/schedule_guitar, user: "吉他排在哪个晚上？"}
  - {action: utter_faq}
  - {intent: faq/parking, user: "停车是免费的吗"}
  - {action: utter_faq}
  - {intent: faq/materials_guitar, user: "它需要什么装备"}
  - {action: utter_faq}

- story: "aside: 8"
  steps:
  - {intent: faq/price_japanese, user: "日语入门课的价格"}
  - {action: utter_faq}
  - {intent: faq/discount, user: "你们现在有折扣活动吗？"}
  - {action: utter_faq}
  - {intent: faq/materials_japanese, user: "我需要准备些什么？"}
  - {action: utter_faq}

- story: "aside: 9"
  steps:
  - {intent: faq/level_calligraphy, user: "书法班学起来难吗"}
  - {action: utter_faq}
  - {intent: faq/discount, user: "和朋友一起报能打折吗"}
  - {action: utter_faq}
  - {intent: faq/seats_calligraphy, user: "这门课满了没有"}
  - {action: utter_faq}

- story: "aside: 10"
  steps:
  - {intent: faq/seats_business_english, user: "商务英语还招人吗？"}
  - {action: utter_faq}
  - {intent: faq/refunds, user: "你们的退款政策是怎样的？"}
  - {action: utter_faq}
  - {intent: faq/hours, user: "你们周日开门吗"}
  - {action: utter_faq}
  - {intent: faq/length_business_english, user: "它一期有几周"}
  - {action: utter_faq}

- story: "aside: 11"
  steps:
  - {intent: faq/schedule_business_english, user: "商务英语课是礼拜几上课？"}
  - {action: utter_faq}
  - {intent: faq/age, user: "六十岁了你们还收吗？"}
  - {action: utter_faq}
  - {intent: faq/price_business_english, user: "费用大概多少？"}
  - {action: utter_faq}

- story: "aside: 12"
  steps:
  - {intent: faq/length_guitar, user: "民谣吉他课学完需要多久？"}
  - {action: utter_faq}
  - {intent: faq/refunds, user: "你们的退款政策是怎样的？"}
  - {action: utter_faq}
  - {intent: faq/materials_guitar, user: "上这个要自带东西吗"}
  - {action: utter_faq}

- story: "aside: 13"
  steps:
  - {intent: faq/materials_calligraphy, user: "请问书法班要准备哪些用具"}
  - {action: utter_faq}
  - {intent: faq/location, user: "去学校怎么走"}
  - {action: utter_faq}
  - {intent: faq/level_calligraphy, user: "初学者可以上这个吗"}
  - {action: utter_faq}

- story: "aside: 14"
  steps:
  - {intent: faq/price_japanese, user: "请问日语的学费要多少？"}
  - {action: utter_faq}
  - {intent: faq/location, user: "你们学校具体在哪儿？"}
  - {action: utter_faq}
  - {intent: faq/seats_japanese, user: "那还有位置吗？"}
  - {action: utter_faq}

- story: "aside: 15"
  steps:
  - {intent: faq/level_photography, user: "小白上手机摄影课跟得上吗？"}
  - {action: utter_faq}
  - {intent: faq/discount, user: "你们现在有折扣活动吗？"}
  - {action: utter_faq}
  - {intent: faq/parking, user: "你们那儿好停车吗？"}
  - {action: utter_faq}
  - {intent: faq/length_photography, user: "它一期有几周"}
  - {action: utter_faq}

- story: "complete question: 1"
  steps:
  - {intent: faq/schedule_photography, user: "手机摄影课是周几的课"}
  - {action: utter_faq}
  - {intent: faq/materials_calligraphy, user: "书法课的用品是学校发吗？"}
  - {action: utter_faq}

- story: "complete question: 2"
  steps:
  - {intent: faq/seats_calligraphy, user: "这学期书法课还收学员吗？"}
  - {action: utter_faq}
  - {intent: faq/length_business_english, user: "商务英语课一期总共多少节"}
  - {action: utter_faq}

- story: "complete question: 3"
  steps:
  - {intent: faq/schedule_business_english, user: "商务英语的时间是怎么安排的"}
  - {action: utter_faq}
  - {intent: faq/leave, user: "临时有事要怎么请假？"}
  - {action: utter_faq}

- story: "complete question: 4"
  steps:
  - {intent: faq/level_japanese, user: "日语入门课需要基础吗？"}
  - {action: utter_faq}
  - {intent: faq/price_photography, user: "手机摄影课收费高吗"}
  - {action: utter_faq}

- story: "complete question: 5"
  steps:
  - {intent: faq/price_business_english, user: "商务英语课贵不贵"}
  - {action: utter_faq}
  - {intent: faq/schedule_guitar, user: "请问民谣吉他课几点上课"}
  - {action: utter_faq}

- story: "complete question: 6"
  steps:
  - {intent: faq/level_calligraphy, user: "完全没基础能报书法课吗？"}
  - {action: utter_faq}
  - {intent: faq/location, user: "去学校怎么走"}
  - {action: utter_faq}

- story: "complete question: 7"
  steps:
  - {intent: faq/seats_guitar, user: "吉他是不是已经满员了"}
  - {action: utter_faq}
  - {intent: faq/materials_calligraphy, user: "上书法课得自己带些什么？"}
  - {action: utter_faq}

- story: "complete question: 8"
  steps:
  - {intent: faq/price_guitar, user: "民谣吉他课的价格"}
  - {action: utter_faq}
  - {intent: faq/length_japanese, user: "日语入门课前后一共几次课"}
  - {action: utter_faq}

- story: "complete question: 9"
  steps:
  - {intent: faq/materials_guitar, user: "民谣吉他课的用品是学校发吗？"}
  - {action: utter_faq}
  - {intent: faq/parking, user: "停车是免费的吗"}
  - {action: utter_faq}

- story: "complete question: 10"
  steps:
  - {intent: faq/schedule_photography, user: "手机摄影课是礼拜几上课？"}
  - {action: utter_faq}
  - {intent: faq/level_guitar, user: "民谣吉他课对水平有要求吗"}
  - {action: utter_faq}

- story: "complete question: 11"
  steps:
  - {intent: faq/seats_guitar, user: "民谣吉他课是不是已经满员了"}
  - {action: utter_faq}
  - {intent: faq/seats_business_english, user: "这学期商务英语课还收学员吗？"}
  - {action: utter_faq}

- story: "complete question: 12"
  steps:
  - {intent: faq/price_calligraphy, user: "书法课是什么价格？"}
  - {action: utter_faq}
  - {intent: faq/invoice, user: "单位报销要发票怎么弄"}
  - {action: utter_faq}

- story: "complete question: 13"
  steps:
  - {intent: faq/materials_photography, user: "去上手机摄影课要自备什么？"}
  - {action: utter_faq}
  - {intent: faq/length_guitar, user: "请问民谣吉他课要上几个星期？"}
  - {action: utter_faq}

- story: "complete question: 14"
  steps:
  - {intent: faq/level_business_english, user: "商务英语课学起来难吗"}
  - {action: utter_faq}
  - {intent: faq/schedule_calligraphy, user: "请问书法班几点上课"}
  - {action: utter_faq}

- story: "complete question: 15"
  steps:
  - {intent: faq/seats_guitar, user: "请问民谣吉他课现在还报得上吗？"}
  - {action: utter_faq}
  - {intent: faq/hours, user: "前台几点下班？"}
  - {action: utter_faq}

- story: "named elsewhere: 1"
  steps:
  - {intent: faq/recommend_relax, user: "有没有适合减压的课推荐"}
  - {action: utter_faq}
  - {intent: faq/materials_calligraphy, user: "学校会发教材吗？"}
  - {action: utter_faq}

- story: "named elsewhere: 2"
  steps:
  - {intent: faq/recommend_career, user: "学什么对找工作有用"}
  - {action: utter_faq}
  - {intent: faq/level_business_english, user: "从来没学过跟得上吗"}
  - {action: utter_faq}

- story: "named elsewhere: 3"
  steps:
  - {intent: whats_new, user: "你们最近有没有开新班？"}
  - {action: utter_whats_new}
  - {intent: faq/length_photography, user: "总共要上多少次？"}
  - {action: utter_faq}

- story: "named elsewhere: 4"
  steps:
  - {intent: faq/recommend_relax, user: "下班想静静心，报哪门好？"}
  - {action: utter_faq}
  - {intent: faq/price_calligraphy, user: "这门课怎么收费？"}
  - {action: utter_faq}

- story: "named elsewhere: 5"
  steps:
  - {intent: faq/recommend_career, user: "想在职场上提升一下，你推荐哪门？"}
  - {action: utter_faq}
  - {intent: faq/schedule_business_english, user: "它排在哪一天"}
  - {action: utter_faq}

- story: "named elsewhere: 6"
  steps:
  - {intent: whats_new, user: "这期新增了哪些课"}
  - {action: utter_whats_new}
  - {intent: faq/level_photography, user: "它有没有门槛？"}
  - {action: utter_faq}

- story: "named elsewhere: 7"
  steps:
  - {intent: faq/recommend_relax, user: "有没有适合减压的课推荐"}
  - {action: utter_faq}
  - {intent: faq/materials_calligraphy, user: "这门课的用具要自己买吗"}
  - {action: utter_faq}

- story: "named elsewhere: 8"
  steps:
  - {intent: faq/recommend_career, user: "学什么对找工作有用"}
  - {action: utter_faq}
  - {intent: faq/schedule_business_english, user: "晚上几点开始上？"}
  - {action: utter_faq}

- story: "named elsewhere: 9"
  steps:
  - {intent: whats_new, user: "你们最近有没有开新班？"}
  - {action: utter_whats_new}
  - {intent: faq/seats_photography, user: "现在还报得上吗？"}
  - {action: utter_faq}

- story: "named elsewhere: 10"
  steps:
  - {intent: faq/recommend_relax, user: "下班想静静心，报哪门好？"}
  - {action: utter_faq}
  - {intent: faq/price_calligraphy, user: "费用大概多少？"}
  - {action: utter_faq}

- story: "named elsewhere: 11"
  steps:
  - {intent: faq/recommend_career, user: "想在职场上提升一下，你推荐哪门？"}
  - {action: utter_faq}
  - {intent: faq/seats_business_english, user: "这个班还收人吗"}
  - {action: utter_faq}

- story: "named elsewhere: 12"
  steps:
  - {intent: whats_new, user: "这期新增了哪些课"}
  - {action: utter_whats_new}
  - {intent: faq/price_photography, user: "这门课怎么收费？"}
  - {action: utter_faq}

- story: "named elsewhere: 13"
  steps:
  - {intent: faq/recommend_relax, user: "下班想静静心，报哪门好？"}
  - {action: utter_faq}
  - {intent: faq/level_calligraphy, user: "对水平有什么要求？"}
  - {action: utter_faq}

- story: "named elsewhere: 14"
  steps:
  - {intent: faq/recommend_career, user: "想在职场上提升一下，你推荐哪门？"}
  - {action: utter_faq}
  - {intent: faq/schedule_business_english, user: "这个班几点下课"}
  - {action: utter_faq}

- story: "named elsewhere: 15"
  steps:
  - {intent: whats_new, user: "这期新增了哪些课"}
  - {action: utter_whats_new}
  - {intent: faq/length_photography, user: "多久能学完呢？"}
  - {action: utter_faq}

- story: "nothing to refer to: 1"
  steps:
  - {intent: nlu_fallback, user: "那课时有多少"}
  - {action: utter_default}

- story: "nothing to refer to: 2"
  steps:
  - {intent: nlu_fallback, user: "还剩多少名额？"}
  - {action: utter_default}

- story: "nothing to refer to: 3"
  steps:
  - {intent: nlu_fallback, user: "这门课周几上？"}
  - {action: utter_default}

- story: "nothing to refer to: 4"
  steps:
  - {intent: nlu_fallback, user: "这个要花多少钱"}
  - {action: utter_default}

- story: "nothing to refer to: 5"
  steps:
  - {intent: nlu_fallback, user: "那材料呢？"}
  - {action: utter_default}

- story: "nothing to refer to: 6"
  steps:
  - {intent: nlu_fallback, user: "这门课难吗"}
  - {action: utter_default}

- story: "nothing to refer to: 7"
  steps:
  - {intent: nlu_fallback, user: "它一期什么价"}
  - {action: utter_default}

- story: "nothing to refer to: 8"
  steps:
  - {intent: nlu_fallback, user: "这门课要上几个月？"}
  - {action: utter_default}

- story: "nothing to refer to: 9"
  steps:
  - {intent: nlu_fallback, user: "这个班还收人吗"}
  - {action: utter_default}

- story: "not sold: 1"
  steps:
  - {intent: faq/schedule_calligraphy, user: "书法课晚上几点开始？"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "小白上钢琴课跟得上吗？"}
  - {action: utter_default}

- story: "not sold: 2"
  steps:
  - {intent: faq/level_photography, user: "摄影课学起来难吗"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "韩语入门课排在哪个晚上？"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "贵吗？"}
  - {action: utter_default}

- story: "not sold: 3"
  steps:
  - {intent: faq/seats_guitar, user: "民谣吉他课还有没有名额"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "那么游泳课呢"}
  - {action: utter_default}

- story: "not sold: 4"
  steps:
  - {intent: faq/length_japanese, user: "日语入门课要学多久"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "商务法语课的时间是怎么安排的"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "那学费呢"}
  - {action: utter_default}

- story: "not sold: 5"
  steps:
  - {intent: faq/seats_business_english, user: "商务英语课这期开不开班？"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "完全没基础能报油画课吗？"}
  - {action: utter_default}

- story: "not sold: 6"
  steps:
  - {intent: faq/materials_photography, user: "手机摄影课的材料清单"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "换成古典吉他课呢？"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "是在周末上课吗？"}
  - {action: utter_default}

- story: "not sold: 7"
  steps:
  - {intent: faq/seats_guitar, user: "你们有吉他吗？"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "编程课对水平有要求吗"}
  - {action: utter_default}

- story: "not sold: 8"
  steps:
  - {intent: faq/level_calligraphy, user: "没学过可以上书法课吗"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "插花班的时间是怎么安排的"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "那还有位置吗？"}
  - {action: utter_default}

- story: "not sold: 9"
  steps:
  - {intent: faq/length_business_english, user: "商务英语课一共几节课？"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "那么拉丁舞呢"}
  - {action: utter_default}

- story: "out of scope: 1"
  steps:
  - {intent: faq/length_japanese, user: "日语入门课一期总共多少节"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "明天天气怎么样？"}
  - {action: utter_default}

- story: "out of scope: 2"
  steps:
  - {intent: faq/seats_japanese, user: "请问日语入门课现在还报得上吗？"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "昨晚的球赛谁赢了"}
  - {action: utter_default}

- story: "out of scope: 3"
  steps:
  - {intent: faq/schedule_calligraphy, user: "书法班是礼拜几上课？"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "红烧肉怎么做？"}
  - {action: utter_default}

- story: "out of scope: 4"
  steps:
  - {intent: faq/level_business_english, user: "小白上商务英语课跟得上吗？"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "帮我叫一辆出租车"}
  - {action: utter_default}

- story: "out of scope: 5"
  steps:
  - {intent: faq/materials_guitar, user: "吉他需要提前买什么东西吗"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "讲个笑话吧"}
  - {action: utter_default}

- story: "out of scope: 6"
  steps:
  - {intent: faq/price_photography, user: "手机摄影课学费是多少"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "去北京的机票多少钱？"}
  - {action: utter_default}

- story: "out of scope: 7"
  steps:
  - {intent: faq/level_photography, user: "手机摄影课对水平有要求吗"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "这只股票会涨吗"}
  - {action: utter_default}

- story: "out of scope: 8"
  steps:
  - {intent: faq/seats_calligraphy, user: "我想报书法课"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "鸡蛋要煮多久？"}
  - {action: utter_default}

- story: "out of scope: 9"
  steps:
  - {intent: faq/materials_japanese, user: "日语入门课的工具学校提供吗"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "我的打印机坏了"}
  - {action: utter_default}
