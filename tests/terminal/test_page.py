import pytest

from pi_app.render.text import cells
from tests.terminal.looking import shown
from tests.tv.scenes import SCRIPTS, scene


@pytest.mark.parametrize(("columns", "rows"), [(78, 24), (38, 20)])
def test_every_screen_fits_and_keeps_its_prompt(columns, rows):
    for name in SCRIPTS:
        lines = shown(scene(name), columns, rows)
        assert len(lines) <= rows and max(map(cells.width, lines)) <= columns
        assert (scene(name).get("picture") or scene(name))["prompt"].split()[-1] in " ".join(lines)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("menu-typing", "[Annabel_]"),
        ("fault", "There is no sound"),
    ],
)
def test_the_menu_and_a_fault_are_there(name, text):
    assert text in "\n".join(shown(scene(name)))


AT_HOME = "do home; do home join 1 Ann; do home join 3 Bob; do home join 3 Cat; do home child Cat"
BEGUN = f"{AT_HOME}; do home pick; do home pick weakest-link; do home pick box"


@pytest.mark.parametrize(
    ("script", "texts"),
    [
        (AT_HOME, ["QUIZRING", "3 Bob, Cat (a child)", "[2/4] Join", "[L 1/2/3/4] Spell a name"]),
        (f"{AT_HOME}; do home pick; tap podium1", ["▸ Kneipenquiz", "Ann, Bob, Cat"]),
        (f"{AT_HOME}; hold podium2 2.7; do choose text De", ["[De_]", "Rub out"]),
        (
            f"{AT_HOME}; do home pick; do home pick; do home pick options",
            ["▸ Questions", "Rounds  10", "[1/2/3/4] Next", "[Space] Pick"],
        ),
        (BEGUN, ["How to play", "[H your number] I got it wrong", "3 Bob"]),
        (
            f"{BEGUN}; do start; do right",
            ["▸ 3 Bob", "Bob: [3] Right   [H 3] Wrong   [D 3] Bank", "[T] Undo: "],
        ),
        (f"{BEGUN}; do start; down podium1; wait 0.3", ["██████░░░░░░ Wrong"]),
        (f"connect buzz; wait 3; {BEGUN}; do start", ["Ann: [1] Right   [H 1] Wrong"]),
        ("game kneipenquiz; do start; do finish" + "; do right" * 5, ["✓ ✓ ✓ ✓ ✓", "Round 1: 5 of 5 right"]),
    ],
)
def test_home_the_lesson_and_the_presses_that_matter(sitting, script, texts):
    page = "\n".join(shown(sitting.play(script)))
    assert [text for text in texts if text not in page] == [], page


def test_a_name_cannot_send_the_terminal_codes():
    assert cells.encoded([("Ann\x1b[2J\x9b\u202e\n", cells.PLAIN)], 40) == "Ann[2J"
