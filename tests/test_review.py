"""What a review makes of conversations, in English and Chinese, with no Rasa."""

import json
from dataclasses import replace
from datetime import datetime
from functools import cache

import pytest

from rasa_dua.data.exchanges import Exchange, Outcome, exchanges_in
from rasa_dua.errors import DUAError
from rasa_dua.evaluation.review import grouping
from rasa_dua.evaluation.review.bot import ReviewedBot
from rasa_dua.evaluation.review.findings import Findings
from rasa_dua.evaluation.review.gaps import Kind, gaps_in
from rasa_dua.evaluation.review.logs import LogReader
from rasa_dua.evaluation.review.page import write_review_page
from rasa_dua.evaluation.review.traffic import Traffic
from rasa_dua.ranking.options import Options
from tests import catalog_shop, shop

MISSED = {  # two gaps, a thing, a one-off and gibberish
    "en": [
        ["where can I park my car", "is there a car park nearby", "can I park outside the shop"],
        ["can I apply for a job", "I am looking for a job"],
        ["how much is the kayak?", "what do the kayaks weigh?"],
        ["who won the football match"],
        ["asdfgh", "???", "12345678"],
    ],
    "zh": [
        ["附近有停车场吗", "停车场在哪里", "门口有没有停车场"],
        ["你们还招聘员工吗", "我想应聘你们的员工"],
        ["榴莲多少钱", "榴莲是哪里产的"],
        ["昨天足球比赛谁赢了"],
        ["龘靐齉爩", "啊啊啊啊", "12345678"],
    ],
}


@cache
def bot_in(language):
    model = catalog_shop.model(language)
    return ReviewedBot(
        replace(model, bank=replace(model.bank, converses=True)), Options(), language
    )


def refused(*texts, time=None):
    return [Exchange(text, time, Outcome.REFUSED) for text in texts]


def review(conversations, language="en", limit=100):
    traffic = Traffic.of(conversations, None)
    return traffic, Findings.of(gaps_in(traffic.misses, bot_in(language)), bot_in(language), limit)


def logged(folder, *conversations, since=None, **fields):
    """A turn is a user's text, or a bot's text and label."""

    def turn(said):
        if isinstance(said, str):
            return {"speaker": "user", "text": said}
        return {"speaker": "bot", "text": said[0], "label": said[1]}

    lines = (json.dumps({"turns": [*map(turn, turns)], **fields}) for turns in conversations)
    (path := folder / "chats.jsonl").write_text("\n".join(lines))
    return list(LogReader(bot_in("en"), since).conversations(path))


@pytest.mark.parametrize("language", MISSED)
def test_messages_are_grouped_by_meaning_with_the_rest_set_apart(language):
    texts = sorted(text for group in MISSED[language] for text in group)
    _, findings = review(map(refused, texts), language)
    kinds = [Kind.UNANSWERED, Kind.UNANSWERED, Kind.NOT_IN_CATALOG, Kind.ONE_OFF, Kind.GIBBERISH]
    assert [(gap.kind, {*row.question.split("\n")}) for gap, row in findings.listed] == [
        (kind, {text.replace("12345678", "[number]") for text in group})
        for kind, group in zip(kinds, MISSED[language], strict=True)
    ]
    assert findings.listed[2][0].subject in ("kayak", "榴莲")
    assert {(row.key, row.answer) for row in findings.rows()} == {("", "")}


@pytest.mark.parametrize(
    ("text", "thing"),
    [
        ("How much is the Atlas 60?", "atlas 60"),
        ("How much is the kayak card?", "kayak card"),
        ("How heavy is the Firefly Stove lid?", "firefly stove lid"),
        ("Is the Firefly Stove rustproof?", ""),
    ],
)
def test_a_thing_may_have_known_words_in_its_name(text, thing):
    [gap] = gaps_in(Traffic.of([refused(text)], None).misses, bot_in("en"))
    assert gap.subject == thing


def test_one_insistent_customer_counts_once():
    _, findings = review([refused(*["who won the football match"] * 9)])
    assert [(row.times, row.why) for row in findings.rows()] == [(1, "one-off")]


def test_the_turn_before_is_given_where_a_message_leans_on_it():
    answer = Exchange("a", None, Outcome.ANSWERED, "Order 12345678 is sent.")
    talks = [[answer, *refused(text)] for text in ("is it insured?", "who won the football match")]
    _, findings = review(talks)
    assert [row.turn_before for row in findings.rows()] == ["Order [number] is sent.", ""]


def test_what_the_model_now_answers_and_what_is_past_the_limit_are_only_counted():
    texts = "when are you open", "who won the football match", "can I apply for a job"
    _, findings = review(map(refused, texts), limit=2)
    assert (len(findings.listed), findings.settled) == (2, 1)
    assert review(map(refused, texts[1:]), limit=1)[1].unlisted == 1


def test_a_customers_braces_make_no_template():
    assert "{" not in review([refused("print {price} on my wall")])[1].rows()[0].question


@pytest.mark.parametrize("has_encoder", [True, False])
def test_texts_past_the_limit_join_by_their_spelling(monkeypatch, encoder, has_encoder):
    monkeypatch.setattr(grouping, "MAX_CLUSTERED", 2)
    texts = ["where can i park", "i want a job", "any job for me", "can i park here", "lost hat"]
    known = [example.text for example in shop.examples()]
    groups = grouping.groups_of(texts, encoder if has_encoder else None, known, "en")
    assert sorted(groups) == [[0, 3], [1, 2], [4]]


@pytest.mark.parametrize("choice", ["/faq/fee", "Is there a delivery fee?"])
def test_a_choice_in_a_log_proposes_a_wording(tmp_path, choice):
    turns = "Tell me about shipping", ("Did you mean:", None), choice, ("It is £4 an order.", None)
    traffic, findings = review(logged(tmp_path, turns))
    assert (traffic.outcomes, traffic.answers) == ({Outcome.ASKED: 1}, {"faq/fee": 1})
    [(gap, row)] = findings.listed
    assert (gap.kind, row.question, row.nearest_key) == (Kind.CHOSEN, turns[0], "faq/fee")


def test_a_log_is_believed_where_it_knows_the_reply_and_is_replayed_elsewhere(tmp_path):
    [exchanges] = logged(
        tmp_path,
        [
            *("when are you open", ("Sorry.", "utter_default")),
            *("who won the match", ("Four days.", None)),
            *("who won the match", ("No idea, sir!", None)),
            "opening hours",
        ],
    )
    assert [e.outcome.value for e in exchanges] == ["refused", "answered", "refused", "answered"]


def test_since_needs_a_logs_times(tmp_path):
    since = datetime(2027, 3, 1).timestamp()
    assert logged(tmp_path, ["hi"], since=since, time="2027-03-02T09:30:00Z")
    assert not logged(tmp_path, ["hi"], since=since, time=since - 1)
    with pytest.raises(DUAError, match="line 1: --since needs a time"):
        logged(tmp_path, ["hi"], since=since)
    with pytest.raises(DUAError, match="line 1: the \"time\" is '01/02/2027'"):
        logged(tmp_path, ["hi"], time="01/02/2027")


@pytest.mark.parametrize(
    ("loop", "action", "outcome"),
    [
        (None, {"name": "utter_sorry"}, "refused"),
        ("order_form", {"name": "order_form"}, "answered"),
        ("order_form", {"name": "utter_sorry"}, "refused"),
        ("action_two_stage_fallback", {"name": "action_two_stage_fallback"}, "refused"),
        (None, {"name": "utter_reply_1", "policy": "DUAPolicy"}, "answered"),
    ],
)
def test_what_a_form_or_the_policy_takes_is_no_refusal(loop, action, outcome):
    user = {"event": "user", "text": "Jo", "parse_data": {"intent": {"name": "nlu_fallback"}}}
    events = [{"event": "active_loop", "name": loop}, user, {"event": "action", **action}]
    assert [exchange.outcome for exchange in exchanges_in(events)] == [outcome]


@pytest.mark.parametrize(
    ("language", "days", "heading"),
    [("en", 3, "Messages a day"), ("zh", 3, "每天的消息"), ("en", 400, "Messages in each 7 days")],
)
def test_the_page_is_in_the_bots_language_and_keeps_text_as_text(tmp_path, language, days, heading):
    text, start = "<script>alert(1)</script> football", datetime(2027, 3, 1, 12).timestamp()
    talks = [refused(text, time=start + day * 86400) for day in (0, days)]
    write_review_page(path := tmp_path / "a.html", *review(talks, language), bot_in(language))
    page = path.read_text(encoding="utf-8")
    assert heading in page and page.count('<rect class="refused"') == 2
    assert "&lt;script&gt;" in page and "<script" not in page
