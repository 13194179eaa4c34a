"""What a trained selector keeps in Rasa's archive. It opens without Rasa."""

from dataclasses import dataclass

from rasa_dua.data.bank import Bank
from rasa_dua.persistence.tags import stored
from rasa_dua.selection.engine import Engine


@stored("selector_model")
@dataclass(eq=False)
class SelectorModel:
    engine: Engine
    bank: Bank
