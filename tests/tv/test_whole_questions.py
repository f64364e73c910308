"""A question that is dealt is shown whole, up to the limits at which the dealer stops."""

from itertools import cycle

import pytest

from pi_app.api.shelf import MOST_ANSWER, MOST_ASKED, MOST_PROMPT, length
from pi_app.games.kneipenquiz.rules.dealing import SHORT
from pi_app.questions.card import Card
from pi_app.questions.store import import_cards
from pi_app.render.tv.toolkit import fonts
from tests.tv.looking import cut_texts, words

TWO = "players=Ann,Bob questions=long"
SCRIPTS = {
    "round": "game weakest-link players=Ann,Bob,Cat questions=long; do start; do right; do answer",
    "final": f"game weakest-link {TWO} rounds=1; do start; wait 125; do final; do answer",
    "buzzer": "game buzzer players=Ann,Bob questions=long; tap timer",
    "card": "game kneipenquiz players=Ann,Bob tiles=house questions=long; tap timer",
    "marking": f"game kneipenquiz {TWO} tiles=house; tap timer; do write 1 Rome; do finish",
    "blockage": f"game brand-quest {TWO} board=house; do set status Ann blockage; do quiz",
}


def prose(letters, start):
    supply, text = (
        cycle(["of", "these", "Mediterranean", "harbours", "was", "home", "to", "the", "most", "famous"]),
        start,
    )
    while len(text) < letters:
        text += f" {next(supply)}"
    return text[: letters - 1] + "?"


def card(number, total, option):
    options = [prose(option, f"{name}{number}") for name in "WXYZ"] if option else []
    text = prose(total - length("", options), f"Which {number} of these" if option else f"Name {number}")
    return Card(text, options[0] if option else prose(MOST_ANSWER, "Answer"), tuple(options[1:]))


def show(sitting, screen, cards):
    prompt = Card(prose(MOST_PROMPT, "What"), "", kind="prompt")
    import_cards(sitting.state_dir / "packs", "long", [*cards, prompt])
    return sitting.play(SCRIPTS[screen])


@pytest.mark.parametrize("option", [0, 12, 60])
@pytest.mark.parametrize("screen", SCRIPTS)
def test_the_longest_question_is_not_cut(sitting, screen, option):
    view = show(sitting, screen, [card(n, MOST_ASKED, option) for n in range(3)])
    assert any(text.startswith(("Which", "Name")) for text in words(view))
    assert cut_texts(view) == []


def test_a_card_of_one_long_question_and_three_nearly_long_is_not_cut(sitting):
    cards = [card(n, total, 20) for n, total in enumerate([MOST_ASKED, MOST_ASKED, SHORT, SHORT, SHORT])]
    view = show(sitting, "card", cards)
    assert all(line["text"] for line in view["board"]["card"])
    assert cut_texts(view) == []


def test_a_question_past_the_limit_is_never_dealt(sitting):
    show(sitting, "round", [card(1, MOST_ASKED + 1, 12), card(2, 99, 0), card(3, 99, 0)])
    assert {len(sitting.board("do right")["question"]["text"]) for _ in range(6)} == {99}


def test_hebrew_keeps_its_number_and_brackets_and_ends_on_the_left():
    assert fonts._in_reading_order("אב (גד) 2024?") == "?2024 (דג) בא"
