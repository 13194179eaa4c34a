"""What training found, in a few lines."""

from rasa_dua.ranking.ensemble import ValidationResults
from rasa_dua.ranking.matcher.adaptation import HeldOut
from rasa_dua.tasks.faq.engine import Engine

MIN_TO_ESTIMATE = 20
DUA = "DUA: "


def report(
    engine: Engine,
    first_stage: ValidationResults,
    held_out: HeldOut,
    threshold: float,
    dua: str | None,
) -> list[str]:
    ensemble, dua_lines = engine.ensemble, [f"{DUA}{dua}"] * bool(dua)
    lines = [f"Encoder: {engine.encoder.name}"] if engine.encoder else []
    if len(held_out) < MIN_TO_ESTIMATE:
        few = f"Only {len(held_out)} questions can be held out: too few to estimate accuracy"
        return [*lines, few, *dua_lines]

    scorers = zip(ensemble.scorers, first_stage.each, ensemble.weights, strict=True)
    each = (f"{s.name} {first_stage.correct(e).mean():.1%} (weight {w:.1f})" for s, e, w in scorers)
    confidences, correct = held_out.outcomes(engine.matcher)
    answered = confidences >= threshold
    precision = f", {correct[answered].mean():.1%} of them rightly" if answered.any() else ""
    return [
        *lines,
        f"Accuracy on {len(first_stage.texts)} held-out questions: {', '.join(each)}",
        *dua_lines,
        f"Expected accuracy: {correct.mean():.1%}. Expected answer rate at threshold "
        f"{threshold}: {answered.mean():.1%} of messages{precision}",
    ]


def with_item_picking(lines: list[str], picking: str) -> list[str]:
    """A report that ends in one account of DUA's two jobs."""
    ranking = [line.removeprefix(DUA) for line in lines if line.startswith(DUA)]
    return [
        *(line for line in lines if not line.startswith(DUA)),
        f"DUA for picking the item when several are named: {picking}",
        *(f"DUA for reordering the answers: {outcome}" for outcome in ranking),
    ]
