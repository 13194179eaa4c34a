version: "3.1"

# Each name is `<kind>: <description>`. The last user turn is the point.
# Its wording is not in the training data, except in the first follow-up.
stories:
# A question that stands alone

- story: "single turn: price of pecans"
  steps:
  - intent: consultation/price
    user: 请问碧根果一斤卖多少钱
    entities: [item: 碧根果]
  - action: utter_consultation

- story: "single turn: origin of hazelnuts"
  steps:
  - intent: consultation/origin
    user: 你们的榛子是什么地方产的
    entities: [item: 榛子]
  - action: utter_consultation

- story: "single turn: storing dried mango"
  steps:
  - intent: consultation/storage
    user: 芒果干买回家该怎么存放
    entities: [item: 芒果干]
  - action: utter_consultation

- story: "single turn: a mistyped product"
  steps:
  - intent: consultation/stock
    user: 有没有碧跟果卖
    entities: [item: 碧根果]
  - action: utter_consultation

- story: "single turn: payment"
  steps:
  - intent: consultation/payment
    user: 用支付宝付钱可以吗
  - action: utter_consultation

- story: "single turn: damaged parcel"
  steps:
  - intent: logistics/damaged_parcel
    user: 收到的箱子压坏了
  - action: utter_logistics

- story: "single turn: shipping abroad"
  steps:
  - intent: logistics/abroad
    user: 可以寄到澳大利亚吗
  - action: utter_logistics

# A follow-up with a pronoun or no subject

- story: "follow-up: price of walnuts"
  steps:
  - intent: consultation/stock
    user: 有核桃吗？
    entities: [item: 核桃]
  - action: utter_consultation
  - intent: consultation/price
    user: 多少钱？
    entities: [item: 核桃]
  - action: utter_consultation

- story: "follow-up: price of pecans"
  steps:
  - intent: consultation/stock
    user: 今天有碧根果吗
    entities: [item: 碧根果]
  - action: utter_consultation
  - intent: consultation/price
    user: 一袋要多少钱
    entities: [item: 碧根果]
  - action: utter_consultation

- story: "follow-up: organic pistachios"
  steps:
  - intent: consultation/price
    user: 开心果卖什么价
    entities: [item: 开心果]
  - action: utter_consultation
  - intent: consultation/organic
    user: 它是有机的么
    entities: [item: 开心果]
  - action: utter_consultation

- story: "follow-up: origin of dried mango"
  steps:
  - intent: consultation/stock
    user: 这里能买到芒果干吗
    entities: [item: 芒果干]
  - action: utter_consultation
  - intent: consultation/origin
    user: 这是哪里产的呀
    entities: [item: 芒果干]
  - action: utter_consultation

- story: "follow-up: storing hazelnuts"
  steps:
  - intent: consultation/details
    user: 榛子是什么味道的
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: consultation/storage
    user: 可以放多长时间
    entities: [item: 榛子]
  - action: utter_consultation

- story: "follow-up: no subject"
  steps:
  - intent: consultation/stock
    user: 开心果有现货吗
    entities: [item: 开心果]
  - action: utter_consultation
  - intent: consultation/origin
    user: 产地呢
    entities: [item: 开心果]
  - action: utter_consultation

- story: "follow-up: more about hazelnuts"
  steps:
  - intent: consultation/stock
    user: 店里有榛子卖吗
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: consultation/details
    user: 能再介绍介绍吗
    entities: [item: 榛子]
  - action: utter_consultation

- story: "follow-up: third question in a row"
  steps:
  - intent: consultation/stock
    user: 碧根果能买到吗
    entities: [item: 碧根果]
  - action: utter_consultation
  - intent: consultation/origin
    user: 哪个地方产的
    entities: [item: 碧根果]
  - action: utter_consultation
  - intent: consultation/storage
    user: 需要放冰箱吗
    entities: [item: 碧根果]
  - action: utter_consultation

# The same question for a new product

- story: "new product: price"
  steps:
  - intent: consultation/price
    user: 碧根果卖多少钱
    entities: [item: 碧根果]
  - action: utter_consultation
  - intent: consultation/price
    user: 那榛子呢？
    entities: [item: 榛子]
  - action: utter_consultation

- story: "new product: origin"
  steps:
  - intent: consultation/origin
    user: 榛子产自哪里
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: consultation/origin
    user: 开心果呢
    entities: [item: 开心果]
  - action: utter_consultation

- story: "new product: organic"
  steps:
  - intent: consultation/organic
    user: 开心果是不是有机的
    entities: [item: 开心果]
  - action: utter_consultation
  - intent: consultation/organic
    user: 芒果干也是吗
    entities: [item: 芒果干]
  - action: utter_consultation

- story: "new product: storage"
  steps:
  - intent: consultation/storage
    user: 芒果干如何保存
    entities: [item: 芒果干]
  - action: utter_consultation
  - intent: consultation/storage
    user: 碧根果的话呢
    entities: [item: 碧根果]
  - action: utter_consultation

- story: "new product: after a follow-up"
  steps:
  - intent: consultation/stock
    user: 有没有榛子
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: consultation/price
    user: 价格是多少
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: consultation/price
    user: 那开心果呢
    entities: [item: 开心果]
  - action: utter_consultation

# The latest product wins

- story: "latest product: price"
  steps:
  - intent: consultation/stock
    user: 今天有碧根果吗
    entities: [item: 碧根果]
  - action: utter_consultation
  - intent: consultation/stock
    user: 开心果也有卖吗
    entities: [item: 开心果]
  - action: utter_consultation
  - intent: consultation/price
    user: 这个什么价
    entities: [item: 开心果]
  - action: utter_consultation

- story: "latest product: origin"
  steps:
  - intent: consultation/price
    user: 芒果干一袋多少钱
    entities: [item: 芒果干]
  - action: utter_consultation
  - intent: consultation/organic
    user: 榛子是有机的吗
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: consultation/origin
    user: 产地在哪儿
    entities: [item: 榛子]
  - action: utter_consultation

- story: "latest product: after a short question"
  steps:
  - intent: consultation/price
    user: 榛子怎么卖
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: consultation/price
    user: 芒果干呢
    entities: [item: 芒果干]
  - action: utter_consultation
  - intent: consultation/storage
    user: 保质期有多久
    entities: [item: 芒果干]
  - action: utter_consultation

- story: "latest product: after one from the stories"
  steps:
  - intent: consultation/stock
    user: 核桃有卖的吗
    entities: [item: 核桃]
  - action: utter_consultation
  - intent: consultation/stock
    user: 碧根果也有货吗
    entities: [item: 碧根果]
  - action: utter_consultation
  - intent: consultation/organic
    user: 是有机种植的吗
    entities: [item: 碧根果]
  - action: utter_consultation

# After an aside

- story: "aside: payment"
  steps:
  - intent: consultation/stock
    user: 开心果有现货吗
    entities: [item: 开心果]
  - action: utter_consultation
  - intent: consultation/payment
    user: 可以微信付款吗
  - action: utter_consultation
  - intent: consultation/price
    user: 那一袋多少钱
    entities: [item: 开心果]
  - action: utter_consultation

- story: "aside: shipping cost"
  steps:
  - intent: consultation/details
    user: 碧根果口感如何
    entities: [item: 碧根果]
  - action: utter_consultation
  - intent: logistics/shipping_cost
    user: 运费怎么收
  - action: utter_logistics
  - intent: consultation/origin
    user: 对了，它是哪里产的
    entities: [item: 碧根果]
  - action: utter_consultation

- story: "aside: thanks"
  steps:
  - intent: consultation/price
    user: 榛子怎么卖
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: chitchat/thanks
    user: 好的谢谢你
  - action: utter_chitchat
  - intent: consultation/storage
    user: 还有，平时怎么保存
    entities: [item: 榛子]
  - action: utter_consultation

- story: "aside: two questions"
  steps:
  - intent: consultation/stock
    user: 芒果干有卖吗
    entities: [item: 芒果干]
  - action: utter_consultation
  - intent: logistics/courier
    user: 你们发哪家快递
  - action: utter_logistics
  - intent: consultation/opening_hours
    user: 门店几点营业
  - action: utter_consultation
  - intent: consultation/organic
    user: 刚才那个是有机的吗
    entities: [item: 芒果干]
  - action: utter_consultation

# A complete question needs no history

- story: "complete question: another product"
  steps:
  - intent: consultation/price
    user: 碧根果卖多少钱
    entities: [item: 碧根果]
  - action: utter_consultation
  - intent: consultation/origin
    user: 芒果干的产地在哪里
    entities: [item: 芒果干]
  - action: utter_consultation

- story: "complete question: shipping cost after a product"
  steps:
  - intent: consultation/stock
    user: 店里有榛子卖吗
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: logistics/shipping_cost
    user: 邮费要多少钱
  - action: utter_logistics

- story: "complete question: a product after returns"
  steps:
  - intent: logistics/returns
    user: 退货怎么办理
  - action: utter_logistics
  - intent: consultation/price
    user: 开心果卖什么价
    entities: [item: 开心果]
  - action: utter_consultation

- story: "complete question: an offer ignored"
  steps:
  - intent: recommendation/for_gift
    user: 想给阿姨买份礼物
  - action: utter_recommendation
  - intent: consultation/payment
    user: 你们支持哪些付款方式
  - action: utter_consultation

# The product was named by the bot

- story: "named elsewhere: for children"
  steps:
  - intent: recommendation/for_children
    user: 给小孩买哪种好
  - action: utter_recommendation
  - intent: consultation/price
    user: 这个要多少钱
    entities: [item: 芒果干]
  - action: utter_consultation

- story: "named elsewhere: with coffee"
  steps:
  - intent: recommendation/with_coffee
    user: 喝咖啡配哪款合适
  - action: utter_recommendation
  - intent: consultation/origin
    user: 它是哪里产的
    entities: [item: 榛子]
  - action: utter_consultation

- story: "named elsewhere: for a gift"
  steps:
  - intent: recommendation/for_gift
    user: 想给阿姨买份礼物
  - action: utter_recommendation
  - intent: consultation/organic
    user: 这款是有机的吗
    entities: [item: 开心果]
  - action: utter_consultation

- story: "named elsewhere: a healthy snack"
  steps:
  - intent: recommendation/healthy
    user: 哪种零食比较健康
  - action: utter_recommendation
  - intent: consultation/storage
    user: 这个能存多久
    entities: [item: 杏仁]
  - action: utter_consultation

# Replies to an offer

- story: "one of two: easy to chew"
  steps:
  - intent: recommendation/easy_to_chew
    user: 老人家牙不好，买哪种合适
  - action: utter_recommendation
  - intent: consultation/origin
    user: 那是哪里产的？
    entities: [item: 腰果]
  - action: utter_consultation

- story: "one of two: for breakfast"
  steps:
  - intent: recommendation/for_breakfast
    user: 想买点东西当早饭
  - action: utter_recommendation
  - intent: consultation/price
    user: 这个怎么卖
    entities: [item: 粽子]
  - action: utter_consultation

- story: "one of two: for salad"
  steps:
  - intent: recommendation/for_salad
    user: 做沙拉搭配哪种比较好
  - action: utter_recommendation
  - intent: consultation/price
    user: 那一袋多少钱
    entities: [item: 核桃]
  - action: utter_consultation

- story: "reply: yes to gift boxes"
  steps:
  - intent: recommendation/for_gift
    user: 送礼选哪个好
  - action: utter_recommendation
  - intent: recommendation/gift_boxes
    user: 好啊
  - action: utter_recommendation

- story: "reply: yes to express delivery"
  steps:
  - intent: logistics/delivery_time
    user: 大概几天可以送到
  - action: utter_logistics
  - intent: logistics/express_delivery
    user: 嗯，需要的
  - action: utter_logistics

- story: "reply: yes to membership"
  steps:
  - intent: negotiation/discount
    user: 还能再优惠点吗
  - action: utter_negotiation
  - intent: negotiation/membership
    user: 行，可以
  - action: utter_negotiation

- story: "reply: yes to the tasting pack"
  steps:
  - intent: negotiation/free_sample
    user: 有免费试吃的吗
  - action: utter_negotiation
  - intent: negotiation/tasting_pack
    user: 要的
  - action: utter_negotiation

- story: "reply: no to gift boxes"
  steps:
  - intent: recommendation/for_gift
    user: 送礼选哪个好
  - action: utter_recommendation
  - intent: chitchat/decline
    user: 不用啦
  - action: utter_chitchat

- story: "reply: no to membership"
  steps:
  - intent: negotiation/discount
    user: 还能再优惠点吗
  - action: utter_negotiation
  - intent: chitchat/decline
    user: 不了，谢谢
  - action: utter_chitchat

# No answer fits

- story: "nothing to refer to: price as the first message"
  steps:
  - intent: nlu_fallback
    user: 这个要多少钱
  - action: utter_default

- story: "nothing to refer to: origin after a greeting"
  steps:
  - intent: chitchat/greeting
    user: 你好呀
  - action: utter_chitchat
  - intent: nlu_fallback
    user: 它是哪里产的
  - action: utter_default

- story: "reply: yes without an offer"
  steps:
  - intent: consultation/opening_hours
    user: 门店几点营业
  - action: utter_consultation
  - intent: chitchat/agree
    user: 嗯，需要的
  - action: utter_chitchat

- story: "not sold: macadamias"
  steps:
  - intent: nlu_fallback
    user: 有夏威夷果吗？
  - action: utter_default

- story: "not sold: price of chocolate"
  steps:
  - intent: nlu_fallback
    user: 巧克力多少钱
  - action: utter_default

- story: "not sold: peanuts after another product"
  steps:
  - intent: consultation/price
    user: 碧根果卖多少钱
    entities: [item: 碧根果]
  - action: utter_consultation
  - intent: nlu_fallback
    user: 那花生呢？
  - action: utter_default

- story: "out of scope: geography"
  steps:
  - intent: nlu_fallback
    user: 秘鲁的首都是哪里？
  - action: utter_default

- story: "out of scope: programming"
  steps:
  - intent: nlu_fallback
    user: 帮我写一段排序代码
  - action: utter_default

- story: "out of scope: football after a product"
  steps:
  - intent: consultation/stock
    user: 店里有榛子卖吗
    entities: [item: 榛子]
  - action: utter_consultation
  - intent: nlu_fallback
    user: 昨晚的球赛谁赢了
  - action: utter_default
