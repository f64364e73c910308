"""The built-in packs, read as plain CSV so that a fault in our own readers cannot hide one in the data."""

import csv
import re
import unicodedata
from collections import Counter, defaultdict
from decimal import Decimal
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from pi_app.api.shelf import Question
from pi_app.games.kneipenquiz.rules.suggestion import suggest
from pi_app.questions.built_in import BUILT_IN, built_in_cards
from pi_app.questions.card import FORMS
from pi_app.questions.fit import is_too_long

DATA = Path(__file__).parents[2] / "pi_app" / "questions" / "data"
LEAST = {"starter": 1500, "starter-de": 1000, "branding": 60, "branding-de": 60}
FILES = [str(path.relative_to(DATA)) for path in sorted(DATA.glob("*/*.csv"))]
QUIZZES = [name for name in FILES if "prompts" not in name]
BRANDINGS = [name for name in FILES if name.startswith("branding")]
PUBS = [name for name in FILES if name.startswith("pub")]

COLUMNS = ["question", "answer", "category", "difficulty"]
WRONG = ["wrong1", "wrong2", "wrong3"]
DIFFICULTIES = {"easy", "medium", "hard"}
FILLER = {"a", "an", "the", "of", "its"}


@cache
def rows(name):
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, strict=True))


@cache
def words(text):
    """The words that carry meaning, without case, accents or a plural s."""
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return tuple(
        word.removesuffix("s") if len(word) > 3 else word
        for word in re.findall(r"\w+", plain)
        if word not in FILLER
    )


def required(answer):
    return re.sub(r"\([^()]*\)", "", answer)


def gives_away(question, answer):
    return set(words(required(answer))) <= set(words(question))


def in_pack(pack, kind=""):
    return [row for name in FILES if name.startswith(f"{pack}/{kind}") for row in rows(name)]


def asked(row):
    return row.get("question") or row["prompt"]


@pytest.mark.parametrize("pack", BUILT_IN)
def test_there_is_enough_for_many_evenings(pack):
    assert len(in_pack(pack, "questions")) >= LEAST.get(pack, 300)
    if pack.startswith(("starter", "kids")):
        assert len(in_pack(pack, "finals")) >= 20
    if pack.startswith("starter"):
        assert len(in_pack(pack, "prompts")) >= 60


@pytest.mark.parametrize("name", FILES)
def test_every_row_fills_every_column_tidily(name):
    assert b"\r" not in (DATA / name).read_bytes()
    more = WRONG if name in BRANDINGS else ["form", "tolerance", "note"] * (name in PUBS)
    for row in rows(name):
        assert list(row) == (COLUMNS + more if name in QUIZZES else ["prompt"]), row
        assert all(cell == " ".join(cell.split()) for cell in row.values()), row
        assert all(cell for column, cell in row.items() if column != "tolerance"), row


@pytest.mark.parametrize("pack", [pack for pack in BUILT_IN if not pack.startswith("branding")])
def test_no_subject_is_over_15_per_cent(pack):
    sizes = Counter(row["category"] for row in in_pack(pack, "questions"))
    assert max(sizes.values()) <= sizes.total() * 0.15, sizes


@pytest.mark.parametrize("pack", BUILT_IN)
def test_there_is_a_fair_share_of_each_difficulty_and_finals_are_hard(pack):
    sizes = Counter(row["difficulty"] for row in in_pack(pack, "questions"))
    assert set(sizes) == DIFFICULTIES
    assert min(sizes.values()) >= sizes.total() / 10
    assert {row["difficulty"] for row in in_pack(pack, "finals")} <= {"hard"}


@pytest.mark.parametrize("pack", BUILT_IN)
def test_nothing_is_asked_twice_even_in_nearly_the_same_words(pack):
    assert [text for text, n in Counter(words(asked(row)) for row in in_pack(pack)).items() if n > 1] == []
    alike = defaultdict(list)
    for row in in_pack(pack, "questions") + in_pack(pack, "finals"):
        alike[words(required(row["answer"]))].append(set(words(row["question"])))
    pairs = (pair for same_answer in alike.values() for pair in combinations(same_answer, 2))
    assert [(one, other) for one, other in pairs if len(one & other) > 0.75 * len(one | other)] == []


@pytest.mark.parametrize("pack", BUILT_IN)
def test_every_card_fits_the_tv(pack):
    assert [card for _, card in built_in_cards(pack) if is_too_long(card) or len(card.note) > 130] == []


@pytest.mark.parametrize("name", PUBS)
def test_a_pub_question_can_be_marked_by_its_form(name):
    for row in rows(name):
        question = Question("", "", row["question"], row["answer"], [], row["form"], row["tolerance"])
        assert row["form"] in FORMS and bool(row["tolerance"]) == (row["form"] == "estimate"), row
        assert suggest(row["answer"], question), row
        if row["form"] == "estimate":
            truth = Decimal(row["answer"].split()[0].replace(",", "."))
            tolerance = Decimal(row["tolerance"].replace(",", "."))
            assert suggest(str(truth + tolerance), question), row
            assert not suggest(str(truth + tolerance + 1), question), row
        if row["form"] == "order":
            first, second, *rest = row["answer"].split(", ")
            assert not suggest(", ".join([second, first, *rest]), question), row


def test_a_give_away_is_spotted_but_an_optional_part_is_not_one():
    assert gives_away("Which café sells éclairs?", "(An) Eclair")
    assert not gives_away("Which canal reaches the Red Sea?", "(The) Suez (Canal)")


@pytest.mark.parametrize("name", QUIZZES)
def test_no_question_gives_its_answer_away(name):
    open_rows = [row for row in rows(name) if row.get("form") not in ("order", "odd", "estimate")]
    assert [row for row in open_rows if gives_away(row["question"], row["answer"])] == []


@pytest.mark.parametrize("name", sorted(set(FILES) - set(PUBS)))
def test_everything_asked_is_short_enough_to_read_against_the_clock(name):
    for row in rows(name):
        assert len(asked(row)) < 110 and asked(row).endswith("?"), row


@pytest.mark.parametrize("name", QUIZZES)
def test_answers_are_short_and_their_brackets_are_closed(name):
    for row in rows(name):
        assert len(row["answer"]) < 50 or name in PUBS, row
        assert not set("()") & set(required(row["answer"])), row


@pytest.mark.parametrize("name", BRANDINGS)
def test_a_branding_question_offers_four_different_short_options(name):
    for row in rows(name):
        options = [row[column] for column in ["answer", *WRONG]]
        assert len({words(option) for option in options}) == 4, row
        assert max(map(len, options)) < 40, row


@pytest.mark.parametrize("name", BRANDINGS)
def test_picking_the_longest_branding_option_is_no_way_to_win(name):
    pack = rows(name)
    longest = [row for row in pack if all(len(row["answer"]) > len(row[column]) for column in WRONG)]
    assert len(longest) <= len(pack) / 3
