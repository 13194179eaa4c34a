version: "3.1"

nlu:
# Walnuts

- intent: consultation/stock_walnuts
  examples: |
    - 有核桃吗？
    - 你们卖核桃吗
    - 核桃还有货吗
    - 我想买点核桃
    - 纸皮核桃有没有

- intent: consultation/price_walnuts
  examples: |
    - 核桃多少钱？
    - 核桃怎么卖
    - 核桃价格
    - 核桃一斤几块
    - 你家核桃贵不贵

- intent: consultation/organic_walnuts
  examples: |
    - 核桃是有机的吗
    - 核桃打农药吗
    - 核桃有没有有机认证
    - 是有机核桃吗
    - 你家核桃用不用化肥

- intent: consultation/origin_walnuts
  examples: |
    - 核桃是哪里产的
    - 核桃产地
    - 你家核桃哪儿来的
    - 是新疆核桃吗
    - 核桃是国产的吗

- intent: consultation/storage_walnuts
  examples: |
    - 核桃怎么保存
    - 核桃能放多久
    - 核桃要放冰箱吗
    - 核桃保质期
    - 核桃吃不完怎么存

- intent: consultation/details_walnuts
  examples: |
    - 介绍一下核桃
    - 核桃好吃吗
    - 核桃什么味道
    - 核桃壳好剥吗
    - 你家核桃怎么样

# Almonds

- intent: consultation/stock_almonds
  examples: |
    - 杏仁有吗
    - 有没有杏仁卖
    - 杏仁有现货吗
    - 想来点杏仁
    - 店里还有杏仁不

- intent: consultation/price_almonds
  examples: |
    - 杏仁多少钱一袋
    - 杏仁什么价
    - 问下杏仁的价格
    - 杏仁咋卖
    - 买一包杏仁要多少钱

- intent: consultation/organic_almonds
  examples: |
    - 杏仁是不是有机的
    - 杏仁有农药残留吗
    - 杏仁有有机证书吗
    - 杏仁是有机种植的吗
    - 杏仁打过药没有

- intent: consultation/origin_almonds
  examples: |
    - 杏仁产地是哪里
    - 杏仁哪儿产的
    - 杏仁是进口的吗
    - 你们的杏仁从哪进的货
    - 杏仁来自哪里

- intent: consultation/storage_almonds
  examples: |
    - 杏仁怎么存放
    - 杏仁保质期多长
    - 杏仁需要冷藏吗
    - 杏仁开封后能放几天
    - 杏仁多久过期

- intent: consultation/details_almonds
  examples: |
    - 杏仁口感怎么样
    - 杏仁是什么口味的
    - 杏仁苦不苦
    - 详细说说杏仁
    - 杏仁是生的还是熟的

# Pecans

- intent: consultation/stock_pecans
  examples: |
    - 碧根果有货吗
    - 卖不卖碧根果
    - 我要买碧根果
    - 碧根果还有没有
    - 你家有碧根果吗

- intent: consultation/price_pecans
  examples: |
    - 碧根果多少钱
    - 碧根果怎么卖的
    - 碧根果啥价
    - 碧根果一袋几块钱
    - 碧根果贵吗

- intent: consultation/organic_pecans
  examples: |
    - 碧根果是有机的吗
    - 碧根果用农药吗
    - 碧根果有机不
    - 碧根果做过有机认证吗
    - 碧根果农残达标吗

- intent: consultation/origin_pecans
  examples: |
    - 碧根果是哪里的
    - 碧根果产自哪儿
    - 碧根果是哪个国家的
    - 碧根果的产地
    - 碧根果是国产还是进口

- intent: consultation/storage_pecans
  examples: |
    - 碧根果如何保存
    - 碧根果容易坏吗
    - 碧根果保质期多久
    - 碧根果能冷冻吗
    - 碧根果可以存多长时间

- intent: consultation/details_pecans
  examples: |
    - 碧根果是什么味的
    - 介绍下碧根果
    - 碧根果好不好吃
    - 碧根果甜吗
    - 想了解一下碧根果

# Cashews

- intent: consultation/stock_cashews
  examples: |
    - 有腰果卖吗
    - 腰果有没有货
    - 想买腰果
    - 腰果卖完了吗
    - 你们有腰果仁吗

- intent: consultation/price_cashews
  examples: |
    - 腰果多少钱一斤
    - 腰果价格多少
    - 腰果什么价位
    - 腰果卖几块
    - 一袋腰果多少钱

- intent: consultation/organic_cashews
  examples: |
    - 腰果是有机的不
    - 腰果有没有打农药
    - 腰果有有机标志吗
    - 腰果算有机食品吗
    - 是不是有机腰果

- intent: consultation/origin_cashews
  examples: |
    - 腰果哪里产的
    - 腰果是越南的吗
    - 腰果原产地
    - 腰果是从哪儿来的
    - 你家腰果是进口的吗

- intent: consultation/storage_cashews
  examples: |
    - 腰果怎么储存
    - 腰果开袋后能放多久
    - 腰果用放冰箱吗
    - 腰果的保质期
    - 腰果怎么放才不受潮

- intent: consultation/details_cashews
  examples: |
    - 腰果味道怎么样
    - 腰果是咸的吗
    - 讲讲你家腰果
    - 腰果脆不脆
    - 腰果有什么特点

# Pistachios

- intent: consultation/stock_pistachios
  examples: |
    - 有开心果吗
    - 开心果有卖吗
    - 开心果现在能拍吗
    - 我在找开心果
    - 开心果缺货吗

- intent: consultation/price_pistachios
  examples: |
    - 开心果多少钱
    - 开心果价钱
    - 开心果一包怎么卖
    - 开心果贵不贵
    - 开心果售价多少

- intent: consultation/organic_pistachios
  examples: |
    - 开心果是有机的吗
    - 开心果喷过农药吗
    - 开心果有有机认证没
    - 开心果是有机种的吗
    - 开心果有没有农残

- intent: consultation/origin_pistachios
  examples: |
    - 开心果产地在哪
    - 开心果是哪国的
    - 开心果是哪里种的
    - 开心果是进口货吗
    - 你们开心果来自什么地方

- intent: consultation/storage_pistachios
  examples: |
    - 开心果怎么保存
    - 开心果能放多长时间
    - 开心果保质期几个月
    - 开心果要不要冷藏
    - 开心果放久了会坏吗

- intent: consultation/details_pistachios
  examples: |
    - 开心果什么口味
    - 介绍一下你们的开心果
    - 开心果颗粒大吗
    - 开心果好吃不
    - 开心果详情

# Hazelnuts

- intent: consultation/stock_hazelnuts
  examples: |
    - 榛子有吗
    - 你们卖榛子不
    - 榛子还有库存吗
    - 我想要点榛子
    - 榛子上架了吗

- intent: consultation/price_hazelnuts
  examples: |
    - 榛子多少钱
    - 榛子咋卖的
    - 榛子一斤什么价
    - 榛子的价格是多少
    - 来一袋榛子要几块

- intent: consultation/organic_hazelnuts
  examples: |
    - 榛子是有机的么
    - 榛子打不打农药
    - 榛子通过有机认证了吗
    - 榛子是不是有机产品
    - 种榛子用化肥吗

- intent: consultation/origin_hazelnuts
  examples: |
    - 榛子是哪儿的
    - 榛子产地哪里
    - 是东北榛子吗
    - 榛子从哪里来的
    - 榛子是哪个省产的

- intent: consultation/storage_hazelnuts
  examples: |
    - 榛子怎么存
    - 榛子可以放多久
    - 榛子保存方法
    - 榛子能放冰箱吗
    - 榛子什么时候过期

- intent: consultation/details_hazelnuts
  examples: |
    - 榛子味道如何
    - 榛子好剥吗
    - 说说你家的榛子
    - 榛子是原味的吗
    - 榛子吃起来怎么样

# Dried mango

- intent: consultation/stock_dried_mango
  examples: |
    - 有芒果干吗
    - 芒果干还有货不
    - 你家卖芒果干吗
    - 想买些芒果干
    - 芒果片有没有

- intent: consultation/price_dried_mango
  examples: |
    - 芒果干多少钱
    - 芒果干怎么卖
    - 芒果干价格
    - 芒果干几块钱一包
    - 芒果干贵么

- intent: consultation/organic_dried_mango
  examples: |
    - 芒果干是有机的吗
    - 芒果干用的是有机芒果吗
    - 芒果干有农药残留吗
    - 芒果干有有机认证吗
    - 芒果打过农药没

- intent: consultation/origin_dried_mango
  examples: |
    - 芒果干是哪里产的
    - 芒果干产地
    - 用的是哪儿的芒果
    - 芒果干是进口的吗
    - 芒果干来自哪个地方

- intent: consultation/storage_dried_mango
  examples: |
    - 芒果干怎么保存
    - 芒果干能放多久
    - 芒果干需要放冰箱吗
    - 芒果干保质期多长
    - 芒果干拆开后怎么放

- intent: consultation/details_dried_mango
  examples: |
    - 芒果干好吃吗
    - 芒果干酸不酸
    - 芒果干什么口感
    - 介绍下芒果干
    - 芒果干是软的还是硬的

# Rice dumplings

- intent: consultation/stock_rice_dumplings
  examples: |
    - 有粽子吗
    - 现在还卖粽子吗
    - 粽子有现货没
    - 我想订点粽子
    - 肉粽有没有货

- intent: consultation/price_rice_dumplings
  examples: |
    - 粽子多少钱
    - 粽子怎么卖
    - 一盒粽子什么价
    - 粽子几块钱一个
    - 粽子的价钱

- intent: consultation/organic_rice_dumplings
  examples: |
    - 粽子是有机的吗
    - 粽子用的是有机糯米吗
    - 粽子的原料有农残吗
    - 粽子有没有有机认证
    - 粽子食材是不是有机的

- intent: consultation/origin_rice_dumplings
  examples: |
    - 粽子是哪里的
    - 是嘉兴粽子吗
    - 粽子在哪儿做的
    - 粽子产地是哪
    - 你家粽子哪里生产的

- intent: consultation/storage_rice_dumplings
  examples: |
    - 粽子怎么保存
    - 粽子可以冷冻吗
    - 粽子能放几天
    - 粽子要冷藏吗
    - 粽子保质期

- intent: consultation/details_rice_dumplings
  examples: |
    - 粽子是什么馅的
    - 粽子是甜的还是咸的
    - 介绍一下粽子
    - 粽子味道好吗
    - 粽子有哪些口味

# The shop

- intent: consultation/product_range
  examples: |
    - 你们都卖什么
    - 店里有哪些东西
    - 看看商品列表
    - 都有什么零食
    - 坚果有哪几种
    - 你家主要卖啥
    - 有商品目录吗

- intent: consultation/payment
  examples: |
    - 怎么付款
    - 能用微信支付吗
    - 支持支付宝吗
    - 可以货到付款吗
    - 付款方式有哪些
    - 能刷信用卡吗
    - 可以用花呗吗
    - 银行转账行不行

- intent: consultation/allergens
  examples: |
    - 我对坚果过敏
    - 有哪些过敏原
    - 含不含麸质
    - 过敏体质能吃吗
    - 孩子对大豆过敏，能吃吗
    - 会不会混有芝麻
    - 吃了会过敏吗
    - 致敏物质说明

- intent: consultation/opening_hours
  examples: |
    - 你们几点开门
    - 营业时间
    - 几点下班
    - 周日营业吗
    - 今天店里开门吗
    - 晚上几点关门
    - 什么时候上班

- intent: consultation/how_to_order
  examples: |
    - 怎么下单
    - 在哪里结算
    - 购买流程是什么
    - 我不会拍，教我一下
    - 选好了接下来怎么操作
    - 下单要注册吗
    - 怎么加购物车

# Delivery and returns

- intent: logistics/shipping_cost
  examples: |
    - 包邮吗
    - 运费多少
    - 邮费怎么算
    - 满多少包邮
    - 快递费谁出
    - 要另外付运费吗
    - 能免邮不
    - 配送费多少钱

- intent: logistics/delivery_time
  examples: |
    - 几天能到
    - 什么时候发货
    - 多久能收到
    - 今天下单哪天到
    - 发货快吗
    - 周末前能送到吗
    - 快递一般要几天
    - 配送时效

- intent: logistics/express_delivery
  examples: |
    - 可以加急吗
    - 我明天就要
    - 有次日达吗
    - 能加钱发快一点吗
    - 加急要多少钱
    - 急用，能不能快点送
    - 加急配送怎么选

- intent: logistics/courier
  examples: |
    - 发什么快递
    - 用的哪家快递
    - 能发顺丰吗
    - 可以指定快递吗
    - 是哪个物流公司送
    - 走邮政还是圆通
    - 默认快递是哪家

- intent: logistics/abroad
  examples: |
    - 能寄到国外吗
    - 支持海外配送吗
    - 可以发加拿大吗
    - 我人在国外能买吗
    - 有国际快递吗
    - 能不能寄去日本
    - 海外地址能下单吗

- intent: logistics/change_address
  examples: |
    - 我要改地址
    - 地址填错了
    - 收货地址能换吗
    - 搬家了，能寄到别处吗
    - 门牌号写错了怎么办
    - 帮我改寄到公司
    - 怎么修改收货信息

- intent: logistics/damaged_parcel
  examples: |
    - 包裹破了
    - 箱子被压扁了
    - 收到的袋子漏气了
    - 包装坏了怎么办
    - 运输途中破损赔吗
    - 快递到的时候湿透了
    - 袋子裂开撒了一箱
    - 收到时封口是开的

- intent: logistics/returns
  examples: |
    - 可以退货吗
    - 我要退款
    - 怎么退换货
    - 支持七天无理由吗
    - 不想要了能退吗
    - 拆开了还能退吗
    - 买错了想换一下
    - 退货流程

# Recommendations

- intent: recommendation/best_seller
  examples: |
    - 哪个卖得最好
    - 有什么推荐的
    - 你家招牌是什么
    - 销量最高的是哪款
    - 不知道买啥，帮我挑一个
    - 大家都买什么
    - 有什么爆款
    - 第一次来，买哪个好

- intent: recommendation/for_gift
  examples: |
    - 送人买什么好
    - 想挑个礼物
    - 过年走亲戚带什么
    - 送长辈哪个合适
    - 给妈妈过生日送点啥
    - 有适合送礼的吗
    - 送同事推荐哪款

- intent: recommendation/gift_boxes
  examples: |
    - 有礼盒装吗
    - 介绍一下礼盒
    - 礼盒里有什么
    - 礼盒多少钱
    - 能附一张贺卡吗
    - 可以做礼品包装吗
    - 礼盒能自己搭配吗

- intent: recommendation/for_children
  examples: |
    - 小孩吃什么好
    - 有适合孩子的零食吗
    - 给我女儿买点什么
    - 小朋友喜欢哪款
    - 六岁的娃吃哪个合适
    - 儿童零食推荐
    - 孩子春游带什么

- intent: recommendation/healthy
  examples: |
    - 哪款最健康
    - 减肥能吃什么
    - 有高蛋白的吗
    - 健身完吃点什么好
    - 推荐个健康点的零食
    - 怕胖选哪个
    - 有低糖的吗

- intent: recommendation/for_baking
  examples: |
    - 烘焙用哪种好
    - 做蛋糕放什么坚果
    - 烤饼干用哪个
    - 想做面包，推荐一款
    - 做雪花酥该买什么
    - 甜品上撒什么好
    - 有适合做点心的吗

- intent: recommendation/easy_to_chew
  examples: |
    - 有什么好嚼的？
    - 给奶奶买，要软一点的
    - 牙口不好吃什么
    - 哪种坚果最软
    - 有没有不费牙的
    - 适合老人吃的零食
    - 戴着牙套能吃哪个

- intent: recommendation/for_breakfast
  examples: |
    - 早餐吃什么好？
    - 有适合早上吃的吗
    - 想要方便的早饭
    - 有没有顶饱的
    - 推荐个早点
    - 哪个能当一顿饭
    - 上班前吃点什么

- intent: recommendation/for_salad
  examples: |
    - 拌沙拉放什么好？
    - 想买点沙拉配料
    - 哪种坚果适合做沙拉
    - 凉拌菜里加什么
    - 沙拉上撒点什么好
    - 做轻食用哪个
    - 我要做蔬菜沙拉，推荐一下

- intent: recommendation/with_coffee
  examples: |
    - 配咖啡吃什么好
    - 下午茶推荐
    - 喝茶的时候吃点啥
    - 有适合当茶点的吗
    - 什么和拿铁比较搭
    - 喝咖啡想配点零食
    - 哪款配热饮好

# Discounts and complaints

- intent: negotiation/discount
  examples: |
    - 能便宜点吗
    - 有优惠吗
    - 有没有优惠券
    - 太贵了
    - 打个折吧
    - 最近有活动吗
    - 给抹个零呗
    - 再少点我就买

- intent: negotiation/membership
  examples: |
    - 怎么办会员
    - 会员有什么好处
    - 介绍一下会员
    - 入会要钱吗
    - 买东西有积分吗
    - 我想加入会员
    - 有会员卡吗

- intent: negotiation/bulk_order
  examples: |
    - 可以批发吗
    - 团购什么价
    - 我要订一百袋
    - 买得多能便宜吗
    - 公司想采购一批
    - 量大有优惠吗
    - 整箱拿怎么算

- intent: negotiation/free_sample
  examples: |
    - 有试吃吗
    - 能先尝后买吗
    - 送不送样品
    - 有赠品吗
    - 多送点东西呗
    - 可以寄点免费样品吗
    - 下单送小礼品吗

- intent: negotiation/tasting_pack
  examples: |
    - 尝鲜装里有什么
    - 尝鲜装多少钱
    - 有混合装吗
    - 每样都想来一点
    - 有小份的组合吗
    - 介绍下尝鲜装
    - 有什锦包吗

- intent: negotiation/complaint
  examples: |
    - 我要投诉
    - 这次买的很不满意
    - 质量太差了
    - 你们服务真差
    - 给我发错货了
    - 收到的东西太难吃了
    - 太让人失望了
    - 少发了一袋

# Small talk

- intent: chitchat/greeting
  examples: |
    - 你好
    - 您好
    - 在吗
    - 有人吗
    - 早上好
    - 哈喽
    - 嗨
    - 老板在不在

- intent: chitchat/thanks
  examples: |
    - 谢谢
    - 多谢
    - 谢谢你啊
    - 非常感谢
    - 辛苦了
    - 谢啦
    - 麻烦你了

- intent: chitchat/goodbye
  examples: |
    - 再见
    - 拜拜
    - 下次再聊
    - 我先走了
    - 今天就这样吧
    - 回头见
    - 先下了

- intent: chitchat/are_you_a_bot
  examples: |
    - 你是机器人吗
    - 你是真人吗
    - 你是谁
    - 这是自动回复吗
    - 你是不是AI
    - 跟我聊天的是人还是机器
    - 你能做什么

- intent: chitchat/agree
  examples: |
    - 好的
    - 好啊
    - 可以
    - 行
    - 嗯嗯
    - 要
    - 是的
    - 想
    - 说说看

- intent: chitchat/decline
  examples: |
    - 不用了
    - 不要
    - 不需要，谢谢
    - 不感兴趣
    - 以后再说吧
    - 我就随便看看
    - 算了
    - 我再考虑一下
    - 暂时不需要
    - 先不了

# Ordinary intents

- intent: track_order
  examples: |
    - 我的订单到哪了
    - 帮我查下物流
    - 查订单
    - 我的包裹怎么还没到
    - 我那单发货了没有
    - 想看看订单状态
    - 快递到哪儿了
    - 物流一直没更新

- intent: ask_human
  examples: |
    - 转人工
    - 我要找人工客服
    - 叫个真人来
    - 帮我转接客服
    - 让你们店长来
    - 人工服务
    - 我想跟工作人员说
