version: "3.1"

nlu:
- intent: greet
  examples: |
    - 你好
    - 您好
    - 在吗
    - 晚上好
    - 嗨
    - 你好，有人吗
- intent: whats_new
  examples: |
    - 有什么新课？
    - 最近新开了什么课
    - 这学期有新课程吗
    - 有啥新鲜的？
    - 最新的课程是什么
    - 最近上新了吗
- intent: faq/seats_yoga
  examples: |
    - 瑜伽课还能报名吗
    - 瑜伽课有空位吗
    - 瑜伽课还招人吗？
    - 瑜伽还有名额吗？
    - 你们有瑜伽课吗？
- intent: faq/seats_spoken_english
  examples: |
    - 英语口语课这期开不开班？
    - 英语口语课还能报名吗
    - 英语口语课报满了吗
    - 英语口语课还剩几个位置
- intent: faq/seats_baking
  examples: |
    - 烘焙课有空位吗
    - 烘焙课还剩几个位置
    - 烘焙课这期开不开班？
    - 烘焙班还能报名吗
    - 烘焙课报满了吗
- intent: faq/seats_business_english
  examples: |
    - 商务英语课还有名额吗？
    - 商务英语课这期开不开班？
    - 商务英语课有空位吗
    - 商务英语还招人吗？
    - 商务英语课还剩几个位置
- intent: faq/seats_japanese
  examples: |
    - 日语入门课还剩几个位置
    - 日语入门课还有名额吗？
    - 现在能报日语入门课吗？
    - 日语报满了吗
    - 日语入门课还招人吗？
- intent: faq/seats_photography
  examples: |
    - 手机摄影课还能报名吗
    - 手机摄影课还有名额吗？
    - 手机摄影课还招人吗？
    - 手机摄影课报满了吗
- intent: faq/seats_calligraphy
  examples: |
    - 现在能报书法课吗？
    - 书法课这期开不开班？
    - 我想报书法课
    - 书法班还有名额吗？
- intent: faq/seats_guitar
  examples: |
    - 民谣吉他课还剩几个位置
    - 现在能报民谣吉他课吗？
    - 民谣吉他课还有名额吗？
    - 你们有吉他吗？
    - 民谣吉他课还能报名吗
- intent: faq/price_yoga
  examples: |
    - 瑜伽课怎么收费？
    - 瑜伽课学费是多少
    - 想问下瑜伽课的费用
    - 瑜伽课什么价位？
    - 瑜伽课一期多少钱
- intent: faq/price_spoken_english
  examples: |
    - 想问下英语口语课的费用
    - 报英语口语课要花多少钱？
    - 英语口语课怎么收费？
    - 学英语口语课要交多少学费
    - 英语口语课什么价位？
- intent: faq/price_baking
  examples: |
    - 烘焙课什么价位？
    - 想问下烘焙课的费用
    - 烘焙课的价格
    - 烘焙课多少钱？
    - 烘焙课学费是多少
- intent: faq/price_business_english
  examples: |
    - 商务英语课学费是多少
    - 商务英语课贵不贵
    - 商务英语课什么价位？
    - 商务英语怎么收费？
    - 学商务英语课要交多少学费
- intent: faq/price_japanese
  examples: |
    - 日语入门课学费是多少
    - 日语入门课的价格
    - 日语入门课怎么收费？
    - 想问下日语的费用
- intent: faq/price_photography
  examples: |
    - 手机摄影课的价格
    - 手机摄影课怎么收费？
    - 手机摄影课学费是多少
    - 手机摄影课贵不贵
- intent: faq/price_calligraphy
  examples: |
    - 书法课什么价位？
    - 书法课多少钱？
    - 书法课学费是多少
    - 书法班的价格
    - 书法课贵不贵
- intent: faq/price_guitar
  examples: |
    - 报民谣吉他课要花多少钱？
    - 民谣吉他课的价格
    - 民谣吉他课多少钱？
    - 吉他学费是多少
- intent: faq/schedule_yoga
  examples: |
    - 瑜伽课晚上几点开始？
    - 瑜伽课是周几的课
    - 瑜伽课星期几上
    - 瑜伽什么时候上课？
    - 想看瑜伽课的时间表
- intent: faq/schedule_spoken_english
  examples: |
    - 英语口语课安排在哪天
    - 英语口语课星期几上
    - 英语口语课几点下课
    - 想看英语口语的时间表
    - 英语口语课什么时候上课？
- intent: faq/schedule_baking
  examples: |
    - 烘焙课几点下课
    - 烘焙课安排在哪天
    - 烘焙课是周末上吗？
    - 烘焙课是周几的课
- intent: faq/schedule_business_english
  examples: |
    - 商务英语课几点下课
    - 商务英语课是周几的课
    - 商务英语课晚上几点开始？
    - 商务英语安排在哪天
    - 商务英语课什么时候上课？
- intent: faq/schedule_japanese
  examples: |
    - 日语入门课星期几上
    - 日语入门课几点下课
    - 日语入门课是周末上吗？
    - 想看日语的时间表
- intent: faq/schedule_photography
  examples: |
    - 手机摄影课的上课时间
    - 手机摄影课晚上几点开始？
    - 手机摄影课是周几的课
    - 摄影课星期几上
    - 手机摄影课是周末上吗？
- intent: faq/schedule_calligraphy
  examples: |
    - 书法课星期几上
    - 书法课每周哪天有课？
    - 书法课晚上几点开始？
    - 书法班是周末上吗？
- intent: faq/schedule_guitar
  examples: |
    - 想看民谣吉他课的时间表
    - 民谣吉他课什么时候上课？
    - 民谣吉他课星期几上
    - 吉他安排在哪天
- intent: faq/length_yoga
  examples: |
    - 瑜伽课一期几周
    - 瑜伽课的学习周期
    - 瑜伽课总共上几次
    - 瑜伽要学多久
    - 瑜伽课的总课时是多少
- intent: faq/length_spoken_english
  examples: |
    - 英语口语课一期几周
    - 英语口语课的总课时是多少
    - 英语口语课有多少课时？
    - 英语口语课要学多久
    - 英语口语课要上几个月？
- intent: faq/length_baking
  examples: |
    - 烘焙课多长时间能学完？
    - 烘焙课要上几个月？
    - 烘焙课的学习周期
    - 烘焙课要学多久
    - 烘焙课一期几周
- intent: faq/length_business_english
  examples: |
    - 商务英语课一共几节课？
    - 商务英语课要学多久
    - 商务英语课总共上几次
    - 商务英语要上几个月？
- intent: faq/length_japanese
  examples: |
    - 日语入门课一共几节课？
    - 日语入门课要学多久
    - 日语入门课的总课时是多少
    - 日语有多少课时？
    - 日语入门课多长时间能学完？
- intent: faq/length_photography
  examples: |
    - 手机摄影课的学习周期
    - 手机摄影课的总课时是多少
    - 手机摄影课有多少课时？
    - 摄影课要上几个月？
- intent: faq/length_guitar
  examples: |
    - 民谣吉他课的学习周期
    - 民谣吉他课多长时间能学完？
    - 民谣吉他课一期几周
    - 吉他有多少课时？
    - 民谣吉他课一共几节课？
- intent: faq/level_yoga
  examples: |
    - 瑜伽课有门槛吗？
    - 没学过可以上瑜伽课吗
    - 报瑜伽课之前要先考试吗
    - 零基础能学瑜伽课吗
    - 初学者跟得上瑜伽课吗
- intent: faq/level_spoken_english
  examples: |
    - 英语口语课要什么水平
    - 零基础能学英语口语课吗
    - 英语口语课有门槛吗？
    - 英语口语有什么入学要求
    - 英语口语课适合新手吗？
- intent: faq/level_business_english
  examples: |
    - 报商务英语课之前要先考试吗
    - 商务英语课有什么入学要求
    - 商务英语课要什么水平
    - 商务英语难不难？
- intent: faq/level_japanese
  examples: |
    - 日语入门课需要基础吗？
    - 日语入门课有门槛吗？
    - 初学者跟得上日语入门课吗
    - 日语要什么水平
    - 日语入门课适合新手吗？
- intent: faq/level_photography
  examples: |
    - 手机摄影课需要基础吗？
    - 手机摄影课适合新手吗？
    - 没学过可以上手机摄影课吗
    - 手机摄影课难不难？
    - 零基础能学手机摄影课吗
- intent: faq/level_calligraphy
  examples: |
    - 书法课需要基础吗？
    - 初学者跟得上书法课吗
    - 没学过可以上书法课吗
    - 书法班有门槛吗？
- intent: faq/level_guitar
  examples: |
    - 民谣吉他课适合新手吗？
    - 民谣吉他课有什么入学要求
    - 报民谣吉他课之前要先考试吗
    - 吉他有门槛吗？
- intent: faq/materials_yoga
  examples: |
    - 上瑜伽课要准备什么？
    - 瑜伽课的材料清单
    - 瑜伽课的用具要自带吗？
    - 瑜伽课的工具学校提供吗
    - 瑜伽课要带什么东西？
- intent: faq/materials_spoken_english
  examples: |
    - 英语口语课需要哪些装备
    - 英语口语课提供教材吗
    - 英语口语课要带什么东西？
    - 上英语口语要准备什么？
    - 去上英语口语课要自备什么？
- intent: faq/materials_baking
  examples: |
    - 烘焙课需要自己买材料吗
    - 去上烘焙课要自备什么？
    - 烘焙课的用具要自带吗？
    - 烘焙班的工具学校提供吗
    - 烘焙课的材料清单
- intent: faq/materials_japanese
  examples: |
    - 日语入门课的工具学校提供吗
    - 上日语入门课要准备什么？
    - 日语入门课的用具要自带吗？
    - 日语发不发学习用品
- intent: faq/materials_photography
  examples: |
    - 手机摄影课要带什么东西？
    - 去上手机摄影课要自备什么？
    - 手机摄影课的材料清单
    - 摄影课的用具要自带吗？
    - 手机摄影课发不发学习用品
- intent: faq/materials_calligraphy
  examples: |
    - 书法课的材料清单
    - 书法课提供教材吗
    - 书法课需要自己买材料吗
    - 书法班的工具学校提供吗
    - 上书法课要准备什么？
- intent: faq/materials_guitar
  examples: |
    - 上民谣吉他课要准备什么？
    - 民谣吉他课发不发学习用品
    - 民谣吉他课的用具要自带吗？
    - 去上吉他要自备什么？
- intent: faq/exam_japanese
  examples: |
    - 学完日语入门课能考N5吗？
    - 日语入门课包含能力考辅导吗
    - 日语入门课对考级有帮助吗？
    - 日语入门课会讲考级真题吗
    - 上完日语入门课可以考几级
- intent: faq/outing_photography
  examples: |
    - 手机摄影课有外拍活动吗？
    - 手机摄影课会出去采风吗
    - 手机摄影课安排户外实拍吗？
    - 手机摄影课去哪里外拍
    - 手机摄影课有没有室外练习
- intent: faq/hours
  examples: |
    - 你们几点开门？
    - 前台的办公时间
    - 学校几点关门
    - 周末前台有人吗？
    - 你们的营业时间是什么
    - 什么时候可以去前台咨询
- intent: faq/location
  examples: |
    - 学校在哪里？
    - 你们的地址是什么
    - 怎么去你们学校
    - 坐地铁能到吗？
    - 校区在什么位置
    - 附近有公交站吗
- intent: faq/refunds
  examples: |
    - 可以退费吗？
    - 怎么申请退款
    - 退费规定是什么
    - 不想学了能退钱吗？
    - 退款多久到账
    - 退课要扣手续费吗
- intent: faq/payment
  examples: |
    - 怎么付款？
    - 可以刷卡吗
    - 支持扫码支付吗？
    - 有哪些付款方式
    - 能付现金吗
    - 可以银行转账吗
- intent: faq/parking
  examples: |
    - 有停车场吗？
    - 开车来停哪里
    - 停车收费吗
    - 学校能停车吗？
    - 电动车停在哪儿
    - 车位多不多
- intent: faq/leave
  examples: |
    - 怎么请假？
    - 缺课可以补吗
    - 有事来不了怎么办
    - 请假有什么规定？
    - 能安排补课吗
    - 出差耽误了课怎么办
- intent: faq/invoice
  examples: |
    - 可以开发票吗？
    - 怎么开发票
    - 能开公司抬头的发票吗
    - 有电子发票吗？
    - 我需要报销凭证
    - 发票去哪里领
- intent: faq/discount
  examples: |
    - 有什么优惠吗？
    - 老学员打折吗
    - 两人同报有优惠吗
    - 学生有折扣吗？
    - 最近有促销活动吗
    - 多报几门能便宜吗
- intent: faq/age
  examples: |
    - 学校有年龄限制吗？
    - 你们收多大年纪的学员
    - 退休了还能来上夜校吗
    - 未成年人可以入学吗？
    - 几岁以上才能来
    - 你们招小孩吗
- intent: faq/contact
  examples: |
    - 怎么联系你们？
    - 转人工
    - 我想找工作人员
    - 有客服吗？
    - 我要投诉
    - 能让前台给我回电吗
- intent: faq/recommend_career
  examples: |
    - 哪门课对工作有帮助？
    - 想升职学什么好
    - 推荐一门职场课程
    - 上班族充电学什么？
    - 想跳槽该报什么课
    - 有什么提升职业能力的课
- intent: faq/recommend_relax
  examples: |
    - 想放松一下学什么好？
    - 推荐一门解压的课
    - 有什么能静心的课程
    - 想培养个爱好，有推荐吗？
    - 哪门课比较修身养性
    - 压力大适合学什么
