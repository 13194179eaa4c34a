version: "3.1"

# The questions that have a fixed answer are in faq.csv.
nlu:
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
