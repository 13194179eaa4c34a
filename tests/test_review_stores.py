"""`rasa-dua review` on a bot that has served from real tracker stores, and the way back in."""

import asyncio
import csv
import json
import shutil

import openpyxl
import pytest
import redis
import yaml
from rasa.core.tracker_store import InMemoryTrackerStore, RedisTrackerStore, SQLTrackerStore

from benchmarks.servers import free_port, serving
from tests import shop
from tests.bots import DUA, SORRY, Bot, edit, train_project, write_project
from tests.commands import error_of, result_of, run
from tests.sheets import as_csv

FAQ = [
    ["key", "question", "answer"],
    ["post/fee", "is there a postage fee?\ntell me about postage", "It is $4."],
    ["post/firm", "which firm brings the post?\ntell me about postage", "Royal Mail."],
    ["post/weight", "how heavy is the {name}?", "The {name} weighs {weight}."],
]
PARKING = "where can I park my car", "is there a car park nearby", "can I park outside"
TALKS = [
    *([text] for text in PARKING),
    ["who won the football match", "who won the football game"],
    ["who won the football match"],
    ["how heavy is the kayak?"],
    ["tell me about postage", "/post/fee"],
    ["tell me about postage", "is there a postage fee?"],
    ["opening hours", "=send my invoice to jo@example.com"],
    ["asdfgh"],
]


def with_sheets(folder, *names):
    importer = {"faq": [str(folder / n) for n in names], "catalog": str(folder / "catalog.csv")}
    importers = [{"name": "rasa_dua.DUAImporter", **importer}]
    edit(folder / "config.yml", lambda config: config.update(importers=importers))
    return folder


def serve(bot, store):
    async def talk():
        for sender, texts in enumerate(TALKS):
            for text in texts:
                await bot.agent.handle_text(text, sender_id=str(sender))

    bot.agent.processor.tracker_store = store
    asyncio.run(talk())


def endpoints(folder, **store):
    (path := folder / "endpoints.yml").write_text(yaml.safe_dump({"tracker_store": store}))
    return "--endpoints", path


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("bot"), [DUA], stories=[], bank=shop.GENERAL)
    (folder / "faq.csv").write_text(as_csv(FAQ))
    (folder / "catalog.csv").write_text("name,weight\nAtlas,900 g\nSummit,400 g\n")
    train_project(with_sheets(folder, "faq.csv"))
    return folder


@pytest.fixture(scope="module")
def bot(project):
    return Bot(project / "models")


@pytest.fixture(scope="module")
def review(project, bot):
    """The command, for the bot's SQLite store."""
    serve(bot, SQLTrackerStore(bot.agent.domain, db=str(project / "rasa #1.db")))
    store = endpoints(project, type="SQL", dialect="sqlite", db=str(project / "rasa #1.db"))
    return "review", "--model", next((project / "models").iterdir()), *store


@pytest.fixture(scope="module")
def result(review):
    return result_of(*review)


def test_sqlite_is_read_and_left_as_it_was(project, review, result):
    before = (project / "rasa #1.db").read_bytes()
    assert result_of(*review, "--since", "1h") == result
    assert (project / "rasa #1.db").read_bytes() == before
    assert (result["conversations"], result["answered"]) == (10, 1)
    assert result["asked"] >= 2 and result["asked"] + result["refused"] == 11
    assert result["answers"] == {"post/fee": 2, "faq/hours": 1}
    assert [(row["kind"], row["times"], sorted(row["question"])) for row in result["rows"]] == [
        ("unanswered", 3, sorted(PARKING)),
        ("unanswered", 2, ["who won the football game", "who won the football match"]),
        ("not in catalog", 1, ["how heavy is the kayak?"]),
        ("chosen", 2, ["tell me about postage"]),
        ("one-off", 1, ["=send my invoice to [email]"]),
        ("gibberish", 1, ["asdfgh"]),
    ]
    assert result["rows"][3]["nearest_answer"] == "It is $4."


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_redis_gives_the_same_and_is_left_as_it_was(tmp_path, bot, review, result):
    port = free_port()
    store = endpoints(tmp_path, type="redis", url="127.0.0.1", port=int(port), key_prefix="shop")
    with serving(["redis-server", "--bind", "127.0.0.1", "--port", port], port, tmp_path):
        serve(bot, RedisTrackerStore(bot.agent.domain, "127.0.0.1", port, key_prefix="shop"))
        client = redis.Redis("127.0.0.1", port)
        changes = client.info()["rdb_changes_since_last_save"]
        found = result_of(*review, *store)
        assert client.info()["rdb_changes_since_last_save"] == changes
        assert "Give an earlier --since" in error_of(*review, *store, "--since", "2999-01-01")
    assert found["answers"] == result["answers"]
    assert [{*row["question"]} for row in found["rows"]] == [
        {*row["question"]} for row in result["rows"]
    ]
    assert "cannot be read" in error_of(*review, *store)


class OwnStore(InMemoryTrackerStore):
    kept = {}  # noqa: RUF012

    def __init__(self, domain, **settings):
        super().__init__(domain)
        self.store = self.kept


def test_a_store_of_the_projects_own_is_read(tmp_path, bot, review, result):
    serve(bot, OwnStore(bot.agent.domain))
    assert result_of(*review, *endpoints(tmp_path, type=f"{__name__}.OwnStore")) == result


def test_a_chat_log_needs_no_store(tmp_path, review):
    talks = ([{"speaker": "user", "text": t}, {"speaker": "bot", "text": SORRY}] for t in PARKING)
    (log := tmp_path / "chats.jsonl").write_text("\n".join(json.dumps({"turns": t}) for t in talks))
    files = "--out", tmp_path / "review.xlsx", "--html", tmp_path / "review.html"
    found = result_of(*review, *endpoints(tmp_path), "--log", log, *files)
    assert found["refused"] == 3 and [row["times"] for row in found["rows"]] == [3]
    assert "The log gives no times." in files[3].read_text(encoding="utf-8")
    assert {*openpyxl.load_workbook(files[1]).active["B2"].value.split("\n")} == {*PARKING}


def test_a_store_that_is_not_there_is_an_error_and_is_not_made(tmp_path, review):
    store = endpoints(tmp_path, type="sql", db=str(path := tmp_path / "rsaa.db"))
    assert "rsaa.db' does not exist" in error_of(*review, *store) and not path.exists()
    path.touch()
    assert "no such table" in error_of(*review, *store) and not path.read_bytes()
    assert "names no tracker store" in error_of(*review, *endpoints(tmp_path))


def test_nothing_is_overwritten_and_bad_options_are_refused(tmp_path, review):
    (sheet := tmp_path / "review.csv").write_text("edited")
    assert "it exists" in error_of(*review, "--out", sheet)
    assert "it exists" in error_of(*review, "--html", sheet)
    assert sheet.read_text() == "edited"
    assert ".csv or .xlsx" in error_of(*review, "--out", tmp_path / "review.xls")
    assert "--endpoints" in error_of(*review, "--endpoints", tmp_path / "none.yml")
    assert run(*review, "--since", "01/02/2027").exit_code == 2


def test_a_filled_in_sheet_mends_the_bot_and_leaves_the_next_review(project, review):
    sheet, page = project / "review.csv", project / "review.html"
    assert run(*review, "--out", sheet, "--html", page).exit_code == 0
    assert "kayak" in page.read_text(encoding="utf-8")
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        header, parking, football, kayak, postage, invoice, gibberish = csv.reader(file)
    parking[2], football[0], invoice[2] = "Behind the shop.", "out_of_scope", "faq/returns"
    heft = ["post/weight", "what is the heft of the Atlas"]
    rows = [header, parking, football, kayak, postage, invoice, gibberish, heft]
    sheet.write_text(as_csv(rows), encoding="utf-8")
    model = train_project(with_sheets(project, "review.csv", "faq.csv")).model
    bot = Bot(model)
    assert bot.says("where do I park?") == "Behind the shop."
    assert bot.says("who won the football match") == bot.says("asdfgh") == SORRY
    assert bot.says("=send my invoice to [email]") == shop.GENERAL["faq/returns"][0]
    assert bot.says("what is the heft of the Summit") == "The Summit weighs 400 g."
    after = result_of(*review, "--model", model)
    assert [row["kind"] for row in after["rows"]] == ["not in catalog", "chosen", "gibberish"]
    assert after["settled"] == 3
