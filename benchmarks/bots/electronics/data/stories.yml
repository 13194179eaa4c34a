version: "3.1"

stories:
- story: battery of the subject just named
  steps:
  - intent: faq/price_norvo_pad
    user: what is the Norvo Pad priced at?
  - action: utter_faq
  - intent: faq/battery_norvo_pad
    user: how long does the battery last?
  - action: utter_faq

- story: warranty of the subject just named
  steps:
  - intent: faq/stock_zentik
    user: is the Zentik available?
  - action: utter_faq
  - intent: faq/warranty_zentik
    user: does it have a warranty?
  - action: utter_faq

- story: warranty of the subject just named (2)
  steps:
  - intent: faq/colours_brisko_boom
    user: colour options for the Brisko Boom
  - action: utter_faq
  - intent: faq/warranty_brisko_boom
    user: how long is it covered?
  - action: utter_faq

- story: battery of the subject just named (2)
  steps:
  - intent: faq/price_norvo_pad
    user: is the Norvo Pad expensive?
  - action: utter_faq
  - intent: faq/battery_norvo_pad
    user: what's its battery life?
  - action: utter_faq

- story: stock again for another subject
  steps:
  - intent: faq/stock_zentik
    user: do you sell the Zentik?
  - action: utter_faq
  - intent: faq/stock_brisko_boom
    user: what about the Brisko Boom?
  - action: utter_faq

- story: weight again for another subject
  steps:
  - intent: faq/weight_brisko_boom
    user: how many grams is the Brisko Boom?
  - action: utter_faq
  - intent: faq/weight_norvo_pad
    user: and the Norvo Pad?
  - action: utter_faq

- story: price of the later of two subjects
  steps:
  - intent: faq/colours_norvo_pad
    user: does the Norvo Pad come in black?
  - action: utter_faq
  - intent: faq/colours_zentik
    user: show me the colours of the Zentik
  - action: utter_faq
  - intent: faq/price_zentik
    user: how much is it?
  - action: utter_faq

- story: battery of the later of two subjects
  steps:
  - intent: faq/warranty_zentik
    user: what if the Zentik breaks?
  - action: utter_faq
  - intent: faq/warranty_brisko_boom
    user: how many years of cover does the Brisko Boom get?
  - action: utter_faq
  - intent: faq/battery_brisko_boom
    user: what's its battery life?
  - action: utter_faq

- story: weight after a general question
  steps:
  - intent: faq/warranty_brisko_boom
    user: guarantee period of the Brisko Boom
  - action: utter_faq
  - intent: faq/trade_in
    user: can I get credit for old gadgets?
  - action: utter_faq
  - intent: faq/weight_brisko_boom
    user: what does it weigh?
  - action: utter_faq

- story: complete question on another subject
  steps:
  - intent: faq/price_norvo_pad
    user: how much does the Norvo Pad sell for?
  - action: utter_faq
  - intent: faq/battery_zentik
    user: what's the runtime of the Zentik?
  - action: utter_faq
