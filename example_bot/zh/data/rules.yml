version: "3.1"

# The importer adds the rules that answer from faq.csv, and the one for when no answer fits.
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

- rule: answer a request for a person
  steps:
  - intent: ask_human
  - action: utter_human
