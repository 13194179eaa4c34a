from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_dua.data.catalog import Catalog
from rasa_dua.items.names import NameFinder
from rasa_dua.persistence import storage

NAMES = [
    *("Nova", "Nova Pro", "Nova 2", "Nova 3", "Galaxy S24", "Galaxy S24+", "Pixel 8", "KB-20"),
    *("Atlas 30 Backpack", "Atlas 45 Backpack", "Summit 45 Tent", "Alpine Jacket", "Storm Jacket"),
    *("Express Delivery Box", "Austria", "Walnut", "Olive Oil", "Milk", "Battery", "Café Crème"),
    *("I Would Like", "Perfect", "Night", "Nights", "1760", "Salt & Pepper", "Al's Place", "C++"),
    *("杏仁", "碧根果", "中国国家博物馆", "鸟巢（国家体育场）", "星云2", "星云3", "किताब"),
    *("核桃", "核桃油", "每日坚果7日装", "每日坚果30日装", "Pecans", "Pistachios"),
    *("Trail Stove ST-10", "Trail Stove ST-100"),
]
TEXTS = ["How much is the {name}?", "What genre is {name}?", "How long does delivery take?"]
TEXTS += ["Can I return a jacket?", "The price is {price}.", "{name}多少钱", "坚果怎么保存"]
CATALOG = Catalog({"name": NAMES}, ["name"], NAMES)


@cache
def finder():
    return NameFinder.build(CATALOG, TEXTS)


def found(text, *recent):
    mentions = finder().find(text, [*map(NAMES.index, recent)])
    return [[NAMES[item] for item in mention.items] for mention in mentions]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("is the NOVA PRO in stock", "Nova Pro"),
        ("the nova's price", "Nova"),
        ("nova2 please", "Nova 2"),
        ("kb20", "KB-20"),
        ("ST-10", "Trail Stove ST-10"),
        ("how much is the st-100?", "Trail Stove ST-100"),
        ("give me a price for the Pixel 8", "Pixel 8"),
        ("what is the fee for the Pixel 8", "Pixel 8"),
        ("a battery for the Pixel 8", "Battery"),
        ("ＫＢ ２０多少钱", "KB-20"),
        ("the s24+?", "Galaxy S24+"),
        ("galaxy s24 plus", "Galaxy S24+"),
        ("galaxy s24", "Galaxy S24"),
        ("and the s24?", "Galaxy S24"),
        ("do you sell batteries", "Battery"),
        ("walnuts", "Walnut"),
        ("walnut price", "Walnut"),
        ("do you have milk", "Milk"),
        ("alpnie jaket", "Alpine Jacket"),
        ("is the alpine warm", "Alpine Jacket"),
        ("the atlas 45", "Atlas 45 Backpack"),
        ("the tent", "Summit 45 Tent"),
        ("cafe creme", "Café Crème"),
        ("salt and pepper", "Salt & Pepper"),
        ("How about I Would Like by Zara?", "I Would Like"),
        ("what genre is perfect", "Perfect"),
        ("Play Nights.", "Nights"),
        ("Try 1760 in town", "1760"),
        ("碧跟果多少錢", "碧根果"),
        ("杏仁贵吗", "杏仁"),
        ("核桃有卖的吗", "核桃"),
        ("核桃邮寄吗", "核桃"),
        ("核桃游多少钱", "核桃油"),
        ("國家博物館在哪", "中国国家博物馆"),
        ("鸟巢的门票", "鸟巢（国家体育场）"),
    ],
)
def test_names_are_found_as_people_type_them(text, name):
    assert found(text) == [[name]]


@pytest.mark.parametrize(
    "text",
    [
        *("How much is the Nova 4?", "nova max", "the pixel 9", "pixel 8 pro", "galaxy s25"),
        *("s25", "ST-11", "kb21", "kb200", "Pixel 8+", "Do you ship to Australia?", "walnut oil"),
        *("杏仁露多少钱", "星云4多少钱", "the atlas 50"),
        *("do you have a case for the Pixel 8?", "how much is the rain cover for my atlas 30"),
    ],
)
def test_a_near_name_is_no_item(text):
    assert found(text) == [[]]


@pytest.mark.parametrize(
    "text",
    ["I would like to hear it", "Perfect, thanks", "how much is the delivery", "I need 45", ""],
)
def test_everyday_words_are_no_names(text):
    assert found(text) == found(text, "Atlas 30 Backpack") == []


def test_an_ambiguous_name_is_settled_by_the_conversation():
    assert found("is the jacket warm?") == [["Alpine Jacket", "Storm Jacket"]]
    assert found("is the jacket warm?", "Storm Jacket", "Nova") == [["Storm Jacket"]]


def test_a_name_without_its_size_is_a_part_though_the_bot_uses_its_words():
    assert found("每日坚果多少钱") == [["每日坚果7日装", "每日坚果30日装"]]
    assert found("坚果多少钱") == []


def test_a_new_name_is_not_taken_for_the_item_in_hand():
    assert found("do you also sell pistachios?", "Pecans") == [["Pistachios"]]


def test_a_bare_number_is_a_sibling_of_the_latest_item():
    assert found("And the 45?", "Atlas 30 Backpack") == [["Atlas 45 Backpack"]]
    assert found("And the 50?", "Atlas 30 Backpack") == [[]]
    assert found("and the pro?", "Nova 2") == [["Nova Pro"]]
    assert found("那3呢", "星云2") == [["星云3"]]
    assert found("it takes about 3 days", "Nova 2") == []


def test_a_sibling_is_not_a_longer_name_that_holds_it():
    names = ["Nova", "Nova Pro Max", "Nova Pro", "Nova Pro Case", "Orbit Pro"]
    names += ["Atlas 30", "Atlas 45 Red", "Atlas 45 Dark Blue"]
    novas = NameFinder.build(Catalog({"name": names}, ["name"], names))
    assert [mention.items for mention in novas.find("and the Pro?", [0])] == [(2,)]
    assert [mention.items for mention in novas.find("and the 45?", [5])] == [(6, 7)]


def test_other_columns_name_items_and_tell_them_apart():
    columns = {"name": ["Parka"] * 2, "colour": ["red", "teal"], "aliases": ["", "anorak; cagoule"]}
    parkas = NameFinder.build(Catalog(columns, [*columns], ["Parka (red)", "Parka (teal)"]))
    for text, items in {"parka": (0, 1), "red parka": (0,), "parka in teal": (1,)}.items():
        assert [mention.items for mention in parkas.find(text)] == [items]
    assert parkas.find("a cagoule") == [(2, 9, (1,), True)]


@given(st.lists(st.sampled_from(NAMES), min_size=1, max_size=3, unique=True))
def test_every_name_is_found_where_it_stands(names):
    text = "".join(f"What genre is {name}? " for name in names)
    assert found(text) == [[name] for name in names]


@given(
    st.lists(st.sampled_from([*NAMES, "the", " ", "45", "+"]) | st.text(max_size=4)).map("".join),
    st.lists(st.integers(0, len(NAMES) - 1), max_size=2),
)
def test_mentions_lie_in_order_in_any_text(text, recent):
    bounds = [bound for mention in finder().find(text, recent) for bound in mention[:2]]
    assert [0, *bounds, len(text)] == sorted([0, *bounds, len(text)])


def test_a_saved_finder_finds_the_same(tmp_path):
    storage.write(finder(), tmp_path / "finder")
    text = "alpnie jacket or 碧跟果, with delivery"
    assert storage.read(tmp_path / "finder", "").find(text) == finder().find(text) != []
