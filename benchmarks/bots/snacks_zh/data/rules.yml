version: "3.1"

rules:
- rule: answer a question about a product or the shop
  steps:
  - intent: consultation
  - action: utter_consultation

- rule: answer a question about delivery
  steps:
  - intent: logistics
  - action: utter_logistics

- rule: make a recommendation
  steps:
  - intent: recommendation
  - action: utter_recommendation

- rule: answer a question about discounts or a complaint
  steps:
  - intent: negotiation
  - action: utter_negotiation

- rule: make small talk
  steps:
  - intent: chitchat
  - action: utter_chitchat

- rule: start the order form
  steps:
  - intent: track_order
  - action: order_form
  - active_loop: order_form

- rule: submit the order form
  condition:
  - active_loop: order_form
  steps:
  - action: order_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_order_status

- rule: answer a request for a person
  steps:
  - intent: ask_human
  - action: utter_human

- rule: ask again when no answer fits
  steps:
  - intent: nlu_fallback
  - action: utter_default
