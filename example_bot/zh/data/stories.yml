version: "3.1"

# These stories teach follow-ups, which then hold for every product. A step gives its item where
# its text does not name one.
stories:
# A follow-up with a pronoun or no subject

- story: price of the product just named
  steps:
  - intent: consultation/stock
    user: 有核桃吗？
  - action: utter_consultation
  - intent: consultation/price
    user: 多少钱？
    entities: [item: 核桃]
  - action: utter_consultation

- story: organic, then origin
  steps:
  - intent: consultation/stock
    user: 杏仁有吗
  - action: utter_consultation
  - intent: consultation/organic
    user: 是有机的吗
    entities: [item: 杏仁]
  - action: utter_consultation
  - intent: consultation/origin
    user: 哪里产的
    entities: [item: 杏仁]
  - action: utter_consultation

- story: storage, then taste
  steps:
  - intent: consultation/price
    user: 粽子多少钱
  - action: utter_consultation
  - intent: consultation/storage
    user: 能放多久
    entities: [item: 粽子]
  - action: utter_consultation
  - intent: consultation/details
    user: 味道怎么样
    entities: [item: 粽子]
  - action: utter_consultation

- story: follow-ups with a pronoun
  steps:
  - intent: consultation/details
    user: 腰果味道怎么样
  - action: utter_consultation
  - intent: consultation/price
    user: 这个怎么卖
    entities: [item: 腰果]
  - action: utter_consultation
  - intent: consultation/storage
    user: 它的保质期多长
    entities: [item: 腰果]
  - action: utter_consultation

- story: stock of the product just described
  steps:
  - intent: consultation/details
    user: 介绍一下核桃
  - action: utter_consultation
  - intent: consultation/stock
    user: 现在有货吗
    entities: [item: 核桃]
  - action: utter_consultation

- story: more about a product in stock
  steps:
  - intent: consultation/stock
    user: 有腰果卖吗
  - action: utter_consultation
  - intent: consultation/details
    user: 介绍一下
    entities: [item: 腰果]
  - action: utter_consultation

- story: more about a product, then its price
  steps:
  - intent: consultation/stock
    user: 有粽子吗
  - action: utter_consultation
  - intent: consultation/details
    user: 详细说说
    entities: [item: 粽子]
  - action: utter_consultation
  - intent: consultation/price
    user: 什么价格
    entities: [item: 粽子]
  - action: utter_consultation

# The same question for a new product

- story: price of another product
  steps:
  - intent: consultation/price
    user: 核桃多少钱？
  - action: utter_consultation
  - intent: consultation/price
    user: 那杏仁呢？
  - action: utter_consultation

- story: origin of two more products
  steps:
  - intent: consultation/origin
    user: 杏仁哪儿产的
  - action: utter_consultation
  - intent: consultation/origin
    user: 腰果呢
  - action: utter_consultation
  - intent: consultation/origin
    user: 那核桃呢
  - action: utter_consultation

- story: storage of another product
  steps:
  - intent: consultation/storage
    user: 腰果怎么储存
  - action: utter_consultation
  - intent: consultation/storage
    user: 换成粽子呢
  - action: utter_consultation

- story: a follow-up repeated for another product
  steps:
  - intent: consultation/stock
    user: 腰果有没有货
  - action: utter_consultation
  - intent: consultation/organic
    user: 这个是不是有机的
    entities: [item: 腰果]
  - action: utter_consultation
  - intent: consultation/organic
    user: 核桃也是吗
  - action: utter_consultation

# The latest product wins

- story: price of the second product
  steps:
  - intent: consultation/stock
    user: 你们卖核桃吗
  - action: utter_consultation
  - intent: consultation/stock
    user: 你们有腰果仁吗
  - action: utter_consultation
  - intent: consultation/price
    user: 多少钱一袋
    entities: [item: 腰果]
  - action: utter_consultation

- story: origin of the second product
  steps:
  - intent: consultation/price
    user: 粽子怎么卖
  - action: utter_consultation
  - intent: consultation/organic
    user: 杏仁是不是有机的
  - action: utter_consultation
  - intent: consultation/origin
    user: 产地是哪里
    entities: [item: 杏仁]
  - action: utter_consultation

# After an aside

- story: back to the product after shipping
  steps:
  - intent: consultation/stock
    user: 有没有杏仁卖
  - action: utter_consultation
  - intent: logistics/shipping_cost
    user: 包邮吗
  - action: utter_logistics
  - intent: consultation/storage
    user: 那买回去怎么保存
    entities: [item: 杏仁]
  - action: utter_consultation

- story: back to the product after payment and thanks
  steps:
  - intent: consultation/origin
    user: 核桃是哪里产的
  - action: utter_consultation
  - intent: consultation/payment
    user: 能用微信支付吗
  - action: utter_consultation
  - intent: chitchat/thanks
    user: 谢谢
  - action: utter_chitchat
  - intent: consultation/price
    user: 对了，这个多少钱
    entities: [item: 核桃]
  - action: utter_consultation

# A complete question needs no history

- story: a new product and a new question
  steps:
  - intent: consultation/price
    user: 杏仁什么价
  - action: utter_consultation
  - intent: consultation/storage
    user: 粽子可以冷冻吗
  - action: utter_consultation

- story: a general question after a product
  steps:
  - intent: consultation/organic
    user: 腰果是有机的不
  - action: utter_consultation
  - intent: logistics/shipping_cost
    user: 运费多少
  - action: utter_logistics

# A product that the bot recommended

- story: price of the best seller
  steps:
  - intent: recommendation/best_seller
    user: 哪个卖得最好
  - action: utter_recommendation
  - intent: consultation/price
    user: 怎么卖的
    entities: [item: 腰果]
  - action: utter_consultation

- story: origin of a recommended product
  steps:
  - intent: recommendation/for_baking
    user: 烘焙用哪种好
  - action: utter_recommendation
  - intent: consultation/origin
    user: 是哪儿产的
    entities: [item: 核桃]
  - action: utter_consultation

# Replies to an offer

- story: yes to gift boxes
  steps:
  - intent: recommendation/for_gift
    user: 送人买什么好
  - action: utter_recommendation
  - intent: recommendation/gift_boxes
    user: 好的
  - action: utter_recommendation

- story: no to gift boxes
  steps:
  - intent: recommendation/for_gift
    user: 想挑个礼物
  - action: utter_recommendation
  - intent: chitchat/decline
    user: 不用了，谢谢
  - action: utter_chitchat

- story: yes to express delivery
  steps:
  - intent: logistics/delivery_time
    user: 几天能到
  - action: utter_logistics
  - intent: logistics/express_delivery
    user: 需要
  - action: utter_logistics

- story: no to express delivery
  steps:
  - intent: logistics/delivery_time
    user: 多久能收到
  - action: utter_logistics
  - intent: chitchat/decline
    user: 不需要
  - action: utter_chitchat

- story: yes to membership
  steps:
  - intent: negotiation/discount
    user: 能便宜点吗
  - action: utter_negotiation
  - intent: negotiation/membership
    user: 可以啊
  - action: utter_negotiation

- story: no to membership
  steps:
  - intent: negotiation/discount
    user: 有没有优惠券
  - action: utter_negotiation
  - intent: chitchat/decline
    user: 不用了
  - action: utter_chitchat

- story: yes to the tasting pack
  steps:
  - intent: negotiation/free_sample
    user: 有试吃吗
  - action: utter_negotiation
  - intent: negotiation/tasting_pack
    user: 要
  - action: utter_negotiation

- story: no to the tasting pack
  steps:
  - intent: negotiation/free_sample
    user: 送不送样品
  - action: utter_negotiation
  - intent: chitchat/decline
    user: 不要
  - action: utter_chitchat
