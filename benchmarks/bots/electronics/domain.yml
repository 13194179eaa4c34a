version: "3.1"

intents:
- faq
- greet
- whats_new
- nlu_fallback

responses:
  utter_greet:
  - text: "Hello! What can I help you with?"
  utter_whats_new:
  - text: "The Norvo Beam has just arrived."
  utter_default:
  - text: "Sorry, I don't have an answer to that. Could you put it another way?"
