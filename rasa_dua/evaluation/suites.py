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
    stories: list[Path]  # files

    @classmethod
    def read(cls, places: Sequence[Path]) -> "Suite":
        for place in (place for place in places if not files_with_tests(place)):
            problem = "has no cases and no test stories" if place.exists() else "does not exist"
            raise DUAError(f"'{place}' {problem}. Give a sheet of cases, or test stories.")
        files = dict.fromkeys(path for place in places for path in files_with_tests(place))
        cases = [case for path in files if not _is_yaml(path) for case in read_cases(path)]
        return cls(cases, [*filter(_is_yaml, files)])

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


def files_with_tests(place: Path) -> list[Path]:
    """A file itself. Of a folder, the YAML files and the sheets with `cases` in their name."""
    if not place.is_dir():
        return [place] * place.exists()
    files = sorted(place.rglob("[!~.]*"))  # Excel keeps a ~$ file beside an open one
    sheets = [p for p in files if "cases" in p.name.lower() and p.suffix.lower() in SUFFIXES]
    return [*sheets, *filter(_is_yaml, files)]


def _is_yaml(path: Path) -> bool:
    return path.suffix in (".yml", ".yaml")
