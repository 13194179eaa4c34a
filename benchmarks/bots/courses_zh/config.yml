version: "3.1"

recipe: default.v1
assistant_id: courses_zh
language: zh

pipeline:
- name: rasa_dua.DUAResponseSelector

policies:
- name: RulePolicy
