version: "3.1"

recipe: default.v1
assistant_id: snack_shop
language: en

importers:
  - name: rasa_dua.DUAImporter
    faq: faq.csv
    catalog: catalog.csv

pipeline:
  - name: rasa_dua.DUAResponseSelector

policies:
  - name: RulePolicy
