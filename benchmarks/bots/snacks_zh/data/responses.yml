version: "3.1"

responses:
  # Walnuts

  utter_consultation/stock_walnuts:
  - text: "有的，核桃是今年的新货，现货充足。"

  utter_consultation/price_walnuts:
  - text: "核桃一袋38元，净重500克。"

  utter_consultation/organic_walnuts:
  - text: "是的，我们家核桃有有机认证，您放心吃。"

  utter_consultation/origin_walnuts:
  - text: "是新疆阿克苏的，果园直接供货。"

  utter_consultation/storage_walnuts:
  - text: "核桃放在阴凉通风处能存半年，夏天建议密封冷藏。"

  utter_consultation/details_walnuts:
  - text: "我们家是纸皮核桃，手一捏就开，仁大饱满，吃着香、不发涩。"

  # Almonds

  utter_consultation/stock_almonds:
  - text: "杏仁有现货，每周都现烤一批。"

  utter_consultation/price_almonds:
  - text: "杏仁42元一袋，每袋500克。"

  utter_consultation/organic_almonds:
  - text: "杏仁是有机种植的，基地每年都要复检。"

  utter_consultation/origin_almonds:
  - text: "我们的杏仁产自河北承德。"

  utter_consultation/storage_almonds:
  - text: "装进密封罐、避光存放就行，没开封能放一年。"

  utter_consultation/details_almonds:
  - text: "杏仁是原味轻烤的甜杏仁，不加盐不加油，又脆又香。"

  # Pecans

  utter_consultation/stock_pecans:
  - text: "碧根果有货的，现在就能拍。"

  utter_consultation/price_pecans:
  - text: "碧根果一袋500克，售价56元。"

  utter_consultation/organic_pecans:
  - text: "碧根果没有做有机认证，不过每批都做农残检测。"

  utter_consultation/origin_pecans:
  - text: "原料是从美国佐治亚州进口的，在国内烘烤分装。"

  utter_consultation/storage_pecans:
  - text: "碧根果油脂多，开封后请封好口冷藏，一个月内吃完。"

  utter_consultation/details_pecans:
  - text: "碧根果是淡奶油味的，壳薄好剥，果仁酥得很。"

  # Cashews

  utter_consultation/stock_cashews:
  - text: "有的，腰果刚补了货，库存很足。"

  utter_consultation/price_cashews:
  - text: "腰果49元一袋，足足500克。"

  utter_consultation/organic_cashews:
  - text: "是的，腰果是有机的，包装背面印着认证标志。"

  utter_consultation/origin_cashews:
  - text: "我们家腰果来自越南平福省。"

  utter_consultation/storage_cashews:
  - text: "吃完把袋口封紧，放在阴凉干燥的地方，开封后一个月内口感最好。"

  utter_consultation/details_cashews:
  - text: "腰果是带皮盐焗的，颗颗完整，咸香里带点回甜。"

  # Pistachios

  utter_consultation/stock_pistachios:
  - text: "开心果常年都有，现在是现货。"

  utter_consultation/price_pistachios:
  - text: "开心果每袋68元，一袋500克。"

  utter_consultation/organic_pistachios:
  - text: "开心果不是有机认证的，但不漂白、不染色。"

  utter_consultation/origin_pistachios:
  - text: "是美国加州产的，按批次进口。"

  utter_consultation/storage_pistachios:
  - text: "开心果怕潮，装进密封罐里，三个月都是脆的。"

  utter_consultation/details_pistachios:
  - text: "开心果是自然开口的，薄盐烘烤，果仁翠绿，越嚼越香。"

  # Hazelnuts

  utter_consultation/stock_hazelnuts:
  - text: "有的，新一季的榛子已经到货了。"

  utter_consultation/price_hazelnuts:
  - text: "榛子46元一袋，净含量500克。"

  utter_consultation/organic_hazelnuts:
  - text: "榛子是有机的，林子里不打农药。"

  utter_consultation/origin_hazelnuts:
  - text: "我们的榛子是辽宁铁岭的。"

  utter_consultation/storage_hazelnuts:
  - text: "密封好、别晒太阳，常温能放四个月。"

  utter_consultation/details_hazelnuts:
  - text: "榛子是原味炒制的，带开口不费牙，仁脆，香味特别浓。"

  # Dried mango

  utter_consultation/stock_dried_mango:
  - text: "芒果干有现货，都是独立小包装。"

  utter_consultation/price_dried_mango:
  - text: "芒果干26元一袋，每袋300克。"

  utter_consultation/organic_dried_mango:
  - text: "是的，芒果干用的是有机鲜果，不加糖也不加色素。"

  utter_consultation/origin_dried_mango:
  - text: "鲜果来自广西百色，摘下来就在当地烘干。"

  utter_consultation/storage_dried_mango:
  - text: "芒果干常温避光能放半年，小包拆开后尽量当天吃完。"

  utter_consultation/details_dried_mango:
  - text: "芒果干是厚切的，软糯有嚼劲，甜里带一点点酸。"

  # Rice dumplings

  utter_consultation/stock_rice_dumplings:
  - text: "有粽子的，每天早上现包，不是端午也能买到。"

  utter_consultation/price_rice_dumplings:
  - text: "粽子一盒六只，32元。"

  utter_consultation/organic_rice_dumplings:
  - text: "粽子用的是有机糯米，馅料没有做有机认证。"

  utter_consultation/origin_rice_dumplings:
  - text: "是在浙江嘉兴包的，用的是当地的老做法。"

  utter_consultation/storage_rice_dumplings:
  - text: "粽子收到请放冰箱，冷藏能放五天，冷冻能放三个月。"

  utter_consultation/details_rice_dumplings:
  - text: "粽子有鲜肉和豆沙两种馅，糯米软糯，带着箬叶的清香。"

  # The shop

  utter_consultation/product_range:
  - text: "店里有核桃、杏仁、碧根果、腰果、开心果、榛子、芒果干和粽子，您想看哪一款？"

  utter_consultation/payment:
  - text: "微信、支付宝和银行卡都可以，暂不支持货到付款。"

  utter_consultation/allergens:
  - text: "我们的车间同时加工坚果、大豆、小麦和芝麻，每款都可能有微量残留。过敏的话，请一定先看包装上的说明。"

  utter_consultation/opening_hours:
  - text: "网店随时都能下单；门店周一到周六营业，早上9点到晚上6点。"

  utter_consultation/how_to_order:
  - text: "把喜欢的加进购物车，点“去结算”，填好地址再付款就可以啦。"

  # Delivery and returns

  utter_logistics/shipping_cost:
  - text: "运费8元，满99元包邮。"

  utter_logistics/delivery_time:
  - text: "下单后当天或次日发货，一般两到四天送到。需要了解一下加急配送吗？"

  utter_logistics/express_delivery:
  - text: "加急配送运费18元，中午12点前下单并勾选“加急”，大部分城市第二天就到。"

  utter_logistics/courier:
  - text: "默认发中通，加急件发顺丰，发货后会短信通知您。"

  utter_logistics/abroad:
  - text: "抱歉，食品清关限制比较多，目前还寄不了国外。"

  utter_logistics/change_address:
  - text: "发货前都可以改，在订单详情页点“修改地址”就行。"

  utter_logistics/damaged_parcel:
  - text: "实在抱歉！请拍张照片，在订单页申请售后，破损的部分给您补发或退款。"

  utter_logistics/returns:
  - text: "没拆封的商品支持七天无理由退货，在订单页申请就可以。"

  # Recommendations

  utter_recommendation/best_seller:
  - text: "店里卖得最好的是腰果，回头客特别多。"

  utter_recommendation/for_gift:
  - text: "送人推荐开心果，名字讨喜，老少都爱吃。要不要了解一下我们的礼盒？"

  utter_recommendation/gift_boxes:
  - text: "礼盒可以任选三袋搭配，配手提袋和贺卡，另收10元包装费。"

  utter_recommendation/for_children:
  - text: "给小朋友推荐芒果干，软软甜甜的，带去学校也方便。"

  utter_recommendation/healthy:
  - text: "推荐杏仁，蛋白质和膳食纤维都高，也没有额外加油加盐。"

  utter_recommendation/for_baking:
  - text: "做烘焙首选核桃，放进面包、枣糕里都很香。"

  utter_recommendation/easy_to_chew:
  - text: "杏仁偏硬，不太合适。推荐腰果，口感酥软，很好嚼。"

  utter_recommendation/for_breakfast:
  - text: "早餐推荐粽子，热一热就能吃，比吃一把核桃顶饱。"

  utter_recommendation/for_salad:
  - text: "拌沙拉用核桃，沾了酱汁还是脆的，腰果就容易变软。"

  utter_recommendation/with_coffee:
  - text: "试试榛子吧，焦香味足，配咖啡配茶都合适。"

  # Discounts and complaints

  utter_negotiation/discount:
  - text: "标价已经是实价啦，不过会员还能再省一点。要了解一下会员吗？"

  utter_negotiation/membership:
  - text: "会员免费办，结算时勾选就行。每单九五折，生日当月还送一份小零食。"

  utter_negotiation/bulk_order:
  - text: "可以团购的，一次买满20袋打八折。"

  utter_negotiation/free_sample:
  - text: "每单都会送一小包试吃。我们还有尝鲜装，要给您介绍一下吗？"

  utter_negotiation/tasting_pack:
  - text: "尝鲜装19元，六种坚果各一小包，这笔钱下次下单还能抵扣。"

  utter_negotiation/complaint:
  - text: "很抱歉让您失望了。请在订单页点“申请售后”说明情况，我们一个工作日内给您处理。"

  # Small talk

  utter_chitchat/greeting:
  - text: "您好，欢迎光临！今天想吃点什么？"

  utter_chitchat/thanks:
  - text: "不客气，应该的！"

  utter_chitchat/goodbye:
  - text: "您慢走，欢迎下次再来！"

  utter_chitchat/are_you_a_bot:
  - text: "我是店里的机器人客服，商品、快递和优惠的问题都可以问我。"

  utter_chitchat/agree:
  - text: "好嘞！还有什么可以帮您？"

  utter_chitchat/decline:
  - text: "好的，有需要随时叫我。"
