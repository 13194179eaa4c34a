"""The gaps that are still open, as the rows of a sheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rasa_dua.data.review_sheets import ReviewRow
from rasa_dua.evaluation.review.bot import ReviewedBot
from rasa_dua.evaluation.review.gaps import Gap, Kind
from rasa_dua.evaluation.review.phrases import phrases_in
from rasa_dua.progress import progress

WORDINGS = 10  # in a row: as many as are quickly checked, and enough to teach an answer
TRIED = 3  # of a gap's wordings, on the present model
_WIDE_BRACES = str.maketrans("{}", "｛｝")


@dataclass
class Findings:
    listed: list[tuple[Gap, ReviewRow]] = field(default_factory=list)
    settled: int = 0  # gaps that the present model has closed
    unlisted: int = 0  # those past the limit

    @classmethod
    def of(cls, gaps: Sequence[Gap], bot: ReviewedBot, limit: int) -> "Findings":
        """`limit` holds for each kind of gap."""
        findings, counts = cls(), Counter[Kind]()
        for gap in progress([gap for gap in gaps if gap.wordings], "Finding the nearest answers"):
            if counts[gap.kind] >= limit:
                findings.unlisted += 1
            elif row := _row(gap, bot):
                findings.listed.append((gap, row))
                counts[gap.kind] += 1
            else:
                findings.settled += 1
        return findings

    def rows(self, *kinds: Kind) -> list[ReviewRow]:
        return [row for gap, row in self.listed if not kinds or gap.kind in kinds]


def _row(gap: Gap, bot: ReviewedBot) -> ReviewRow | None:
    """None if the gap is closed. Its key is blank, so that only the owner teaches the bot."""
    questions, nearest = gap.questions(WORDINGS), ""
    if gap.kind != Kind.GIBBERISH:
        replies = [bot.reply(question) for question in questions[:TRIED]]
        if all(map(bot.is_settled, replies)):
            return None
        is_known = gap.kind == Kind.CHOSEN and gap.subject in bot.model.bank.keys
        nearest = gap.subject if is_known else bot.nearest(replies)
    question = "\n".join(questions)
    if bot.model.catalog:  # a customer's {price} is not to make a template
        question = question.translate(_WIDE_BRACES)
    name = gap.outcome if gap.kind == Kind.UNANSWERED else gap.kind
    why = phrases_in(bot.language)[name.value].format(gap.subject)
    return ReviewRow(
        "", question, "", gap.times, why, nearest, bot.text_of(nearest), gap.turn_before()
    )
