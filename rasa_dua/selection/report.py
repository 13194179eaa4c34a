"""What training found, in a few lines."""

import numpy as np

from rasa_dua.ranking.ensemble import ValidationResults
from rasa_dua.selection.shortlist import Shortlist

MAX_SUBJECTS_SHOWN = 10
MIN_TO_ESTIMATE = 20


def report(
    shortlist: Shortlist, validation: ValidationResults, threshold: float, dua: str | None
) -> list[str]:
    ensemble, subjects = shortlist.ensemble, list(shortlist.topics.answers_on)
    lines = [f"Encoder: {ensemble.encoder.name}"] if ensemble.encoder else []
    if subjects:
        more = ", ..." * (len(subjects) > MAX_SUBJECTS_SHOWN)
        lines.append(f"Subjects: {', '.join(subjects[:MAX_SUBJECTS_SHOWN])}{more}")
    if len(validation.texts) < MIN_TO_ESTIMATE:
        lines.append(
            f"Only {len(validation.texts)} questions can be held out: "
            "too few to estimate accuracy. "
            "Confidence will be rough, and a near miss may get an answer. More examples help"
        )
        return lines + [f"DUA: {dua}"] * bool(dua)

    each = (
        f"{scorer.name} {validation.correct(evidence).mean():.1%} (weight {weight:.1f})"
        for scorer, evidence, weight in zip(
            ensemble.scorers, validation.each, ensemble.weights, strict=True
        )
    )
    lines.append(f"Accuracy on {len(validation.texts)} held-out questions: {', '.join(each)}")
    lines += [f"DUA: {dua}"] * bool(dua)
    correct = validation.correct(validation.fused)
    answered = ensemble.calibration.probabilities(validation.fused).max(1) >= threshold
    precision = f", {np.mean(correct[answered]):.1%} of them rightly" if answered.any() else ""
    lines.append(
        f"Expected accuracy: {correct.mean():.1%}. Expected answer rate at threshold "
        f"{threshold}: {answered.mean():.1%} of messages{precision}"
    )
    return lines
