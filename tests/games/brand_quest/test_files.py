import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pi_app.api.refusal import Refused
from pi_app.cli import main
from pi_app.games import brand_quest
from pi_app.games.brand_quest.rules.files.cards import Card, Effect, read_cards
from pi_app.games.brand_quest.rules.files.layout import read_layout

DATA = Path(brand_quest.__file__).with_name("data")
HOUSE = read_layout((DATA / "boards/house.txt").read_text())
SPACES = [str(space) for space in HOUSE.track]
PLAIN = "\n".join(SPACES)
CARD = "Question: Is #FFF white?\nRight: Yes\nWrong: No\nWrong: Never\nBonus: forward 2\nPenalty: inpi\n"


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.upper(),
        PLAIN.replace(" ", ""),
        PLAIN.replace(" ", " - ").replace("chance", "?"),
        PLAIN.replace("tax 50", "Tax: €50.00").replace("lab", "Creative Lab").replace("red", "Rot"),
        "; ".join(SPACES),
        "\n\n".join(f"{at}. {space}  # a note" for at, space in enumerate(SPACES, 1)),
        "No;Space;Value\n" + "\n".join(f'{at};"{s.replace(" ", ";")}";' for at, s in enumerate(SPACES)),
        f"Our board, 24.12.\n\x1b[32mPrices\x1b[0m = 175,200,225,250\n{PLAIN}",
    ],
    ids=range(8),
)
def test_a_board_reads_the_same_however_it_is_typed(text):
    assert read_layout(text) == HOUSE


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("# nothing", "No line begins with Start"),
        ("skill 50\nfree", "line 2: The first space is Start"),
        ("start\n\nstart", "line 3: The first space is Start"),
        ("start\nchanse", 'line 2: "chanse" is not a space'),
        ("start\nred 5", "line 2: red must be a whole number from 1 to 4"),
        ("start\nred 1\nRED1", "line 3: red 1 is given twice"),
        ("start\ntax", "line 2: Numbers after tax: 0. It takes 1"),
        ("start\ntax -50", "line 2: Numbers here are whole"),
        ("start\ntax 10%", "line 2: Numbers here are whole"),
        ("1 start\n3 free", "line 2: Space 2 comes next"),
        ("prices 1 2 3", "line 1: Numbers after prices: 3. It takes 4"),
        ("skill 1\nskill 2", "line 2: skill is given twice"),
        (PLAIN.replace("blue 3", "free"), "line 64: The board ends here without: blue 3"),
        (PLAIN + "\nfree" * 9, "line 73: A board has 72 spaces at most"),
    ],
    ids=range(14),
)
def test_a_mistake_in_a_board_names_its_line_and_cause(text, why):
    with pytest.raises(Refused, match=f"^{re.escape(why)}"):
        read_layout(text)


@pytest.mark.parametrize(
    "text",
    [
        CARD.replace(": ", "\t"),
        CARD.replace(": ", " = ").replace("Question", "1. QUESTION"),
        CARD.replace("Question", "Question 1").replace("\nWrong: Never", " | Never"),
        CARD.replace("forward 2", "Move forward 2 spaces").replace("inpi", "Go to INPI"),
        re.sub(r"(\w+): (.*)", r'"\1";"\2";;', f"Our cards\n# Ours\n{CARD}"),
    ],
    ids=range(5),
)
def test_a_card_reads_the_same_however_it_is_typed(text):
    assert read_cards(text) == [
        Card("Is #FFF white?", "Yes", ["No", "Never"], Effect("forward", 2), Effect("inpi"))
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "The file has no cards"),
        ("Right: Yes", "line 1: A card begins with its question"),
        (f"{CARD}The end", 'line 7: "The end" does not begin with'),
        (CARD + "Question: And?\nRight: So", "line 7: This card lacks: wrong, bonus, penalty"),
        (CARD + "Right: Maybe", "line 7: This card has right once too often"),
        (CARD.replace("Never", "yes"), 'line 4: "yes" is given twice'),
        (CARD.replace("Never", ""), "line 4: After wrong come 1 to 48 letters"),
        (CARD.replace("forward 2", "fly"), 'line 5: "fly" is not an effect'),
        (CARD.replace("forward 2", "forward 99"), "line 5: forward must be a whole number from 1 to 12"),
        (CARD * 61, "line 361: A file has 60 cards at most"),
    ],
    ids=range(10),
)
def test_a_mistake_in_a_card_names_its_line_and_cause(text, why):
    with pytest.raises(Refused, match=f"^{re.escape(why)}"):
        read_cards(text)


@given(st.integers(0, 80), st.text('ab 09\n\t\0"#:;,|-.?%€²٣ß', max_size=12))
def test_a_slip_of_any_kind_is_read_or_refused(at, slip):
    for read, text in ((read_layout, PLAIN), (read_cards, CARD)):
        try:
            assert read(text[:at] + slip + text[at:])
        except Refused as refusal:
            assert str(refusal).startswith(("line ", "No line begins", "The file has no"))


@pytest.mark.parametrize(("folder", "last"), [("boards", "64. chance"), ("cards", "lab, or pay 75")])
def test_the_shelf_command_checks_both_kinds(folder, last, capsys):
    assert main(["shelf", "check", folder, str(DATA / folder / "house.txt")]) == 0
    assert capsys.readouterr().out.rstrip().endswith(last)
