"""Columns are told by what is in them, however the file is laid out."""

import csv
import io
import json
import random

import pytest

from pi_app.questions.readers.entry import Ambiguous

QUIZ = [
    ("Które zwierzę ma trąbę?", "Słoń", ("Żyrafa", "Borsuk", "Wydra")),
    ("Stolicą Węgier jest:", "Budapeszt", ("Wiedeń", "Bratysława", "Zagrzeb")),
    ("Która planeta ma największe pierścienie?", "Saturn", ("Jowisz", "Neptun", "Wenus")),
    ("Jak nazywa się młode owcy?", "Jagnię", ("Cielę", "Źrebię", "Prosię")),
    ("Który metal jest ciekły w pokoju?", "Rtęć", ("Ołów", "Cyna", "Miedź")),
    ("Z czego pszczoły budują plastry?", "Z wosku", ("Z gliny", "Z pyłku", "Z żywicy")),
    ("Ile nóg ma pająk?", "Osiem", ("Sześć", "Cztery", "Dziesięć")),
    ("Która rzeka płynie przez Kair?", "Nil", ("Kongo", "Niger", "Eufrat")),
]
WANTED = [(question, answer, set(wrong)) for question, answer, wrong in QUIZ]
KEYS = {
    "text": lambda place, answer: answer,
    "letter": lambda place, answer: "ABCD"[place],
    "from 0": lambda place, answer: str(place),
    "from 1": lambda place, answer: str(place + 1),
}


def _parts(key):
    for number, ((question, answer, wrong), place) in enumerate(
        zip(QUIZ, (2, 0, 3, 1, 3, 0, 2, 1), strict=True)
    ):
        yield {
            "nr": str(number + 1),
            "temat": ("Przyroda", "Świat")[number % 2],
            "pytanie": question,
            "warianty": [*wrong[:place], answer, *wrong[place:]],
            "klucz": KEYS[key](place, answer),
        }


def _cells(part, order):
    return [cell for name in order for cell in (part[name] if name == "warianty" else [part[name]])]


def _sheet(parts, order, has_headings=False):
    text = io.StringIO()
    headings = {name: name for name in order} | {"warianty": ["w1", "w2", "w3", "w4"]}
    csv.writer(text, delimiter=";").writerows(_cells(p, order) for p in [headings] * has_headings + parts)
    return text.getvalue()


LAYOUTS = {
    "sheet": _sheet,
    "sheet with foreign headings": lambda parts, order: _sheet(parts, order, True),
    "choices in one cell": lambda parts, order: "\n".join(
        "\t".join("|".join(p[name]) if name == "warianty" else p[name] for name in order) for p in parts
    ),
    "own separator": lambda parts, order: "\n".join("#".join(_cells(part, order)) for part in parts),
    "objects": lambda parts, order: json.dumps({"lista": [{n: part[n] for n in order} for part in parts]}),
    "lines": lambda parts, order: "\n".join("\n".join(_cells(part, order)) for part in parts),
}


def _found(reading):
    return [(card.question, card.answer, set(card.wrong)) for card in reading.cards]


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_order_of_columns_is_read_with_no_hint(read, layout, key):
    dice = random.Random(layout + key)
    for _ in range(4):
        order = ["pytanie", *dice.sample(["warianty", "klucz"], 2)]
        order = dice.sample(["nr", "temat"], dice.randrange(3)) + order
        reading = read(LAYOUTS[layout](list(_parts(key)), order))
        assert (_found(reading), reading.skipped) == (WANTED, []), order


@pytest.mark.parametrize("layout", LAYOUTS)
def test_with_nothing_to_name_the_right_choice_the_rows_are_shown(read, layout):
    with pytest.raises(Ambiguous) as doubt:
        read(LAYOUTS[layout](list(_parts("text")), ["pytanie", "warianty"]))
    assert QUIZ[0][0] in [cell for row in doubt.value.rows for cell in row]


def test_rising_levels_are_not_taken_for_the_right_choice(read):
    parts = [part | {"klucz": str(at // 2 + 1)} for at, part in enumerate(_parts("text"))]
    with pytest.raises(Ambiguous):
        read(_sheet(parts, ["pytanie", "warianty", "klucz"]))


def test_a_block_with_a_line_missing_costs_no_other(read):
    lines = LAYOUTS["lines"](list(_parts("letter")), ["pytanie", "warianty", "klucz"]).split("\n")
    del lines[6 * 6 + 2]
    reading = read("\n".join(lines))
    assert _found(reading) == WANTED[:6] + WANTED[7:]
    assert len(reading.skipped) == 5


def test_questions_as_keys_with_the_answers_that_count(pairs):
    text = "AUTHOR: Somebody\nWho hums?:\n- Bee\n- Bumblebee\n"
    text += "Name the largest ocean.:\n- Pacific\nLegs of an ant?:\n- 6\n"
    assert pairs(text, "list.yaml") == [
        ("Who hums?", "Bee / Bumblebee"),
        ("Name the largest ocean.", "Pacific"),
        ("Legs of an ant?", "6"),
    ]


def test_html_becomes_text_unless_it_is_what_is_asked_about(pairs):
    rows = [
        "Who <b>hums</b>?\tWho hums?<hr id=answer>The<br>bee",
        "Which HTML tag ends bold?\t</b>",
        "Is 1<2 and 3>2?\tYes",
    ]
    assert pairs("#separator:tab\n#html:true\n" + "\n".join(rows)) == [
        ("Who hums?", "The bee"),
        ("Which HTML tag ends bold?", "</b>"),
        ("Is 1<2 and 3>2?", "Yes"),
    ]


def test_a_list_cut_out_of_a_program(pairs):
    text = (
        "// mine\nconst quiz = [\n  { question: 'Who hums?', options: ['Ant', 'Bee'], answer: 'Bee' },\n];\n"
    )
    assert pairs(text, "quiz.js") == [("Who hums?", "Bee")]
