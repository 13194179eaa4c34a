"""A small model-written shop with a catalog, as a Rasa project."""

from unittest import mock

import numpy as np
import yaml

from rasa_dua.dialogue import Ranking, Reply
from rasa_dua.tasks.faq.model import SelectorModel
from tests.bots import DUA

HOURS, SORRY = "We are open from nine to five.", "Sorry, I have no answer to that."
ODD = 'Mug (red) {big} "0[1]"'
FILES = {
    "catalog.csv": """\
name,price,weight,photo,aliases
Atlas 30,89.00,900 g,https://shop.example/30.png,
Atlas 45,119.00,1200 g,,big pack
Storm Jacket,150.00,,,
"Mug (red) {big} ""0[1]""\",007,{price},mug.png,
""",
    "faq.csv": f"""\
key,question,answer
price,How much is the {{name}}?,The {{name}} costs £{{price}}.
price,What does the {{name}} cost?,
weight,How heavy is the {{name}}?,It weighs {{weight}} {{roughly}}.
hours,When are you open?,{HOURS}
""",
    "domain.yml": """\
intents: [info, order, buy, thanks]
entities: [{item: {influence_conversation: false}}]
slots:
  item: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: item}]}
  name: {type: text, influence_conversation: false, initial_value: Sam, mappings: [type: custom]}
  wanted:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: item, conditions: [active_loop: order_form]}]
forms:
  order_form: {required_slots: [wanted]}
responses:
  utter_ask_wanted: [text: "Which product?"]
  utter_ordered: [text: "Ordered: {wanted}."]
  utter_bought: [text: "That is £{price}, {name}."]
  utter_welcome: [text: "You are welcome."]
  utter_more: [text: "Anything else?"]
""",
    "data/nlu.yml": """\
nlu:
- intent: info/photo
  examples: |
    - show me the {name}
    - a picture of the {name}
- {intent: order, examples: "- I want to place an order\\n- take my order\\n"}
- {intent: thanks, examples: "- thanks\\n- thank you\\n"}
responses:
  utter_info/photo:
  - text: "Here is the {name}, {item}."
    image: "{photo}"
    buttons:
    - {title: "Buy for £{price}", payload: '/buy{{"item": "{name}"}}'}
    - {title: "{weight}?", payload: /faq/weight}
""",
    "data/stories.yml": """\
rules:
- {rule: buy, steps: [intent: buy, action: utter_bought]}
- {rule: info, steps: [intent: info, action: utter_info], wait_for_user_input: false}
- {rule: order, steps: [intent: order, action: order_form, active_loop: order_form]}
- rule: submit
  condition: [active_loop: order_form]
  steps: [action: order_form, active_loop: null, action: utter_ordered]
stories:
- story: goes on after an FAQ
  steps:
  - {intent: info/photo, user: let me see the Atlas 30}
  - action: utter_info
  - action: utter_more
  - {intent: faq/price, user: "what do you want for it?", entities: [item: atlas 30]}
  - action: utter_faq
  - intent: thanks
  - action: utter_welcome
""",
}


def write_project(folder):
    (folder / "data").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text('version: "3.1"\n' * name.endswith(".yml") + text, "utf-8")
    sheets = {name: str(folder / f"{name}.csv") for name in ("faq", "catalog")}
    config = {
        "recipe": "default.v1",
        "assistant_id": "gear",
        "language": "en",
        "importers": [{"name": "rasa_dua.DUAImporter", **sheets}],
        "pipeline": [DUA],
        "policies": [{"name": "RulePolicy"}, {"name": "MemoizationPolicy"}],
    }
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    return folder


def replying(**scripted):
    """Has a model that converses give these texts the Reply with these fields."""
    real = SelectorModel.reply

    def reply(model, text, history, threshold, converses):
        if text not in scripted:
            return real(model, text, history, threshold, converses)
        ranking = Ranking(np.full(len(model.bank.keys), 0.1))
        return Reply(ranking, **scripted[text] if converses else {})

    return mock.patch.object(SelectorModel, "reply", reply)
