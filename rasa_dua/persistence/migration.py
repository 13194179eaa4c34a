"""Converts the parts of a format 1 model, which are named by their classes, to today's."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from rasa_dua.dialogue import Answer, Example, Turn, texts_of
from rasa_dua.persistence.tags import build
from rasa_dua.text import has_chinese, normalise, words

Fields = dict[str, Any]

# Parts that only need a tag, and the new names of their fields.
_RENAMED: dict[str, tuple[str, dict[str, str]]] = {
    "Bank": ("bank", {}),
    "Calibration": ("calibration", {"border": "boundary"}),
    "DUASettings": ("dua_settings", {}),
    "DualEncoderSettings": ("dual_encoder_settings", {}),
    "Encoder": ("encoder", {}),
    "ExactRidge": ("exact_ridge", {}),
    "Fallback": ("fallback", {}),
    "Habit": ("history_mlp", {"moves": "actions"}),
    "Kernel": ("kernel", {}),
    "LanguageModels": ("language_models", {}),
    "LexicalScorer": ("lexical_scorer", {}),
    "LocalRidge": ("local_ridge", {}),
    "Matcher": ("text_similarity", {}),
    "NeuralModel": ("neural_model", {}),
    "PolicyModel": ("policy_model", {}),
    "RelevanceModel": ("relevance_model", {}),
    "RelevanceRanker": ("relevance_ranker", {}),
    "RelevanceScorer": ("relevance_scorer", {}),
    "SemanticScorer": ("semantic_scorer", {}),
    "Tfidf": ("tfidf", {"rarity": "idf"}),
    "Vocabulary": ("vocabulary", {}),
}
# These stay dicts of their fields, for `_engine`.
_ENGINE = {"Engine", "Names", "Reader", "Replies", "Reranker", "Shortlist", "Topics", "Verbatim"}


def from_format_1(name: str, fields: Fields) -> Any:
    """Today's part for a format 1 class and its fields, whose own parts are already converted."""
    match name:
        case "SelectorModel":
            engine = _engine(fields["engine"], fields["bank"])
            return build("selector_model", engine=engine, bank=fields["bank"])
        case "Continuer":
            return _next_action_ranker(fields)
        case "FullRanker":
            return _full_ranker(fields)
        case "TfidfRanker":
            return _tfidf_ranker(fields["rarity"], fields["unknown"])
    if name in _ENGINE:
        return fields
    tag, names = _RENAMED[name]
    return build(tag, **_renamed(fields, names))


def _engine(old: Fields, bank: Any) -> Any:
    """Today's engine, fitted on the texts that a format 1 `Engine` holds, and with its DUA."""
    shortlist, reranker = old["shortlist"], old["reranker"]
    answers = [Answer(key, texts_of(bank.responses.get(key, []))) for key in bank.keys]
    questions = [Example(text, key) for text, key in shortlist["verbatim"]["questions"].items()]
    is_chinese = sum(has_chinese(question.text) for question in questions) > len(questions) / 2
    engine, _ = build(
        "faq_trainer",
        answers=answers,
        examples=[*questions, *_story_examples(shortlist, answers, questions)],
        encoder=shortlist["reader"]["encoder"],
        language="zh" if is_chinese else "en",
        relevance_alone=len(shortlist["reader"]["scorers"]) == 1,
    ).adapted()
    if reranker:  # of its two weights, within topics and between them, the lesser one is kept
        weight = float(min(reranker["weights"][reranker["weights"] > 0], default=0))
        engine.reranker = build(
            "reranker", model=reranker["model"], weight=weight, depth=4, min_share=0.6
        )
        engine.responses = reranker["responses"]
    return engine


def _story_examples(
    old: Fields, answers: list[Answer], questions: list[Example]
) -> Iterator[Example]:
    """The examples that format 1 holds only as stems, in its relevance model, by topic or reply."""
    keys, topics, scorer = old["keys"], old["topics"], old["reader"]["scorers"][0]
    topic_of = dict(zip(keys, topics["topic_of"].tolist(), strict=True))
    texts = [(e.text, e.key) for e in questions] + [(t, a.key) for a in answers for t in a.wordings]
    known: dict[int, list[set[str]]] = defaultdict(list)
    for text, key in texts:
        known[topic_of[key]].append(set(words(normalise(text))))
    stems, counts = list(scorer.vocabulary), scorer.model.questions.counts
    others: dict[int, list[str]] = defaultdict(list)
    for row, label in zip(*scorer.model.pairs.nonzero(), strict=True):
        said = [stems[word] for word in counts.indices[counts.indptr[row] : counts.indptr[row + 1]]]
        if said and not any(own.issuperset(said) for own in known[label]):
            others[label].append(" ".join(said))

    for key, subject in zip(keys, topics["subject_of"], strict=True):
        context = (Turn("user", ""),) if subject else ()  # a wording of a follow-up
        yield from (Example(t, key, context, True) for t in others.pop(topic_of[key], []))
    usual = {topic_of[question.key]: [question.text] for question in questions}
    for cue, replies in old["replies"]["after_cue"].items():
        context = (Turn("bot", "", cue) if cue in topic_of else Turn("bot", cue),)
        for label, answer in replies.items():
            for text in usual.get(label) or others[label]:
                yield Example(text, keys[answer], context, True)


def _next_action_ranker(fields: Fields) -> Any:
    model, weight, depth = map(fields.pop, ("dua", "dua_weight", "reranked"))
    reranker = build("reranker", model=model, weight=weight, depth=depth) if model else None
    names = {
        "matcher": "similarity",
        "habit": "mlp",
        "taught": "seen",
        "landmarks": "centroids",
        "borders": "boundaries",
    }
    return build("next_action_ranker", **_renamed(fields, names), reranker=reranker)


def _full_ranker(fields: Fields) -> Any:
    """The weights that scored its shortlist, of which DUA's was the last, now also pick it."""
    model, weights, _ = map(fields.pop, ("dua", "weights", "shortlist_weights"))
    reranker = build("reranker", model=model, weight=float(weights[-1]), depth=100)
    return build("full_ranker", **fields, weights=weights[:-1], reranker=reranker)


def _tfidf_ranker(idf: dict[str, float], unknown: float) -> Any:
    vocabulary = {stem: column for column, stem in enumerate(idf)}
    values = np.array([*idf.values(), unknown], np.float32)
    return build("tfidf_ranker", tfidf=build("tfidf", vocabulary=vocabulary, idf=values))


def _renamed(fields: Fields, names: dict[str, str]) -> Fields:
    return {names.get(name, name): value for name, value in fields.items()}
