"""What the context matcher knows of a bank: each answer's words, and its questions' vectors.

Shapes: A answers, Q questions of one, W words of one, V words in all, S story wordings, D width.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from rasa_dua.numeric import unit
from rasa_dua.persistence.tags import stored
from rasa_dua.ranking.matcher.lexicon import NO_WORD, Lexicon

MAX_QUESTIONS, MAX_WORDS = 10, 32  # of one answer; the first stage reads all
NO_ANSWER = -1
A_NAME = 0.7  # the least rarity of a word that an answer's questions capitalise
# Of `_contributions`: its penalty, and the share of a word's own vector in its prior.
PENALTY, PRIOR = 1.0, 0.2
_ITERATIONS = 25


class Wording(NamedTuple):
    """A message that got an answer in a story, perhaps only because of the turns before it."""

    text: str
    answer: int
    cue: int  # the answer that the bot had just given, or NO_ANSWER


@stored("matcher_index")
@dataclass(eq=False)
class Index:
    lexicon: Lexicon
    vectors: np.ndarray  # (1 + questions, D); the first is zero
    rows: np.ndarray  # (A, Q): each answer's questions, then zeros
    words: np.ndarray  # (A, W): its words, the most telling first, then NO_WORD
    shares: np.ndarray  # (A, W): the share of its questions that have each
    bags: np.ndarray  # (A, Q, W): whether each question has each
    capitals: np.ndarray  # (A, W): whether they write each as a name
    next_words: np.ndarray  # (A, W): the word that follows each in the first of them
    idf: np.ndarray  # (V,) up to 1, over answers
    contributions: np.ndarray  # (V, D): what each word adds to a question's vector
    slots: np.ndarray  # (2, V): how far a word is followed by, and follows, an answer's heaviest
    sentences: np.ndarray  # (sentences, D): of the responses, answer after answer
    sentence_starts: np.ndarray  # (A,)
    in_responses: sparse.csr_matrix  # (V, A): whether each word is in each answer's response
    wordings: np.ndarray  # (S, 2): the answer and the cue of each story wording
    wording_vectors: np.ndarray  # (S, D)
    wording_words: np.ndarray  # (S, W)

    @classmethod
    def of(
        cls,
        lexicon: Lexicon,
        questions: Sequence[Sequence[str]],
        responses: Sequence[Sequence[str]],
        sentences: Sequence[Sequence[str]],
        wordings: Sequence[Wording],
        names: Sequence[Set[str]],
    ) -> "Index":
        """Takes normalised texts and capitalised stems, by answer.

        Responses stand in for missing questions.
        """
        asked = [
            list(dict.fromkeys(own or said)) for own, said in zip(questions, responses, strict=True)
        ]
        found = [[*map(lexicon.words_in, texts)] for texts in asked]
        shares = [
            {word: uses / len(bags) for word, uses in Counter(w for b in bags for w in b).items()}
            for bags in found
        ]
        answers_with = np.bincount(
            [word for own in shares for word in own],
            [share**0.5 for own in shares for share in own.values()],
            len(lexicon),
        )
        idf = (
            (1 - np.log(answers_with + 0.5) / np.log(len(asked) + 2)).clip(0, 1).astype(np.float32)
        )
        weight = (idf * (0.1 + lexicon.rarity)).tolist()
        words = _padded([sorted(own, key=lambda w: (-own[w] * weight[w], w)) for own in shares])

        kept = [texts[:MAX_QUESTIONS] for texts in asked]
        is_question = np.arange(max(map(len, kept))) < np.array([*map(len, kept)])[:, None]
        bags = np.zeros((*is_question.shape, words.shape[1]), bool)
        for own, listed, sets in zip(bags, words.tolist(), found, strict=True):
            own[: len(sets)] = [[word in bag for word in listed] for bag in sets[:MAX_QUESTIONS]]
        embedder = lexicon.embedder
        vectors = embedder.texts([text for texts in kept for text in texts])
        answer, question, place = np.nonzero(bags)
        rows = is_question.cumsum().reshape(is_question.shape) * is_question
        entries = (
            np.ones(len(answer), np.float32),
            (rows[answer, question] - 1, words[answer, place]),
        )
        return cls(
            lexicon,
            np.pad(vectors, [(1, 0), (0, 0)]),
            rows,
            words,
            _looked_up(shares, words).astype(np.float32),
            bags,
            _looked_up(({lexicon.ids.get(name): 1 for name in some} for some in names), words) > 0,
            _looked_up((dict(pairwise(lexicon.ids_in(texts[0]))) for texts in kept), words),
            idf,
            _contributions(
                sparse.csr_matrix(entries, (len(vectors), len(lexicon))), vectors, lexicon
            ),
            _slots(lexicon, kept, shares, weight),
            embedder.texts([text for texts in sentences for text in texts]),
            np.cumsum([0, *map(len, sentences[:-1])]),
            _in_responses(lexicon, sentences),
            np.array([wording[1:] for wording in wordings], int).reshape(-1, 2),
            embedder.texts([wording.text for wording in wordings]),
            _padded([sorted(lexicon.words_in(wording.text)) for wording in wordings]),
        )

    def without(self, answers: np.ndarray, places: np.ndarray) -> "Index":
        """As if each of some answers had never had the question at its place."""
        rows, words, shares, bags = (
            a.copy() for a in (self.rows, self.words, self.shares, self.bags)
        )
        rows[answers, places], bags[answers, places] = 0, False
        shares[answers] = bags[answers].sum(1) / (self.sizes[answers, None] - 1)
        words[shares == 0] = NO_WORD
        return replace(self, rows=rows, words=words, shares=shares, bags=bags)

    @cached_property
    def sizes(self) -> np.ndarray:
        """(A,): how many questions each answer has here."""
        return np.count_nonzero(self.rows, 1)

    @cached_property
    def weights(self) -> np.ndarray:
        """(A, W): how much an answer needs each word. A name is rare, and in all its questions."""
        return self.shares**3 * self.importance[self.words] / self.in_lower_case

    @cached_property
    def in_lower_case(self) -> np.ndarray:
        """(A, W): the share of its weight that a word keeps there: little for "Find Me"."""
        rarity = self.lexicon.rarity[self.words]
        as_written = np.where(self.capitals, np.maximum(rarity, A_NAME), rarity)
        return np.sqrt((0.05 + rarity) / (0.05 + as_written))

    @cached_property
    def importance(self) -> np.ndarray:
        """(V,): high for a word that is rare both in the bank and in the language."""
        return self.idf * np.sqrt(0.05 + self.lexicon.rarity)

    @cached_property
    def keyness(self) -> np.ndarray:
        """(V,): each word's highest weight."""
        return self.by_word(self.weights).max(0).toarray()[0]

    @cached_property
    def needs(self) -> sparse.csr_matrix:
        """(A, 2 V): the weights as shares of their total: in any case, then for a capital."""
        shares = self.weights / (self.weights.sum(1, keepdims=True) + 1e-6)
        parts = self.in_lower_case, 1 - self.in_lower_case
        return sparse.hstack([self.by_word(shares * part) for part in parts], "csr")

    @cached_property
    def constant(self) -> np.ndarray:
        """(A, W): near 1 for a word that stays the same while an answer's wordings vary."""
        return self.shares**3 * (self.sizes > 1).astype(np.float32)[:, None]

    @cached_property
    def name_like(self) -> np.ndarray:
        """(A, W): near 1 for the heaviest of those."""
        return self.constant * self.weights / (self.weights.max(1, keepdims=True) + 1e-6)

    @cached_property
    def centroids(self) -> np.ndarray:
        """(A, D): the mean of each answer's questions, not normalised."""
        return sum(self.vectors[rows] for rows in self.rows.T) / self.sizes[:, None].astype(
            np.float32
        )

    @cached_property
    def topics(self) -> np.ndarray:
        """(A, D): the centroids less their constant words: alike for the prices of two things."""
        return unit(
            self.centroids - self.by_word(self.name_like * self.shares) @ self.contributions
        )

    @cached_property
    def distinct_topics(self) -> np.ndarray:
        """(A, D): the topics less most of their mean, which in a narrow bank makes all alike."""
        return unit(self.topics - 0.9 * self.topics.mean(0))

    @cached_property
    def from_template(self) -> np.ndarray:
        """(A, Q): whether a question is another's, but for its answer's constant words."""
        hashes = np.random.default_rng(0).integers(2**48, size=len(self.lexicon))[self.words]
        forms = (self.bags * (hashes * (self.constant < 1))[:, None]).sum(2)
        _, places, counts = np.unique(forms, return_inverse=True, return_counts=True)
        return (counts[places].reshape(forms.shape) > 1) & (forms > 0)

    @cached_property
    def elliptical(self) -> np.ndarray:
        """(S,): the share of its answer's weight that each story wording leaves unsaid."""
        answers = self.wordings[:, 0]
        is_said = (self.words[answers][..., None] == self.wording_words[:, None]).any(2)
        return 1 - (self.weights[answers] * is_said).sum(1) / (self.weights[answers].sum(1) + 1e-6)

    def by_word(self, values: np.ndarray) -> sparse.csr_matrix:
        starts = np.arange(len(values) + 1) * values.shape[1]
        parts = values.flatten(), self.words.flatten(), starts
        return sparse.csr_matrix(parts, (len(values), len(self.lexicon)))


def _looked_up(tables: Iterable[Mapping[Any, float]], words: np.ndarray) -> np.ndarray:
    """(A, W): each word's value in its answer's table, or 0."""
    rows = zip(tables, words.tolist(), strict=True)
    return np.array([[table.get(word, 0) for word in row] for table, row in rows])


def _padded(lists: Sequence[Sequence[int]]) -> np.ndarray:
    width = min(max(map(len, lists), default=0), MAX_WORDS) or 1
    return np.array([[*row, *[NO_WORD] * width][:width] for row in lists], np.int32).reshape(
        -1, width
    )


def _in_responses(lexicon: Lexicon, sentences: Sequence[Sequence[str]]) -> sparse.csr_matrix:
    words = [sorted(set().union(*map(lexicon.words_in, texts))) for texts in sentences]
    ends = np.cumsum([0, *map(len, words)])
    parts = np.ones(ends[-1], bool), np.fromiter(chain(*words), int), ends
    return sparse.csc_matrix(parts, (len(lexicon), len(words))).tocsr()


def _slots(
    lexicon: Lexicon,
    questions: list[list[str]],
    shares: list[dict[int, float]],
    weight: list[float],
) -> np.ndarray:
    """(2, V): how far each word comes just before a name, and just after one."""
    ids, named = [NO_WORD], [0.0]
    for texts, own in zip(questions, shares, strict=True):
        weights = {word: share**3 * weight[word] for word, share in own.items()}
        heaviest = max(weights.values(), default=0) + 1e-6
        words = [word for text in texts for word in (*lexicon.ids_in(text), NO_WORD)]
        ids += words
        named += [weights.get(word, 0) / heaviest for word in words]
    rise, size = np.diff(named), len(lexicon)
    sums = np.bincount(ids[:-1], rise.clip(0), size), np.bincount(ids[1:], (-rise).clip(0), size)
    return (np.array(sums) / (1 + np.bincount(ids, minlength=size))).astype(np.float32)


def _contributions(bags: sparse.csr_matrix, vectors: np.ndarray, lexicon: Lexicon) -> np.ndarray:
    """Ridge regression of the questions' vectors on their words: X B = vectors.

    Taking a word's row of B from a question's vector comes close to encoding the question without
    that word, at no cost in encoding.
    """
    prior, by_word = PRIOR * lexicon.vectors, bags.T.tocsr()
    diagonal = (by_word.getnnz(1)[:, None] + PENALTY).astype(np.float32)

    def operator(times: Callable[[np.ndarray], np.ndarray]) -> LinearOperator:
        return LinearOperator(
            (prior.size,) * 2, lambda b: times(b.reshape(prior.shape)), dtype=np.float32
        )

    change, _ = cg(
        operator(lambda b: by_word @ (bags @ b) + PENALTY * b),
        (by_word @ (vectors - bags @ prior)).ravel(),
        M=operator(lambda b: b / diagonal),
        maxiter=_ITERATIONS,
        atol=1e-3,
    )
    return prior + change.reshape(prior.shape)
