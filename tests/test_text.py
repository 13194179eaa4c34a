from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.text import MAX_CHARACTERS, normalise, tokens, words


def test_case_and_full_width_forms_do_not_matter():
    assert normalise("ＨＯＷ　Ｍｕｃｈ？ １２") == normalise("how  much? 12") == "how much? 12"


def test_chinese_and_english_mix_with_or_without_spaces():
    assert normalise("怎么安装 shop app") == normalise("怎么安装shop app")
    assert words(normalise("怎么安装Shop apps？")) == ["怎么", "安装", "shop", "app"]


def test_a_huge_message_is_cut():
    assert len(normalise("ﷺ" * 1_000_000)) == MAX_CHARACTERS


@given(st.text(st.characters() | st.sampled_from("核桃多少钱 ab\ud800")))
def test_tokens_lie_in_order_within_the_text(raw):
    text = normalise(raw)
    text.encode()  # no lone surrogate is left for a tokenizer to choke on
    edges = [edge for token in tokens(text) for edge in token[1:]]
    assert edges == sorted(edges)
    assert all(start < end and " " not in text[start:end] for _, start, end in tokens(text))
