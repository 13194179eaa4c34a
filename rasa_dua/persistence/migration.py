"""Converts the parts of a format 1 model, which are named by their classes, to today's."""

from typing import Any

import numpy as np

from rasa_dua.persistence.tags import build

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
# These stay dicts of their fields, for `selector_engine`.
_ENGINE = {"Engine", "Names", "Reader", "Replies", "Reranker", "Shortlist", "Topics", "Verbatim"}


def from_format_1(name: str, fields: Fields) -> Any:
    """Today's part for a format 1 class and its fields, whose own parts are already converted."""
    match name:
        case "SelectorModel":
            engine = selector_engine(fields["engine"], fields["bank"])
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


def selector_engine(engine: Fields, bank: Any) -> Any:
    """Today's engine for a format 1 `Engine`, given as nested dicts, and its converted `Bank`.

    shortlist: keys, topic_words
        topics: names, topic_of, subject_of
        replies: classes, after_cue, after_topic, words
        reader: encoder, scorers, calibration (all three converted), weights
        verbatim: questions, responses
    reranker, or None: model (converted), weights, responses, topic_of
    """
    old, reranker = engine["shortlist"], engine["reranker"]
    topics = old["topics"] | {"names": build("names", **old["topics"]["names"])}
    shortlist = build(
        "shortlist",
        keys=old["keys"],
        topics=build("topics", **topics),
        replies=build("replies", **old["replies"]),
        ensemble=build("scorer_ensemble", **old["reader"]),
        topic_words=old["topic_words"],
        verbatim=build("verbatim", **old["verbatim"]),
    )
    responses = reranker["responses"] if reranker else []
    return build(
        "engine", shortlist=shortlist, reranker=selector_reranker(reranker), responses=responses
    )


def selector_reranker(old: Fields | None) -> Any:
    """Of its two weights, within topics and between them, the lesser one above 0 is kept."""
    if old is None:
        return None
    weight = float(min(old["weights"][old["weights"] > 0], default=0))
    return build("reranker", model=old["model"], weight=weight, depth=4, min_share=0.6)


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
