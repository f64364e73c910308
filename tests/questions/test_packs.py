"""The built-in packs, read as plain CSV so that a fault in our own readers cannot hide one in the data."""

import csv
import re
import unicodedata
from collections import Counter, defaultdict
from decimal import Decimal
from functools import cache
from itertools import combinations

import pytest

from pi_app.api.shelf import Question
from pi_app.questions.built_in import FOLDERS, built_in_cards, language_of
from pi_app.questions.card import FORMS
from pi_app.questions.fit import is_too_long
from pi_app.questions.marking import mark

BUILT_IN = list(FOLDERS)  # test_media.py has the pictures and tunes
# The fewest questions, those with choices, finals and prompts.
LEAST = {
    "starter": (1500, 1200, 20, 60),
    "starter-de": (1000, 1200, 20, 60),
    **{f"kids{suffix}": (300, 300, 20, 0) for suffix in ("", "-de")},
    **{f"pub{suffix}": (300, 60, 0, 0) for suffix in ("", "-de")},
    **{f"branding{suffix}": (60, 60, 0, 0) for suffix in ("", "-de")},
}
LEAST_IN_OTHERS = {
    "starter": (500, 500, 20, 40),
    "kids": (100, 100, 0, 0),
    "pub": (30, 0, 0, 0),
    "branding": (40, 40, 0, 0),
}
FILES = [f"{pack}/{path.name}" for pack in FOLDERS for path in sorted(FOLDERS[pack].glob("*.csv"))]
QUIZZES = [name for name in FILES if "prompts" not in name]
PUBS = [name for name in FILES if name.startswith("pub")]

COLUMNS = ["question", "answer", "category", "difficulty"]
WRONG = ["wrong1", "wrong2", "wrong3"]
MARKING = ["shown", "accept", "ask", "retired"]
DIFFICULTIES = {"easy", "medium", "hard"}
FILLER = {"a", "an", "the", "of", "its"}


@cache
def every_row(name):
    pack, file_name = name.split("/")
    with (FOLDERS[pack] / file_name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, strict=True))


def rows(name):
    return [row for row in every_row(name) if not row.get("retired")]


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


def is_right(typed, question):
    return mark(question, typed) == "right"


def with_choices(pack):
    return [row for row in in_pack(pack) if row.get("wrong1")]


def choices(row):
    """The right one first."""
    return [row["shown"] or row["answer"], *(row[column] for column in WRONG)]


def asked(row):
    return row.get("question") or row["prompt"]


@pytest.mark.parametrize("pack", BUILT_IN)
def test_there_is_enough_for_many_evenings(pack):
    found = (
        in_pack(pack, "questions"),
        with_choices(pack),
        in_pack(pack, "finals"),
        in_pack(pack, "prompts"),
    )
    least = LEAST.get(pack) or LEAST_IN_OTHERS[pack.partition("-")[0]]
    assert all(len(rows) >= fewest for rows, fewest in zip(found, least, strict=True)), list(map(len, found))


@pytest.mark.parametrize("name", FILES)
def test_every_row_fills_every_column_tidily(name):
    assert b"\r" not in (FOLDERS[name.split("/")[0]] / name.split("/")[1]).read_bytes()
    filled = COLUMNS + ["form", "tolerance", "note"] * (name in PUBS) if name in QUIZZES else ["prompt"]
    more = (WRONG + MARKING) * (name in QUIZZES) + ["stack"] * ("questions" in name)
    for row in every_row(name):
        assert list(row) == filled + more, row
        assert all(cell == " ".join(cell.split()) for cell in row.values()), row
        assert all(row[column] for column in filled if column != "tolerance"), row
        assert re.fullmatch(r"main[012]\+?", row.get("stack", "main0")), row


@pytest.mark.parametrize("pack", [pack for pack in BUILT_IN if len(in_pack(pack)) > 100])
def test_no_subject_is_over_15_per_cent(pack):
    sizes = Counter(row["category"] for row in in_pack(pack, "questions"))
    assert max(sizes.values()) <= sizes.total() * 0.15, sizes


@pytest.mark.parametrize("pack", BUILT_IN)
def test_there_is_a_fair_share_of_each_difficulty_and_no_final_is_easy(pack):
    sizes = Counter(row["difficulty"] for row in in_pack(pack, "questions"))
    assert set(sizes) == DIFFICULTIES
    assert min(sizes.values()) >= sizes.total() / 10
    assert {row["difficulty"] for row in in_pack(pack, "finals")} <= {"medium", "hard"}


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
    cards = [placed.card for placed in built_in_cards(pack)]
    assert [card for card in cards if is_too_long(card) or len(card.note) > 130] == []


@pytest.mark.parametrize("name", PUBS)
def test_a_pub_question_can_be_marked_by_its_form(name):
    for row in rows(name):
        question = Question("", "", row["question"], row["answer"], [], row["form"], row["tolerance"])
        question.language = language_of(name.split("/")[0])
        assert row["form"] in FORMS and bool(row["tolerance"]) == (row["form"] == "estimate"), row
        assert is_right(row["answer"], question), row
        if row["form"] == "estimate":
            truth = Decimal(row["answer"].split()[0].replace(",", "."))
            tolerance = Decimal(row["tolerance"].replace(",", "."))
            point = "," if question.language != "en" else "."
            assert is_right(str(truth + tolerance).replace(".", point), question), row
            assert not is_right(str(truth + tolerance + 1).replace(".", point), question), row
        if row["form"] == "order":
            first, second, *rest = row["answer"].split(", ")
            assert not is_right(", ".join([second, first, *rest]), question), row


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


@pytest.mark.parametrize("pack", BUILT_IN)
def test_every_question_has_four_different_choices_or_is_marked_to_type(pack):
    for row in in_pack(pack, "questions") + in_pack(pack, "finals"):
        if row["ask"] == "type":
            assert not any(row[column] for column in WRONG), row
        else:
            assert row["ask"] in ("", "choices") and len(set(filter(None, choices(row)))) == 4, row
    if pack.startswith("kids"):
        assert sum(row["ask"] == "type" for row in in_pack(pack)) <= 3


def odd_one(feature):
    def guess(options):
        seen = [feature(option) for option in options]
        return [option for option in options if seen.count(feature(option)) == 1 and len(set(seen)) == 2]

    return guess


GUESSES = {
    "longest": lambda options: [option for option in options if len(option) == max(map(len, options))],
    "shortest": lambda options: [option for option in options if len(option) == min(map(len, options))],
    "words": odd_one(lambda option: len(option.split())),
    "digits": odd_one(lambda option: any(map(str.isdigit, option))),
    "capital": odd_one(lambda option: option[0].isupper()),
    "article": odd_one(
        lambda option: bool(
            re.match("(The|An?|Der|Die|Das|Eine?|L[ae]s?|Une?|El|Los|Una|O|Uma?) |L'", option)
        )
    ),
}


@pytest.mark.parametrize("pack", list(filter(with_choices, BUILT_IN)))
def test_a_player_who_knows_nothing_gains_nothing(pack):
    questions = [choices(row) for row in with_choices(pack)]
    for name, guess in GUESSES.items():
        picks = [(options[0], guess(options) or options) for options in questions]
        assert sum((right in picked) / len(picked) for right, picked in picks) < 0.32 * len(picks), name


@pytest.mark.parametrize("pack", BUILT_IN)
def test_the_marker_takes_the_shown_answer_and_no_wrong_choice(pack):
    """The marker is told of neither, so it has only the answer's forms to go by."""
    faults = []
    for row in in_pack(pack, "questions") + in_pack(pack, "finals"):
        accepted = list(filter(None, row["accept"].split("/")))
        question = Question("", "", "", row["answer"], accepted=accepted, language=language_of(pack))
        shown, *wrong = choices(row)
        faults += [(row["answer"], text) for text in wrong if is_right(text, question)]
        if not is_right(shown, question) or re.search(r"[()]|\w{3}/\w{3}", shown):
            faults.append((row["answer"], shown))
    assert not faults, str(faults)


@pytest.mark.parametrize("suffix", ["", "-de", "-es", "-fr", "-pt"])
def test_adults_and_children_are_not_asked_the_same_in_other_words(suffix):
    for_children = defaultdict(list)
    for row in with_choices(f"kids{suffix}"):
        for_children[words(choices(row)[0])].append(set(words(row["question"])))
    alike = [
        row["question"]
        for row in with_choices(f"starter{suffix}")
        for other in for_children[words(choices(row)[0])]
        if len(other & (own := set(words(row["question"])))) > 0.5 * len(other | own)
    ]
    assert alike == []
