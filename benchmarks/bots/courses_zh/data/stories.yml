version: "3.1"

stories:
- story: materials of the subject just named
  steps:
  - intent: faq/price_yoga
    user: 瑜伽课怎么收费？
  - action: utter_faq
  - intent: faq/materials_yoga
    user: 它提供教材吗
  - action: utter_faq

- story: length of the subject just named
  steps:
  - intent: faq/schedule_spoken_english
    user: 英语口语课几点下课
  - action: utter_faq
  - intent: faq/length_spoken_english
    user: 这个要学多久
  - action: utter_faq

- story: schedule of the subject just named
  steps:
  - intent: faq/seats_baking
    user: 烘焙课报满了吗
  - action: utter_faq
  - intent: faq/schedule_baking
    user: 什么时候上课？
  - action: utter_faq

- story: seats of the subject just named
  steps:
  - intent: faq/level_yoga
    user: 没学过可以上瑜伽课吗
  - action: utter_faq
  - intent: faq/seats_yoga
    user: 这个还能报名吗
  - action: utter_faq

- story: price again for another subject
  steps:
  - intent: faq/price_spoken_english
    user: 想问下英语口语课的费用
  - action: utter_faq
  - intent: faq/price_baking
    user: 那烘焙课呢？
  - action: utter_faq

- story: materials again for another subject
  steps:
  - intent: faq/materials_baking
    user: 烘焙班的工具学校提供吗
  - action: utter_faq
  - intent: faq/materials_yoga
    user: 瑜伽课呢
  - action: utter_faq

- story: price of the later of two subjects
  steps:
  - intent: faq/schedule_yoga
    user: 瑜伽课晚上几点开始？
  - action: utter_faq
  - intent: faq/schedule_spoken_english
    user: 英语口语课安排在哪天
  - action: utter_faq
  - intent: faq/price_spoken_english
    user: 它的学费是多少
  - action: utter_faq

- story: seats of the later of two subjects
  steps:
  - intent: faq/length_spoken_english
    user: 英语口语课有多少课时？
  - action: utter_faq
  - intent: faq/length_baking
    user: 烘焙课的学习周期
  - action: utter_faq
  - intent: faq/seats_baking
    user: 还有名额吗？
  - action: utter_faq

- story: schedule after a general question
  steps:
  - intent: faq/price_baking
    user: 烘焙课多少钱？
  - action: utter_faq
  - intent: faq/location
    user: 校区在什么位置
  - action: utter_faq
  - intent: faq/schedule_baking
    user: 它是星期几上
  - action: utter_faq

- story: complete question on another subject
  steps:
  - intent: faq/materials_yoga
    user: 上瑜伽课要准备什么？
  - action: utter_faq
  - intent: faq/schedule_spoken_english
    user: 英语口语课星期几上
  - action: utter_faq
