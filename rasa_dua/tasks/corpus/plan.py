"""What to train on a corpus, and how: a preset, and what the user changes in it."""

from dataclasses import dataclass, fields, replace
from typing import Any

from rasa_dua.errors import DUAError
from rasa_dua.neural.settings import DualEncoderSettings, DUASettings, Recipe, Settings

_DUA = DUASettings(embedding=100, hidden=48, matching=32, max_words=32, max_turns=6)
_DUAL = DualEncoderSettings(embedding=100, hidden=128, max_turns=6)
_RECIPE = Recipe(epochs=10, learning_rate=2e-3, min_progress=0.02)
_PAPERS = Recipe(learning_rate=1e-3, pairwise=True, averaged=False, min_progress=0, patience=2)


@dataclass(frozen=True)
class Plan:
    model: str
    settings: Settings
    recipe: Recipe
    pairs: int  # a step
    negatives: int | None  # for each right response; None is the file's number, or 1
    vectors: str = "word2vec"  # or encoder, random, or a file in GloVe's format
    encoder: str = "auto"
    device: str = "auto"

    @property
    def has_network(self) -> bool:
        return self.model not in ("tfidf", "relevance")

    @classmethod
    def of(cls, model: str, preset: str = "default", **changes: Any) -> "Plan":
        """A change names a field of the plan, its settings or its recipe. None changes nothing."""
        is_dual = model == "dual-encoder"
        if preset == "default":
            plan = cls(model, _DUAL if is_dual else _DUA, _RECIPE, 160, 4)
        elif is_dual:
            plan = cls(model, DualEncoderSettings(), _PAPERS, 512, None, "random")
        else:
            plan = cls(model, DUASettings(), replace(_PAPERS, epochs=5), 200, None)

        left = {name: value for name, value in changes.items() if value is not None}

        def taken(part: Any) -> dict[str, Any]:
            return {f.name: left.pop(f.name) for f in fields(part) if f.name in left}

        parts: dict[str, Any] = {"settings": plan.settings, "recipe": plan.recipe}
        parts = {name: replace(part, **taken(part)) for name, part in parts.items()}
        plan = replace(plan, **parts, **taken(plan))
        for name in left:
            raise DUAError(f"--{name.replace('_', '-')} is for DUA. Leave it out for {model}.")
        return plan
