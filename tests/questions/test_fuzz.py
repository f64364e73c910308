"""Whatever is in a file, reading it gives showable questions or a plain refusal."""

import csv
import io
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pi_app.platform.errors import InputError
from tests.questions.test_xlsx import rewritten

HUMS = ("Who hums?", "Bee")
# Each with a question that is in it.
SAMPLES = {
    b'Title\nFrage;A;B;Richtig;Kategorie\n"Wer ""summt""?";Kuh;Biene;b;Tiere\nWie viel?;1;2;0;x\n': (
        'Wer "summt"?',
        "Biene",
    ),
    b"Who hums?,Bee\nWho moos?,Cow\n": HUMS,
    b"question,options,answer\nWho hums?,\"['Ant', 'Bee']\",2\n": HUMS,
    b"#Q Who hums?\n^ Bee\nA Ant\nB Bee\n\n#Q Who moos?\n^ Cow\n": HUMS,
    b'{"results":[{"question":"V2hvIGh1bXM/","correct_answer":"QmVl","incorrect_answers":["QW50"]}]}': HUMS,
}
SPLINTERS = [bytes([byte]) for byte in b'",;\t\n\r\0\xff\xc3[]{}<>&#^\\09e.-'] + [
    b"&#0;",
    b"\\ud800",
    b"\xc2\xb2",
]
KEYS = [
    "question",
    "text",
    "answer",
    "answers",
    "options",
    "correct",
    "wrong",
    "a",
    "b",
    "id",
    "kind",
    "Why?",
]
ROUNDS = 150
# The samples are so short that most damage hits the question itself.
SOME = 0.05


def check(read, content):
    """The questions and answers that were read: none if the file was refused."""
    try:
        cards = read(content).cards
    except InputError as refusal:
        assert str(refusal).strip()
        return []
    for card in cards:
        assert card.question and (card.answer or card.kind == "prompt")
        for text in (card.question, card.answer, *card.wrong):
            assert text == " ".join(text.encode().decode().split())
    return [card[:2] for card in cards]


def share_that_survives(read, files, pair):
    return sum(pair in check(read, file) for file in files) / len(files)


def damaged(data, dice):
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(data) + 1)
        data = data[:at] + dice.choice([b"", *SPLINTERS]) + data[at + dice.choice([0, 0, 1, 5]) :]
    return data


@pytest.mark.parametrize(("sample", "pair"), SAMPLES.items(), ids=["csv", "bare", "list", "trivia", "json"])
def test_damaged_text_files(read, sample, pair):
    dice = random.Random(1)
    assert pair in check(read, sample)
    assert share_that_survives(read, [damaged(sample, dice) for _ in range(ROUNDS)], pair) > SOME


@pytest.mark.parametrize("row", [b"%s?,%s\n", b"%s?\t%s\n", b"#Q %s?\n^ %s\n\n"])
def test_damage_to_one_question_costs_no_other(read, row):
    dice = random.Random(4)
    pairs = [(f"Who lives at number {number}?", f"Neighbour {number}") for number in range(12)]
    rows = [row % (question[:-1].encode(), answer.encode()) for question, answer in pairs]
    for _ in range(ROUNDS // 3):
        found = check(read, b"".join([*rows[:6], damaged(rows[6], dice), b"\n", *rows[7:]]))
        assert set(found) >= {*pairs[:6], *pairs[7:]}


def test_damaged_workbooks(read, workbook):
    dice = random.Random(2)
    data = workbook(
        quiz=[["Question", "Answer"], ["When?", (25000, "d.m.yyyy")], ["How much?", (0.5, "0.0%")]]
    )
    pair = ("How much?", "50.0%")
    assert pair in check(read, data)
    for _ in range(ROUNDS // 2):
        found = check(read, damaged(data, dice))
        assert not found or pair in found
        check(read, rewritten(data, lambda xml: damaged(xml, dice)))


def test_json_of_any_shape(read):
    dice = random.Random(3)

    def value(depth):
        shape = dice.randrange(4) if depth else 0
        if shape == 0:
            return dice.choice([None, True, False, 0, 1, 2.5, "", "a", "Who hums?", "Bee", "1,2", "\ud800"])
        if shape == 1:
            return [value(dice.randrange(depth)) for _ in range(dice.randrange(4))]
        return {key: value(dice.randrange(depth)) for key in dice.sample(KEYS, dice.randrange(6))}

    good, kept = {"question": "Who hums?", "answer": "Bee"}, 0
    for _ in range(ROUNDS * 3):
        check(read, json.dumps([value(4)]))
        kept += HUMS in check(read, json.dumps([good, value(3)]))
    assert kept / (ROUNDS * 3) > 0.9


WORDS = st.text("ab ü\"',;|\t\n\\", min_size=1, max_size=12).filter(str.strip)


@settings(max_examples=100)
@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_is_read_back(pairs, rows, delimiter):
    rows = [(f"{question}?", answer) for question, answer in rows]
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("Question", "Answer"), *rows])
    assert pairs(file.getvalue()) == [tuple(" ".join(cell.split()) for cell in row) for row in rows]
