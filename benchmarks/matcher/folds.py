"""The weights to test a public set with: those whose training left it out."""

from pathlib import Path

WORK = Path(__file__).parents[2] / "build" / "matcher"
FOLDS = (
    ("sgd_dentists", "sgd_flats", "canard", "banking77"),
    ("sgd_events", "sgd_salons", "kdconv_zh", "clinc150", "hint3_curekart"),
    ("sgd_restaurants", "sgd_songs", "stackfaq", "jddc_intent_zh"),
)


def fold_file(fold: tuple[str, ...]) -> Path:
    return WORK / f"without_{fold[0]}.weights"


def matcher_without(source: str) -> dict[str, str]:
    """The selector's option for them. A set in no fold took no part in the shipped weights."""
    for file in (fold_file(fold) for fold in FOLDS if source in fold):
        if not file.exists():
            raise SystemExit("Run `python -m benchmarks.matcher --data DATA` first.")
        return {"matcher": str(file)}
    return {}
