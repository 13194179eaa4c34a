"""Rasa projects for the benchmarks, as documents."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

Document = dict[str, Any]


@dataclass(frozen=True)
class Project:
    config: Document
    domain: Document
    data: Sequence[Document] = ()

    def configured(self, **changes: Any) -> "Project":
        return replace(self, config=self.config | changes)

    def write(self, folder: Path) -> Path:
        (folder / "data").mkdir(parents=True)
        files = {f"data/{i}.yml": {"version": "3.1", **d} for i, d in enumerate(self.data)}
        files["domain.yml"] = {"version": "3.1", **self.domain}
        files["config.yml"] = {"recipe": "default.v1", "assistant_id": "benchmark", **self.config}
        for file, content in files.items():
            text = yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=10_000)
            (folder / file).write_text(text, encoding="utf-8")
        return folder


def read_lines(path: Path) -> list[Document]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_yaml(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def keys_of(rows: Sequence[Document], intents: Sequence[str] = ("faq",)) -> dict[str, str]:
    """A key for each label. They are dealt among the retrieval intents."""
    labels = sorted({row["label"] for row in rows})
    return {label: f"{intents[i % len(intents)]}/{i}" for i, label in enumerate(labels)}


def faq_project(rows: Sequence[Document], keys: dict[str, str], language: str) -> Project:
    """Its answers are the labels' words, and it has no pipeline yet."""
    examples = dict.fromkeys(keys, "")
    for row in rows:
        examples[row["label"]] += f"- {' '.join(row['text'].split())}\n"
    nlu = [{"intent": keys[label], "examples": text} for label, text in examples.items()]
    responses = {f"utter_{key}": [{"text": label.replace("_", " ")}] for label, key in keys.items()}
    intents = sorted({key.partition("/")[0] for key in keys.values()})
    actions = {intent: f"utter_{intent}" for intent in intents} | {"nlu_fallback": "utter_default"}
    rules = [{"rule": i, "steps": [{"intent": i}, {"action": a}]} for i, a in actions.items()]
    return Project(
        {"language": language, "policies": [{"name": "RulePolicy"}]},
        {"intents": intents, "responses": {"utter_default": [{"text": "No answer."}]}},
        [{"nlu": nlu, "responses": responses}, {"rules": rules}],
    )


def star_project(folder: Path, log: Path, size: int | None) -> Project:
    """`DUAPolicy` on STAR's first conversations, which this copies to `log`."""
    templates = json.loads((folder / "responses.json").read_text(encoding="utf-8"))
    log.write_bytes(b"\n".join((folder / "train.jsonl").read_bytes().splitlines()[:size]))
    config = {
        "language": "en",
        "importers": [{"name": "rasa_dua.DUAImporter"}],
        "pipeline": [],
        "policies": [{"name": "rasa_dua.DUAPolicy", "conversations": [str(log)], "threshold": 0}],
    }
    responses = {f"utter_{label}": [{"text": text}] for label, text in templates.items()}
    return Project(config, {"responses": responses})


def featurizers(language: str) -> list[Document]:
    """Those that Rasa suggests."""
    return [
        {"name": "JiebaTokenizer" if language == "zh" else "WhitespaceTokenizer"},
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "max_ngram": 4},
    ]


def rasas_selector(language: str, epochs: int = 100) -> list[Document]:
    selector = {"name": "ResponseSelector", "epochs": epochs, "constrain_similarities": True}
    return [*featurizers(language), selector]


def rasas_pipeline(language: str, epochs: int = 100) -> list[Document]:
    *features, selector = rasas_selector(language, epochs)
    diet = {"name": "DIETClassifier", "epochs": epochs, "constrain_similarities": True}
    fallback = {"name": "FallbackClassifier", "threshold": 0.3, "ambiguity_threshold": 0.1}
    return [*features, diet, {"name": "EntitySynonymMapper"}, selector, fallback]
