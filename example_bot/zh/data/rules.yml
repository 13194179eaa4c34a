version: "3.1"

# The importer adds the rules that answer from faq.csv.
rules:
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

- rule: hand over on request
  steps:
  - intent: ask_human
  - action: utter_hand_over

- rule: say so when there is no answer
  steps:
  - intent: nlu_fallback
  - action: utter_default

- rule: hand over after two refusals in a row
  steps:
  - action: utter_default
  - intent: nlu_fallback
  - action: utter_hand_over

- rule: leave the order form to hand over
  condition:
  - active_loop: order_form
  steps:
  - intent: ask_human
  - action: action_deactivate_loop
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_hand_over
