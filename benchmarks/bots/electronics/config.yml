version: "3.1"

recipe: default.v1
assistant_id: electronics
language: en

pipeline:
- name: rasa_dua.DUAResponseSelector

policies:
- name: RulePolicy
