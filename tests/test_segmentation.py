"""How a message is cut into the parts that may each be a question."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.ranking.segmentation import MAX_PARTS, segment
from rasa_dua.text import normalise


@pytest.mark.parametrize(
    ("message", "meant", "aside"),
    [
        ("hi! how much is it? thanks a lot", "how much is it?", ""),
        (
            "never mind the price, what does it weigh?",
            "what does it weigh?",
            "never mind the price",
        ),
        ("i don't want a refund just a swap", "just a swap", "i don't want a refund"),
        ("我不想注销会员只想暂停一下", "只想暂停一下", "我不想注销会员"),
        ("my card is not working, why?", "my card is not working, why?", ""),
        ("i don't want your emails. can you help?", "i don't want your emails. can you help?", ""),
        ("opening hours please", "opening hours", ""),
        ("yes please", "yes please", ""),
        ("yes, book it", "yes, book it", ""),
    ],
)
def test_greetings_and_what_is_set_aside_are_not_asked(message, meant, aside):
    whole = segment(message)
    assert (whole.text, whole.rest) == (meant, aside)


@pytest.mark.parametrize(
    ("message", "parts"),
    [
        ("is it red? does it fold?", ["is it red?", "does it fold?"]),
        ("what is the size and weight", ["what is the size", "what is the weight"]),
        ("when and where is it?", ["when", "where"]),
        ("1) do you deliver 2) do you wrap", ["do you deliver", "do you wrap"]),
        ("do you also sell hats?", []),
        ("价格和重量是多少", ["价格", "重量是多少"]),
    ],
)
def test_each_question_is_a_part(message, parts):
    assert [part.text for part in segment(message).parts] == parts


@given(
    st.lists(st.sampled_from(["ab", " ", ",", "? ", "。", "多", " and ", "not a ", "hi", "how"]))
)
def test_parts_are_few_and_lie_in_order_within_their_whole(pieces):
    for whole in segment(normalise("".join(pieces))).flattened():
        edges = [
            whole.span[0],
            *(edge for part in whole.parts for edge in part.span),
            whole.span[1],
        ]
        assert len(whole.parts) <= MAX_PARTS and edges == sorted(edges)
