version: "3.1"

intents:
- faq
- greet
- whats_new
- nlu_fallback

responses:
  utter_greet:
  - text: "Hello! Where would you like to go?"
  utter_whats_new:
  - text: "We have just added the Kyoto tour."
  utter_default:
  - text: "Sorry, I can't answer that. Could you rephrase it?"
