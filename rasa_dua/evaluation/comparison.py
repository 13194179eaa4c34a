"""What a new model fixed, and what it broke."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from rasa_dua.evaluation.results import Outcome, Results


class Change(NamedTuple):
    before: Outcome
    after: Outcome

    def as_dict(self) -> dict[str, Any]:
        return self.after.as_dict() | {"before": self.before.reply_as_dict()}


@dataclass(frozen=True)
class Comparison:
    """Both results are of the same turns, in the same order."""

    name: str  # of the old model
    old: Results
    new: Results

    @property
    def changes(self) -> dict[str, list[Change]]:
        pairs = [*map(Change, self.old.outcomes, self.new.outcomes)]
        return {
            "fixed": [c for c in pairs if c.after.is_right and not c.before.is_right],
            "broken": [c for c in pairs if c.before.is_right and not c.after.is_right],
        }

    def as_dict(self) -> dict[str, Any]:
        changes = {name: [c.as_dict() for c in some] for name, some in self.changes.items()}
        return {"model": self.name, "accuracy": self.old.accuracy, **self.old.counts, **changes}
