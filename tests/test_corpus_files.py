"""Reading and building corpora."""

import json

import numpy as np
import pytest

from rasa_dua.data.corpora import read_corpus
from rasa_dua.data.pairs import read_pairs
from rasa_dua.data.word_vectors import read_word_vectors
from rasa_dua.errors import DUAError
from tests.commands import error_of, result_of
from tests.corpus import write_log

CLEAN = "1\thi\t在 吗\tyes\n0\thi\t在 吗\tno\n0\tbye\tok\n1\tbye\tsee you\n"


def content(path):
    corpus = read_corpus(path, is_test=True)
    return corpus.utterances.texts, *(a.tolist() for a in (corpus.contexts, corpus.labels))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "\n" + CLEAN.replace("\n", "\n\t\t\n"),
        "Pairs of May\nlabel\tturn\tturn\tresponse\n" + CLEAN.rstrip(),
        CLEAN.replace("ok\n", "ok\t\n").replace("you\n", "you\t\n"),
    ],
    ids=["BOM and CRLF", "blank rows", "title and header", "filled rows"],
)
def test_a_corpus_as_people_save_it_is_the_same(tmp_path, saved):
    (tmp_path / "clean").write_bytes(CLEAN.encode())
    (tmp_path / "saved").write_bytes(saved.encode())
    assert content(tmp_path / "saved") == content(tmp_path / "clean")


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (CLEAN.encode("gbk"), "line 1: this is not UTF-8. Save"),
        (CLEAN.encode("utf-16"), "line 1: this is not UTF-8. Save"),
        (f"{CLEAN}2\ta\tb\n".encode(), "line 5: the label is '2'"),
        (f"{CLEAN}1,a,b\n".encode(), "line 5: there are fewer than three columns"),
        (f"{CLEAN}1\ta\tb\n".encode(), "line 5: this context has 1 candidates, and most have 2"),
        (f"n/a\ta\tb\n{CLEAN}".encode(), "line 1: the label is 'n/a'"),
        (b"", "no right response"),
    ],
)
def test_a_bad_corpus_is_named_with_its_line(tmp_path, saved, message):
    (tmp_path / "pairs.tsv").write_bytes(saved)
    with pytest.raises(DUAError, match=f"pairs.tsv'.*{message}"):
        content(tmp_path / "pairs.tsv")


@pytest.mark.parametrize("padding", ["", "\t\t"])
@pytest.mark.parametrize(
    "pairs",
    [
        [(1, "a b", "yes"), (0, "a b", ""), (1, "c", "ok"), (0, "c", "no")],
        [(1, "a b", ""), (0, "a b", "no")],
        [(1, "a b", "yes"), (0, "a b", ""), (0, "a b", "")],
        [(1, "a", ""), (0, "a", "no")],
    ],
)
def test_an_empty_response_does_not_take_the_last_turn(tmp_path, pairs, padding):
    lines = ["\t".join([str(label), *turns.split(), reply]) for label, turns, reply in pairs]
    (tmp_path / "pairs").write_text("".join(f"{line}{padding}\n" for line in lines))
    read = [(p.is_right, p.context.split(), p.response) for p in read_pairs(tmp_path / "pairs")]
    assert read == [(label, turns.split(), reply) for label, turns, reply in pairs]


def test_successive_turns_in_a_padded_corpus_keep_their_responses(tmp_path):
    (tmp_path / "pairs").write_text("1\ta\tb\t\n1\ta\tb\tc\n")
    assert [pair.response for pair in read_pairs(tmp_path / "pairs")] == ["b", "c"]


@pytest.mark.parametrize("space", ["\u00a0", "\u3000", "\u2028"])
def test_a_word_of_a_vector_file_may_be_a_wide_space(tmp_path, space):
    (path := tmp_path / "vectors.txt").write_text(f"{space} 5 6\nwalnut 1 2\n{space} 3 4\n")
    np.testing.assert_equal(read_word_vectors(path, {"walnut"}), {"walnut": [1, 2]})


def test_glove_vectors_are_read_by_stem(tmp_path):
    path = tmp_path / "vectors.txt"
    path.write_text("3 2\nWalnuts 1 2\nwalnut 3 4\nother 5 6\n")
    np.testing.assert_equal(read_word_vectors(path, {"walnut"}), {"walnut": [1, 2]})
    path.write_text("walnut 1 2\nother 5\n")
    with pytest.raises(DUAError, match="line 2"):
        read_word_vectors(path, {"walnut"})


@pytest.mark.parametrize("sampling", ["random", "bm25"])
def test_build_gives_each_bot_turn_different_wrong_responses(tmp_path, sampling):
    log, out = write_log(tmp_path / "log.jsonl", 60), tmp_path / "pairs.tsv"
    command = "corpus", "build", log, "--out", out, "--negatives", 9, "--sampling", sampling
    assert result_of(*command) == {"contexts": 120, "pairs": 1200}
    lists, right = read_corpus(out, is_test=True).lists()
    assert right.sum(1).tolist() == [1] * 120
    assert all(len(set(row)) == 10 for row in lists.candidates)
    assert "exists" in error_of(*command)


def test_bm25_finds_the_response_that_shares_the_contexts_keyword(tmp_path):
    talks = [["walnut\tcake?", "hold\non", "and then", "it is ready"], ["x", "walnut pie is out"]]
    talks += [[f"question {i}", f"reply {i}"] for i in range(30)]
    records = [
        {"turns": [{"speaker": ("user", "bot")[i % 2], "text": t} for i, t in enumerate(texts)]}
        for texts in talks
    ]
    (tmp_path / "log").write_text("\n".join(map(json.dumps, records)))
    result_of("corpus", "build", tmp_path / "log", "--out", tmp_path / "out", "--sampling", "bm25")
    lines = (tmp_path / "out").read_text().splitlines()
    assert lines[:2] == ["1\twalnut cake?\thold on", "0\twalnut cake?\twalnut pie is out"]
