version: "3.1"

stories:
- story: availability of the subject just named
  steps:
  - intent: faq/fitness_lisbon
    user: are there steep climbs on the Lisbon tour?
  - action: utter_faq
  - intent: faq/availability_lisbon
    user: can I still book it?
  - action: utter_faq

- story: duration of the subject just named
  steps:
  - intent: faq/price_nile
    user: is the Nile cruise expensive?
  - action: utter_faq
  - intent: faq/duration_nile
    user: how many days is it?
  - action: utter_faq

- story: duration of the subject just named (2)
  steps:
  - intent: faq/lodging_highlands
    user: what standard of hotel comes with the Scottish Highlands tour?
  - action: utter_faq
  - intent: faq/duration_highlands
    user: how long is it?
  - action: utter_faq

- story: fitness of the subject just named
  steps:
  - intent: faq/price_lisbon
    user: is the Lisbon tour expensive?
  - action: utter_faq
  - intent: faq/fitness_lisbon
    user: is it strenuous?
  - action: utter_faq

- story: availability again for another subject
  steps:
  - intent: faq/availability_nile
    user: is the Nile cruise available?
  - action: utter_faq
  - intent: faq/availability_highlands
    user: and the Scottish Highlands tour?
  - action: utter_faq

- story: lodging again for another subject
  steps:
  - intent: faq/lodging_highlands
    user: where do I sleep on the Scottish Highlands tour?
  - action: utter_faq
  - intent: faq/lodging_lisbon
    user: what about the Lisbon tour?
  - action: utter_faq

- story: duration of the later of two subjects
  steps:
  - intent: faq/lodging_lisbon
    user: what is the accommodation on the Lisbon tour?
  - action: utter_faq
  - intent: faq/lodging_nile
    user: where do I sleep on the Nile cruise?
  - action: utter_faq
  - intent: faq/duration_nile
    user: how long is it?
  - action: utter_faq

- story: fitness of the later of two subjects
  steps:
  - intent: faq/availability_nile
    user: is the Nile cruise available?
  - action: utter_faq
  - intent: faq/availability_highlands
    user: is there room for two on the Scottish Highlands tour?
  - action: utter_faq
  - intent: faq/fitness_highlands
    user: how much walking is there?
  - action: utter_faq

- story: lodging after a general question
  steps:
  - intent: faq/price_highlands
    user: what budget do I need for the Scottish Highlands tour?
  - action: utter_faq
  - intent: faq/visas
    user: do you have a visa service?
  - action: utter_faq
  - intent: faq/lodging_highlands
    user: what is the accommodation like?
  - action: utter_faq

- story: complete question on another subject
  steps:
  - intent: faq/availability_lisbon
    user: are there places left on the Lisbon tour?
  - action: utter_faq
  - intent: faq/duration_nile
    user: how many days is the Nile cruise?
  - action: utter_faq
