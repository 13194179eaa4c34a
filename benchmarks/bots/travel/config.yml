version: "3.1"

recipe: default.v1
assistant_id: travel
language: en

pipeline:
- name: rasa_dua.DUAResponseSelector

policies:
- name: RulePolicy
