"""Decides whether to answer or to abstain, for the bot, `test` and `explain` alike."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rasa_dua.data.bank import OUT_OF_SCOPE, REFUSALS, Fallback


@dataclass(frozen=True)
class Decision:
    best: int  # the index of the most confident answer
    confidence: float
    is_sure: bool  # it reaches the threshold, and the bot has a reply to it
    abstains: bool  # it is not sure, and there is a fallback to say in its place
    answer: int | None  # what the bot gives; None if it says that it has no answer


def decide(
    keys: Sequence[str], confidences: np.ndarray, threshold: float, fallback: Fallback | None = None
) -> Decision:
    """The decision on a confidence for each key. A bot with no fallback gives its best guess."""
    fallback = fallback or Fallback()
    best = guess = int(confidences.argmax())
    is_out_of_scope = keys[best].partition("/")[0] == OUT_OF_SCOPE
    is_dead_end = is_out_of_scope and not fallback.handles_out_of_scope
    is_sure = bool(confidences[best] >= threshold) and not is_dead_end
    abstains = not is_sure and fallback.intent is not None
    if is_out_of_scope and not is_sure and not abstains:  # nothing would reply to it
        is_other = [key.partition("/")[0] != OUT_OF_SCOPE for key in keys]
        guess = int(np.where(is_other, confidences, -1).argmax())
    answer = None if abstains or keys[guess] in REFUSALS else guess
    return Decision(best, float(confidences[best]), is_sure, abstains, answer)
