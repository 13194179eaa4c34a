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
  - text: "What is your order number? It is at the top of your confirmation email."

  utter_order_status:
  - text: "Thanks. This is a demo shop, so I can't look up order {order_number}. A real shop would show its status here."

  utter_hand_over:
  - text: "Let me hand you over to a person. This is a demo shop, so nobody will come, but you can go on asking me."
    custom:
      hand_over: true

  utter_default:
  - text: "Sorry, I don't have an answer to that. I can help with our snacks, delivery and orders. If you mean a particular product, tell me which one."

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
