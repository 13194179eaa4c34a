"""What training found, in a few lines."""

import numpy as np

from rasa_dua.selection.reader import Exam
from rasa_dua.selection.shortlist import Shortlist

MAX_SUBJECTS_SHOWN = 10
MIN_TO_ESTIMATE = 20


def report(shortlist: Shortlist, exam: Exam, threshold: float, dua: str | None) -> list[str]:
    reader, subjects = shortlist.reader, list(shortlist.topics.answers_on)
    lines = [f"Encoder: {reader.encoder.name}"] if reader.encoder else []
    if subjects:
        more = ", ..." * (len(subjects) > MAX_SUBJECTS_SHOWN)
        lines.append(f"Subjects: {', '.join(subjects[:MAX_SUBJECTS_SHOWN])}{more}")
    if len(exam.texts) < MIN_TO_ESTIMATE:
        lines.append(
            f"Only {len(exam.texts)} questions can be held out: too few to estimate accuracy. "
            "Confidence will be rough, and a near miss may get an answer. More examples help"
        )
        return lines + [f"DUA: {dua}"] * bool(dua)

    each = (
        f"{scorer.name} {exam.correct(evidence).mean():.1%} (weight {weight:.1f})"
        for scorer, evidence, weight in zip(reader.scorers, exam.each, reader.weights, strict=True)
    )
    lines.append(f"Accuracy on {len(exam.texts)} held-out questions: {', '.join(each)}")
    lines += [f"DUA: {dua}"] * bool(dua)
    correct = exam.correct(exam.fused)
    answered = reader.calibration.probabilities(exam.fused).max(1) >= threshold
    precision = f", {np.mean(correct[answered]):.1%} of them rightly" if answered.any() else ""
    lines.append(
        f"Expected accuracy: {correct.mean():.1%}. Expected answer rate at threshold "
        f"{threshold}: {answered.mean():.1%} of messages{precision}"
    )
    return lines
