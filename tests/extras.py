"""A bot that uses Rasa's optional components. `.ci/test-wheel` installs them and runs this."""

import transformers

from tests import shop
from tests.bots import DUA, Bot

CLASSIFIER = {"name": "LogisticRegressionClassifier"}
HOURS = shop.BANK["faq/hours"][0]


def test_beside_a_language_model_featurizer(tmp_path):
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "opening", "hours"]
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
    model = transformers.TFBertModel(transformers.BertConfig(103, **sizes))  # Rasa adds id 102
    model(model.dummy_inputs)
    model.save_pretrained(folder := tmp_path / "bert")
    (folder / "vocab.txt").write_text("\n".join(words))
    featurizer = {"name": "LanguageModelFeaturizer", "model_weights": str(folder)}
    pipeline = [{"name": "WhitespaceTokenizer"}, featurizer, CLASSIFIER, DUA]
    assert Bot.of(tmp_path, pipeline).says("opening hours") == HOURS


def test_beside_spacy(tmp_path):
    import spacy

    spacy.blank("en").to_disk(tmp_path / "spacy")
    nlp = {"name": "SpacyNLP", "model": str(tmp_path / "spacy")}
    features = [nlp, {"name": "SpacyTokenizer"}, {"name": "CountVectorsFeaturizer"}]
    selector = DUA | {"dua": True, "epochs": 1}
    assert Bot.of(tmp_path, [*features, CLASSIFIER, selector]).says("opening hours") == HOURS
