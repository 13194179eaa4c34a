"""What the matcher's network reads of each candidate. Shapes are as in `match.py`.

Every feature is a similarity, a weight or an age, and never a word, so one network suits any bank.
"""

import re
from typing import NamedTuple

import numpy as np

from rasa_dua.numeric import unit
from rasa_dua.ranking.matcher.index import NO_ANSWER
from rasa_dua.ranking.matcher.lexicon import NO_WORD
from rasa_dua.ranking.matcher.match import FAST, SLOW, Earlier, Features, Match
from rasa_dua.ranking.matcher.name_features import another_thing, names, near_misses, new_words
from rasa_dua.ranking.speech_acts import Act, act_of, is_question, refers_back, sets_aside
from rasa_dua.text import has_chinese, normalise

_EPSILON = 1e-6
_ENDS_IN_A_QUESTION = re.compile(r"\?[^\w?]*$")
_SLIGHT = 0.02  # a missing weight well below this is too slight to have shares


class Candidates(NamedTuple):
    names: list[str]
    features: np.ndarray  # (K, names)
    ages: np.ndarray  # (K,): `Match.focus`

    def column(self, name: str) -> np.ndarray:
        return self.features[:, self.names.index(name)]


def candidates_of(match: Match) -> Candidates:
    alone = first_stage, pooled, meaning, own_words, message_words, response, new_words, near_misses
    in_context = turns, names, other_clauses, last_question, stories
    named = [pair for group in (*alone, *in_context) for pair in group(match)]
    features = np.empty((len(named), len(match.answers)), np.float32)
    for row, (_, values) in enumerate(named):
        features[row] = values
    return Candidates([name for name, _ in named], features.T, match.focus)


def first_stage(match: Match) -> Features:
    probabilities, scores, in_scope = match.first_stage
    own, best = probabilities[match.answers], scores.argmax()
    yield "probability", own
    yield "log-odds", np.log((own + 1e-4) / (1.0001 - own))
    yield "best probability", probabilities[best]
    yield "score gap", np.log1p(scores[best] - scores[match.answers])
    yield "is first", match.answers == best
    yield "in scope", in_scope[match.answers]
    yield "best in scope", in_scope[best]
    yield "questions", 1 / match.index.sizes[match.answers]
    yield "has an encoder", match.index.lexicon.embedder.encoder is not None


def pooled(match: Match) -> Features:
    """The first stage's view of the candidate and its twins together: ridge scores add up."""
    _, scores, in_scope = (values[match.compared] for values in match.first_stage)
    twins, rivals = match.all_twins, match.twins_among(match.answers)
    total, votes = twins @ scores, np.exp(scores - scores.max())
    odds = np.exp(total - total.max())
    yield "twins", 1 / twins.sum(1)
    yield "pooled score", np.arcsinh(total / 5)
    yield "best pooled score", np.arcsinh(total.max() / 5)
    yield "pooled gap", np.log1p(total.max() - total)
    yield "pooled share", (odds / (odds / rivals.sum(1)).sum()).clip(max=1)
    yield "pooled lead", np.arcsinh(total - np.where(rivals > 0.5, total.min(), total).max(1))
    yield "pooled votes", twins @ votes / votes.sum()
    yield "pooled in scope", (twins * (in_scope + 10)).max(1)


def meaning(match: Match) -> Features:
    """Cosines with the candidate's questions, whole and with some of their words left out."""
    index, answers, message = match.index, match.answers, match.vector
    rows, bags, shares = index.rows[answers], index.bags[answers], index.shares[answers]
    questions, contributions = index.vectors[rows], index.contributions[match.words]

    # A name that both sides have would hide that they ask different things of it.
    said, supplied = match.said * shares**2, match.supplied * shares
    name = unit(((said * match.weights)[:, None] @ contributions)[:, 0])
    unnamed = unit(message - (name @ message)[:, None] * name)
    views = {
        "whole": (0 * said, message),
        "less supplied": (supplied, message),
        "less said": (said + supplied, unnamed),
        "less constant": (index.constant[answers] * (1 - match.said), message),
    }
    for view, (left_out, asked) in views.items():
        rest = questions - (bags * left_out[:, None]) @ contributions
        lengths = np.sqrt(np.einsum("kqd,kqd->kq", rest, rest)).clip(0.3)  # less is only noise
        each = np.where(rows > 0, (rest @ asked[..., None])[..., 0] / lengths, -1)
        nearest, mean = match.scaled(each.max(1)), match.scaled((unit(rest.sum(1)) * asked).sum(1))
        fit = (nearest + mean) / 2
        yield f"nearest, {view}", nearest
        yield f"mean, {view}", mean
        yield f"gap, {view}", fit - fit.max()

    twins, statement = match.twins_among(answers), index.lexicon.embedder.scale.statement
    yield "best fit", fit.max()
    yield "twins' fit", twins @ fit / twins.sum(1)
    yield "twins' nearest", (twins * nearest).max(1)
    yield (
        "like the best fit",
        index.distinct_topics[answers] @ index.distinct_topics[answers[fit.argmax()]],
    )
    yield "topic", match.scaled(index.topics[answers] @ message)
    yield "twins' topic", match.scaled(unit(twins @ index.topics[answers]) @ message)
    yield "distinct topic", match.scaled(unit(twins @ index.distinct_topics[answers]) @ message)
    yield "message is a statement", message @ statement
    yield "candidate is a statement", unit(index.centroids[answers]) @ statement


def own_words(match: Match) -> Features:
    """How much of what the candidate needs is in the message, in a turn, or nowhere."""
    index, weights, said = match.index, match.weights, match.said
    rarity, total = index.lexicon.rarity[match.words], weights.sum(1) + _EPSILON
    similar = np.maximum(said, match.similar.max(2, initial=0))
    bags = index.bags[match.answers] * (0.1 + rarity)[:, None]
    bags /= bags.sum(2, keepdims=True) + _EPSILON
    covers = {
        "said": said,
        "similar": similar,
        "said or supplied": said + match.supplied,
        "similar or supplied": np.maximum(similar, match.supplied),
        "ever said": np.maximum(said, match.in_turns.max(0)),
    }
    for name, cover in covers.items():
        yield f"share {name}", (weights * cover).sum(1) / total
        yield f"heaviest not {name}", (weights * (1 - cover)).max(1)
        yield f"best question {name}", (bags @ cover[..., None]).max((1, 2))
    yield "weight", total
    yield "heaviest", weights.max(1)
    yield "heaviest said", (weights * said).max(1)
    lacking = 1 - said - match.supplied
    yield "constant word lacking", (index.constant[match.answers] * rarity * lacking).max(1)


def message_words(match: Match) -> Features:
    """How much of the message the candidate accounts for, and what the rest is like."""
    index, message = match.index, match.message
    rarity, total = message.rarity, message.rarity.sum() + _EPSILON
    exact = match.in_questions
    similar = np.maximum(exact, match.similar.max(1))
    is_key = match.cover(message, match.words, index.shares[match.answers] ** 2)
    said_before = np.concatenate([[NO_WORD], *(turn.found for turn in match.parsed)])
    covers = {
        "in questions": exact,
        "like questions": similar,
        "in key words": is_key,
        "in twins": (match.all_twins @ match.cover(message, index.words[match.compared])).clip(
            max=1
        ),
        "in response": np.maximum(exact, match.in_responses[match.answers]),
        "in turns": np.maximum(similar, match.cover(message, said_before[None])),
    }
    for name, cover in covers.items():
        yield f"message {name}", cover @ rarity / total
        yield f"rarest not {name}", (rarity * (1 - cover)).max(1, initial=0)
    pronouns = index.lexicon.embedder.scale.pronouns
    yield "words", np.log1p(len(rarity))
    yield "content", np.log1p(total)
    yield "content not in key words", np.log1p((1 - is_key) @ rarity)
    yield "rarest", rarity.max(initial=0)
    yield "pronoun", (match.word_vectors @ pronouns.T).max(initial=0) ** 3
    yield "chinese", has_chinese(match.text)
    yield "question mark", _ENDS_IN_A_QUESTION.search(match.text) is not None
    is_negated = message.is_negated
    yield "negated", is_negated @ rarity / total
    yield "negated, in questions", exact @ (is_negated * rarity) / total
    yield "negated key word", (is_key * is_negated * rarity).max(1, initial=0)
    yield (
        "negation in questions",
        (exact * np.diff(is_negated.astype(int), prepend=0)).max(1, initial=0),
    )
    yield (
        "not negated, like questions",
        similar @ (~is_negated * rarity) / (~is_negated @ rarity + _EPSILON),
    )
    yield from another_thing(match, "message", match.text)


def response(match: Match) -> Features:
    """Whether the message asks for a fact in the body of the response."""
    has = match.in_responses[match.answers]
    only_there = has * (1 - match.in_questions)
    for name, values in {"sentence": match.by_sentence, "facts": match.by_fact}.items():
        yield f"response's {name}", values[match.answers]
        yield f"response's {name}, gap", values[match.answers] - values.max()
    yield "heaviest fact", (only_there * match.facts).max(1, initial=0)
    yield (
        "rarest in no response",
        (match.message.rarity * ~match.in_responses.any(0)).max(initial=0),
    )


def turns(match: Match) -> Features:
    """How much of what the message leaves out a turn supplies, and what has been said since."""
    missing, gains, focus = match.missing, match.gains, match.focus
    total, ages = missing.sum(1) + _SLIGHT, np.arange(len(gains), dtype=np.float32)
    source = [[*match.turns, Earlier("", False)][age] for age in focus]
    yield "age", np.log1p(focus)
    yield "supplied", match.at_focus(gains)
    yield "share supplied", match.at_focus(gains) / total
    yield "heaviest supplied", (match.supplied * missing).max(1)
    yield "best share supplied", gains.max(0) / total
    yield "supplied over all turns", FAST**ages @ gains / total
    yield "supplied by key words", (match.at_focus(match.in_answers) * missing).sum(1) / total
    yield "supplied by the user", np.array([turn.is_user for turn in source])
    yield "supplied by a refused turn", np.array([turn.refused for turn in source])
    yield "supplied by the rest", np.array([turn.is_rest for turn in source])
    for decay in (SLOW, FAST):
        recency = (match.in_turns * (decay**ages)[:, None, None]).max(0)
        yield f"supplied, decay {decay}", (recency * missing).sum(1) / total

    # A thing that the bot lacks ends the talk about the one before it.
    age = next((age for age, turn in enumerate(match.turns) if turn.refused), len(ages))
    is_since, refused = age <= focus, "".join(turn.text for turn in match.turns[age : age + 1])
    yield "refused since", is_since
    yield "refused turn has a pronoun", is_since * refers_back(normalise(refused))
    yield from ((n, sign * is_since) for n, sign in another_thing(match, "refused", refused))


def other_clauses(match: Match) -> Features:
    """What the message does by its form, and what the user wrote beside it."""
    size, rest = len(match.message.words), match.index.lexicon.parse(match.rest)
    act = act_of(match.text)
    yield "asks", act == Act.QUESTION
    yield "remarks", act == Act.REMARK
    yield "share of the message", (size + _EPSILON) / (size + len(rest.words) + _EPSILON)
    yield "rest asks", "?" in match.rest or is_question(match.rest)
    yield "rest negated", bool(rest.is_negated.any())
    yield "rest set aside", sets_aside(match.rest)
    yield from another_thing(match, "rest", match.rest)


def last_question(match: Match) -> Features:
    """How like the latest questions the candidate is, for "and the pecans?"."""
    index, answers = match.index, match.answers
    topics, centroids = index.distinct_topics[answers], unit(index.centroids[answers])
    yield "was just given", answers == match.given[0]
    for name, given in zip(("last", "earlier"), match.given, strict=True):
        exists = given != NO_ANSWER
        yield f"twin of the {name} answer", match.all_twins @ (match.compared == given)
        yield f"topic of the {name} answer", topics @ index.distinct_topics[given] * exists
        yield f"like the {name} answer", centroids @ unit(index.centroids[given]) * exists
    asked = [turn for turn in match.turns if turn.is_user and not turn.is_rest][:1]
    unanswered = index.lexicon.embedder.texts([turn.text for turn in asked if turn.refused])
    yield "last was refused", len(unanswered)
    yield "like the refused question", match.scaled(topics @ unanswered.sum(0))


def stories(match: Match) -> Features:
    """How like the message is to those in stories: anywhere, and after what was just said."""
    index, rows = match.index, match.near_wordings
    owners, cosines, elliptical = (
        index.wordings[rows, 0],
        match.wordings[rows],
        index.elliptical[rows],
    )
    is_own, is_cued = owners == match.answers[:, None], (rows[:, None] == match.cued).any(1)
    shares_a_word = (index.wording_words[rows, :, None] == match.message.found).any((1, 2))
    likenesses = {
        "own wording": is_own * cosines,
        "own elliptical wording": is_own * cosines * elliptical,
        "a twin's wording": match.twins_among(owners) * cosines * elliptical,
        "cued": is_own * is_cued,
        "cued wording": is_own * is_cued * cosines,
        "cued wording with a shared word": is_own * is_cued * cosines * shares_a_word,
    }
    yield from ((name, values.max(1, initial=0)) for name, values in likenesses.items())
    continued = np.zeros(len(index.lexicon), np.float32)
    np.maximum.at(continued, index.words[owners[is_cued]], index.shares[owners[is_cued]])
    missing = match.missing
    yield (
        "stories go on with it",
        (continued[match.words] * missing).sum(1) / (missing.sum(1) + _SLIGHT),
    )
