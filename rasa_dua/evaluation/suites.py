"""The sheets of cases and the test stories that a run of `rasa-dua test` is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rasa_dua.data.cases import SUFFIXES, Case, read_cases
from rasa_dua.dialogue import Choice
from rasa_dua.errors import DUAError
from rasa_dua.evaluation.bot import TrainedBot
from rasa_dua.evaluation.expectations import Expectations


@dataclass(frozen=True)
class Suite:
    cases: list[Case]
    stories: list[Path]  # files and folders

    @classmethod
    def read(cls, places: Sequence[Path]) -> "Suite":
        for place in (place for place in places if not has_tests(place)):
            problem = "has no cases and no test stories" if place.exists() else "does not exist"
            raise DUAError(f"'{place}' {problem}. Give a sheet of cases, or test stories.")
        cases = [case for place in places for path in _sheets(place) for case in read_cases(path)]
        return cls(cases, [*filter(_has_stories, places)])

    def expectations(self, bot: TrainedBot) -> list[tuple[Case, list[Choice]]]:
        """Each case, with the answers that it expects."""
        if not self.cases:
            return []
        if not bot.selector:
            raise DUAError(
                f"A sheet of cases tests a selector, and '{bot.path}' has none. "
                "Test a policy with stories."
            )
        expectations = Expectations(bot.selector.model)
        return [(case, expectations.of(case)) for case in self.cases]


def has_tests(place: Path) -> bool:
    return bool(_sheets(place)) or _has_stories(place)


def _sheets(place: Path) -> list[Path]:
    """In a folder, those with `cases` in their name. Excel keeps a lock file beside an open one."""
    named = (p for p in place.rglob("[!~.]*") if "cases" in p.name.lower())
    files = sorted(named) if place.is_dir() else [place]
    return [path for path in files if path.is_file() and path.suffix.lower() in SUFFIXES]


def _has_stories(place: Path) -> bool:
    return any(place.rglob("*.y*ml")) if place.is_dir() else place.exists() and not _sheets(place)
