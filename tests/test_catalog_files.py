import csv
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rasa.core.nlg.interpolator import interpolate

from rasa_dua.data import catalog as catalogs
from rasa_dua.data import templates
from rasa_dua.data.catalog import Catalog, read_catalog
from rasa_dua.errors import DUAError
from rasa_dua.persistence import storage

AWKWARD = st.text('ab0[]{}"\\ \n£', max_size=8)


def read(folder, *contents, questions=()):
    paths = [folder / f"{number}.csv" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_text(content, encoding="utf-8")
    return read_catalog(paths, questions)


def priced(*prices):
    names = [f"Nova {number}" for number in range(len(prices))]
    return Catalog({"name": names, "price": [*prices]}, ["name"], names)


def test_files_with_different_columns_make_one_catalog(tmp_path):
    catalog = read(
        tmp_path, "Stock list\n Name ;Price\nNova;007.50\n", "名称\t别名\n杏仁\t扁桃仁、巴旦木\n"
    )
    storage.write(catalog, tmp_path / "saved")
    catalog = storage.read(tmp_path / "saved", "")
    assert catalog.columns["price"] == ["007.50", ""]
    assert catalog.names(1) == ["杏仁", "扁桃仁", "巴旦木"]
    assert [*map(catalog.item_of, ["NOVA", "巴旦木", "Atlas", None])] == [0, 1, None, None]


def test_a_workbook_gives_values_as_they_show(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["name", "price"])
    book.active.append([1760, 4.5])
    book.active["B2"].number_format = "0.00"
    book.save(tmp_path / "a.xlsx")
    assert read_catalog([tmp_path / "a.xlsx"]).columns == {"name": ["1760"], "price": ["4.50"]}


def test_a_column_that_questions_use_tells_names_apart(tmp_path):
    content = "name,model\nNova,N1\nnova,N2\nAtlas,A1\n"
    catalog = read(tmp_path, content, questions=["Is the {Model} in stock?"])
    assert catalog.labels == ["Nova (N1)", "nova (N2)", "Atlas"]
    assert [*map(catalog.item_of, ["nova (N2)", "n1", "Nova"])] == [1, 0, None]
    with pytest.raises(DUAError, match=r"line 3: 'nova' is also the name at .*line 2"):
        read(tmp_path, content)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("product,price\nNova,1\n", "has no header"),
        ("name,price\n", "no rows"),
        ("name,price,Price\nNova,1,2\n", "line 1: two columns are `price`"),
        ("name,price\n,1\n", "line 2: there is no name"),
        ("name,price\nNova,1,000\n", "line 2: there are more cells"),
        ("name,price\nNova,#REF!\n", "line 2: a cell is the error"),
        ("name\n" + "a" * 201, "line 2: the name has over 200"),
        ("name\na\nb\nc\n", "line 4: a catalog holds at most 2 items"),
    ],
)
def test_errors_give_the_file_and_the_cause(tmp_path, monkeypatch, content, message):
    monkeypatch.setattr(catalogs, "MAX_ITEMS", 2)
    with pytest.raises(DUAError, match=rf"0\.csv.*{message}"):
        read(tmp_path, content)


@given(prices=st.lists(AWKWARD.map(str.strip), min_size=1), separator=st.sampled_from(",;\t"))
def test_values_stay_text(tmp_path_factory, prices, separator):
    path, columns = tmp_path_factory.mktemp("catalog") / "a.csv", priced(*prices).columns
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [[*columns], *zip(*columns.values(), strict=True)]
        csv.writer(file, delimiter=separator).writerows(rows)
    assert read_catalog([path]).columns == columns


def test_a_blank_cell_means_no_answer():
    catalog, response = priced("5", ""), {"text": "Yes", "custom": {"tags": ["{Price}"]}}
    assert templates.columns_in(response, catalog) == ["price"]
    assert templates.columns_in({"text": "{{price}} {user}"}, catalog) == []
    assert templates.items_for(response, catalog).tolist() == [True, False]
    assert not templates.can_fill("£{price}", catalog, 1)


def test_a_column_of_model_numbers_names_items(tmp_path):
    catalog = read(
        tmp_path, "name,ref,rating,photo\nStove,ST-10,IP67,a1.png\nLamp,L200,IP67,a2.png"
    )
    assert (catalog.naming_columns, catalog.item_of("st-10")) == (["name", "ref"], 0)


def test_the_report_lists_each_sheet(tmp_path):
    book, lines = openpyxl.Workbook(), []
    book.active.append(["Name", "Price"])
    book.active.append(["Nova", "5"])
    book.create_sheet("Notes").append(["Ask Sam"])
    book.create_sheet("Old").sheet_state = "hidden"
    book.save(tmp_path / "shop.xlsx")
    read_catalog([tmp_path / "shop.xlsx"], report=lines.append)
    assert [line.partition(", sheet ")[2] for line in lines] == [
        "'Sheet': read 1 catalog row; columns Name, Price.",
        "'Notes': skipped, as it has no `name` column.",
        "'Old': skipped, as it is hidden.",
    ]


def test_braces_that_nearly_spell_a_column_are_an_error():
    templates.check_braces("{name} {order} {names} {}", priced("5"), "here", slots=["names"])
    with pytest.raises(DUAError, match=r"here: .* \{pirce\}\. Did you mean \{price\}"):
        templates.check_braces("£{pirce}", priced("5"), "here")


@given(AWKWARD, AWKWARD, AWKWARD)
def test_a_sheets_answer_comes_through_rasa_as_it_was_written(before, price, after):
    catalog, text = priced(price), f"{before}{{price}}{after}"
    response = {"text": templates.as_response_template(text, catalog)}
    said = interpolate(templates.fill_response(response, catalog, 0), {"a": "a slot"})
    assert said["text"] == templates.fill_text(text, catalog, 0) == before + price + after


@pytest.mark.parametrize("payload", ['/buy{{"p": "{price}"}}', '/buy{"p": "{price}"}'])
@given(price=AWKWARD)
def test_a_buttons_payload_stays_json(payload, price):
    response = {"buttons": [{"title": "Buy {name}", "payload": payload}], "image": "{name}.png"}
    said = interpolate(templates.fill_response(response, priced(price), 0), {"a": "a slot"})
    assert (said["image"], said["buttons"][0]["title"]) == ("Nova 0.png", "Buy Nova 0")
    assert json.loads(said["buttons"][0]["payload"].removeprefix("/buy")) == {"p": price}


@pytest.mark.parametrize(("price", "said"), [("5", "5"), ("{user}", "｛user｝")])
def test_slots_are_filled_beside_values_and_never_in_them(price, said):
    response = templates.fill_response({"text": "{user}: {price}"}, priced(price), 0)
    assert interpolate(response, {"user": "Ann"}) == {"text": f"Ann: {said}"}
