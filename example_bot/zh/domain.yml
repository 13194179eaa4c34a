version: "3.1"

intents:
- track_order
- ask_human

slots:
  order_number:
    type: text
    influence_conversation: false
    mappings:
    - type: from_text
      not_intent: ask_human
      conditions:
      - active_loop: order_form
        requested_slot: order_number

forms:
  order_form:
    required_slots:
    - order_number

responses:
  utter_ask_order_number:
  - text: "麻烦发一下订单号，在订单详情页最上面就能看到。"

  utter_order_status:
  - text: "收到。这里是演示店铺，查不了订单 {order_number}；正式店铺会在这里显示物流进度。"

  utter_hand_over:
  - text: "这就为您转接人工客服。这里是演示店铺，不会有人接入，您可以继续问我。"
    custom:
      hand_over: true

  utter_default:
  - text: "不好意思，这个我答不上来。商品、快递和订单的问题都可以问我；如果是问某款零食，麻烦说一下名字。"

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
