version: "3.1"

intents:
- faq
- greet
- whats_new
- nlu_fallback

responses:
  utter_greet:
  - text: "您好！想了解哪门课程？"
  utter_whats_new:
  - text: "本学期新开了手机摄影课。"
  utter_default:
  - text: "抱歉，这个问题我答不上来，可以换个说法吗？"
