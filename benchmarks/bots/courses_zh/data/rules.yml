version: "3.1"

rules:
- rule: answer a question
  steps:
  - intent: faq
  - action: utter_faq
- rule: greet
  steps:
  - intent: greet
  - action: utter_greet
- rule: say what is new
  steps:
  - intent: whats_new
  - action: utter_whats_new
- rule: fall back
  steps:
  - intent: nlu_fallback
  - action: utter_default
