"""A trained bot at work: on a server, beside an action server, and for a long time."""

import gc
import logging
import re
import shutil
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path

import pytest
import requests
import yaml
from rasa.shared.nlu.training_data.message import Message
from rasa.utils.endpoints import EndpointConfig

from benchmarks.servers import free_port, serving
from rasa_dua.dialogue import Choice
from rasa_dua.encoders import runtime
from rasa_dua.ranking.matcher import lexicon
from tests import gear, shop
from tests.bots import DUA, Bot, edit, train_project, write_project

RASA = sys.executable, "-m", "rasa"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("bot"), [DUA | {"dua": True, "epochs": 1}])
    train_project(folder)
    return folder


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_two_workers_on_redis_answer_as_one_conversation_at_a_time_does(project):
    store, port = free_port(), free_port()
    redis = {"type": "redis", "url": "127.0.0.1", "port": int(store)}
    endpoints = {"tracker_store": redis | {"db": 0}, "lock_store": redis | {"db": 1}}
    (project / "endpoints.yml").write_text(yaml.safe_dump(endpoints))
    names = [*shop.PRICES]
    talks = [
        [f"got any {names[i % 4]}?", "how much is it?", f"and the {names[i % 3]}?", "where from?"]
        for i in range(50)
    ]

    def say(sender, text):
        url = f"http://127.0.0.1:{port}/webhooks/rest/webhook"
        replies = requests.post(url, json={"sender": sender, "message": text}, timeout=200).json()
        return [reply["text"] for reply in replies]

    (project / "credentials.yml").write_text("rest:\n")
    command = *RASA, "run", "--enable-api", "-i", "127.0.0.1", "-p", port
    with (
        serving(["redis-server", "--bind", "127.0.0.1", "--port", store], store, project),
        serving(command, port, project, SANIC_WORKERS="2") as log,
        ThreadPoolExecutor(16) as pool,
    ):
        alone = [[say(f"alone {i}", text) for text in talk] for i, talk in enumerate(talks)]
        senders = [f"together {i}" for i in range(50)]
        rounds = [[*pool.map(say, senders, texts)] for texts in zip(*talks, strict=True)]
        url = f"http://127.0.0.1:{port}/model/parse"
        parsed = requests.post(url, json={"text": "opening hours"}, timeout=60).json()
    assert [list(talk) for talk in zip(*rounds, strict=True)] == alone
    assert [talk[1] for talk in alone[:2]] == [[shop.BANK[f"faq/price_{n}"][0]] for n in names[:2]]
    assert parsed["intent"]["full_retrieval_intent_name"] == "faq/hours"
    assert log.read_text().count("Rasa server is up and running") == 2
    assert "got any" not in log.read_text()


def test_the_recipe_for_a_live_price(tmp_path):
    page = (Path(__file__).parent.parent / "docs/recipes.md").read_text(encoding="utf-8")
    gear.write_project(tmp_path)
    (tmp_path / "actions.py").write_text(re.search(r"(?s)```python\n(.*?)```", page)[1])
    rule = re.search(r"(?s)```yaml\n(# data/rules.yml.*?)```", page)[1]
    (tmp_path / "data/stories.yml").write_text(rule)
    edit(tmp_path / "domain.yml", lambda domain: domain.update(actions=["action_answer"]))
    port = free_port()
    endpoint = EndpointConfig(f"http://127.0.0.1:{port}/webhook")
    bot = Bot(train_project(tmp_path).model, action_endpoint=endpoint)
    command = sys.executable, "-m", "rasa_sdk", "--actions", "actions", "-p", port
    prices = [Choice("faq/price", item) for item in ("Atlas 45", "Atlas 30")]
    with serving(command, port, tmp_path, SANIC_HOST="127.0.0.1"):
        with gear.replying(both={"answers": prices, "is_partial": True}):
            assert bot.chat("both")[0] == [
                "The Atlas 45 costs £119.00.",
                "The Atlas 30 costs £79.50.",
                "Sorry, I have no answer to the rest.",
            ]
        assert bot.says("when are you open?") == gear.HOURS


def test_no_conversation_affects_another_or_is_logged(project, caplog):
    bot = Bot(project / "models")
    caplog.set_level(logging.INFO)
    first = bot.parse("how much is that secret?")
    bot.chat("do you sell pecans?", "how much is that secret?", "/:042 secret")
    expected = deepcopy(first)
    first["response_selector"]["faq"]["response"]["responses"].append("changed by a caller")
    assert bot.parse("how much is that secret?") == expected
    assert "secret" not in caplog.text


def test_memory_is_flat_once_the_caches_are_full(project, monkeypatch):
    monkeypatch.setattr(runtime, "CACHED_TEXTS", 20)
    monkeypatch.setattr(lexicon, "CACHED_TURNS", 20)
    selector = Bot(project / "models").component("DUAResponseSelector")

    def memory_after(numbers):
        for number in numbers:
            words = (shop.BANK["faq/hours"][1][int(digit) % 4] for digit in f"{number:o}")
            selector.process([Message({"text": " ".join(words)})])
        sys._clear_type_cache()  # Python's own, which keeps up to 4,096 attribute names
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        before, after = memory_after(range(512, 912)), memory_after(range(912, 1312))
    finally:
        tracemalloc.stop()
    assert after - before < 50_000


def test_serving_imports_nothing_that_only_training_needs(tmp_path):
    code = f"""
import sys
from rasa.core.agent import Agent
Agent.load({train_project(write_project(tmp_path, [DUA])).model!r})
unwanted = "torch onnx transformers huggingface_hub gensim openpyxl rasa_dua.tasks.faq.training"
assert not set(unwanted.split()) & set(sys.modules), set(unwanted.split()) & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
