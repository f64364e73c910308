"""`buttons=own` in each game."""

import pytest

from pi_app.games.kneipenquiz.rules.story import CHARACTERS
from tests.guest import REFERENCE_KIT, Guest, arriving
from tests.sitting import column, lit

LINK = "game weakest-link players=Ann,Bob,Cat buttons=own seconds=20"
PUB = "game kneipenquiz players=Ann,Bob buttons=own"
QUEST = "game brand-quest players=Ann,Bob buttons=own"
UNDO = "down podium1; down podium2; wait 1.6; up podium1; up podium2; wait 1.2"


def test_only_the_player_on_turn_marks_right_wrong_and_bank(sitting):
    sitting.board(f"{LINK}; tap timer; tap podium2; wait 0.5; tap podium1; wait 0.5")
    board = sitting.board("tap podium2; tap podium2; wait 0.5; hold podium2 0.7", "host")
    assert [column(board, key) for key in ("right", "wrong", "banks")] == [[1, 0, 0], [0, 1, 0], [0, 1, 0]]
    assert (board["banked"], board["turn"]) == (50, "Cat")


def test_two_taps_with_nothing_to_bank_are_no_right_answer(sitting):
    board = sitting.board(f"{LINK}; tap timer; tap podium1; tap podium1; wait 1")
    assert (board["chain"], board["turn"]) == (0, "Ann")


@pytest.mark.parametrize(
    ("gesture", "pot", "marks"),
    [
        ("tap podium2; tap podium2", 50, [0, 0, 1]),
        ("tap podium2", 0, [1, 0, 0]),
        ("hold podium2 0.7", 0, [0, 1, 0]),
        ("wait 0.1; tap podium2; tap podium2", 0, [0, 0, 0]),
    ],
)
def test_a_gesture_begun_before_zero_beats_the_buzzer(sitting, gesture, pot, marks):
    view = sitting.play(f"{LINK}; do start; do right; wait 19.95; {gesture}; wait 0.5", "host")
    bob = view["board"]["players"][1]
    assert (view["phase"], view["board"]["pot"], view["sounds"].count("end")) == ("vote", pot, 1)
    assert [bob["right"], bob["wrong"], bob["banks"]] == marks


@pytest.mark.parametrize("late", ["tap timer", "do pause", "tap right", "do right"])
def test_while_the_buzzer_waits_nothing_else_is_in_time(sitting, late):
    view = sitting.play(f"{LINK}; do start; wait 19.95; tap podium1; {late}; wait 0.5", "host")
    assert (view["phase"], column(view["board"], "right")) == ("vote", [1, 0, 0])


def test_a_mark_that_the_host_has_made_meanwhile_is_not_made_again(sitting):
    board = sitting.board(f"{LINK}; do start; tap podium1; do right; wait 1")
    assert (board["chain"], board["turn"]) == (50, "Bob")


def test_two_who_mark_at_the_same_moment_make_one_mark(sitting):
    sitting.board(f"{PUB}; do start; do finish; down podium1; down podium2; wait 0.1; up podium1; up podium2")
    assert sitting.board("wait 1")["marks"] == [True]


def test_two_podiums_held_undo_once_and_the_ring_and_the_tv_say_so(sitting):
    view = sitting.play(f"{LINK}; do start; do right; do right; down podium3; down podium1; wait 0.755")
    assert (view["gesture"]["label"], view["gesture"]["span_ms"]) == ("Undo: the mark for Bob", 1500)
    assert 11 <= lit(view) <= 13
    board = sitting.board("wait 6; up podium1; up podium3; wait 1")
    assert (board["chain"], board["turn"]) == (50, "Bob")


def test_undo_works_just_after_the_buzzer(sitting):
    view = sitting.play(f"{LINK}; do start; do right; wait 20.1; {UNDO}")
    assert (view["phase"], view["clock"]["state"], view["board"]["chain"]) == ("round", "paused", 0)


def test_two_at_a_podium_mark_in_turn_reveal_one_by_one_and_are_asked_who_takes_the_token(sitting):
    sitting.board(f"{LINK} podiums=1,1,2; do start; tap podium1; wait 0.5; hold podium1 0.7; wait 25")
    assert column(sitting.board("tap podium1"), "revealed") == [True, False, False]
    view = sitting.play("tap podium1; tap podium2; hold podium1 1.1; wait 1.1")
    assert view["choosing"]["choices"] == ["Ann: Take the token", "Bob: Take the token"]
    board = sitting.board("tap podium2; tap timer")
    assert (column(board, "tokens"), column(board, "wrong")) == ([0, 1, 0], [0, 1, 0])


def test_a_dealt_question_shows_its_answer_first(sitting):
    board = sitting.board(f"{LINK} questions=starter; do start; hold podium1 0.7")
    assert board["question"]["answer"] and board["turn"] == "Ann"
    assert sitting.board("tap podium1; wait 0.5")["chain"] == 50


def test_a_nervous_last_mark_swaps_no_tiles_of_the_next_round(sitting):
    sitting.board(f"{PUB} tiles=house; tap timer; wait 1.2; hold podium2 1.1; wait 1.2")
    after = sitting.board("tap podium1; " * 4 + "tap podium1")
    assert sitting.board("tap podium1") == after and sitting.show()["round"] == 2


TILES = ["A:1/3", "owl:2", "B:2/5", "C:0/2", "D:1/4"]


@pytest.mark.parametrize(("is_known", "most"), [(True, 21), (False, 37)])
def test_cardboard_tiles_are_entered_from_the_podiums(tmp_path, is_known, most):
    if is_known:
        (tmp_path / "tiles").mkdir()
        (tmp_path / "tiles/box.txt").write_text(" ".join(TILES * 6))
    with arriving(tmp_path) as guest:
        guest.begin("kneipenquiz", "box")
        guest.presses = 0
        guest.press("Enter the tiles")
        for figure, numbers in (tile.split(":") for tile in TILES):
            guest.choose("The owl" if figure == "owl" else f"{figure}: {CHARACTERS[figure]}")
            for label in [numbers] if is_known else numbers.split("/"):
                guest.choose(label)
        assert (guest.view["board"]["tiles"], guest.view["choosing"], guest.presses) == (TILES, None, most)


def test_the_table_gives_the_owls_result_in_one_press(sitting):
    sitting.board(f"{PUB}; do start;" + "do finish; do next;" * 5 + "wait 2.1")
    view = sitting.play("tap podium2")
    assert (view["board"]["result"], view["prompt"], view["sounds"]) == ("won", "The owl wins", ["win"])
    assert sitting.board(f"wait 1; {UNDO}; hold podium1 0.7")["result"] == "lost"


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["My own property", "Property 2"], lambda board: board["for_sale"]["number"] == 2),
        (["Somebody else's", "Bob"], lambda board: column(board, "cash") == [700, 900]),
        (["Chance"], lambda board: "Chance" in board["news"][-1]),
        (["Creative Lab"], lambda board: "token" in board["news"][-1]),
        (["INPI"], lambda board: column(board, "status") == ["inpi", "free"]),
        (["Client Blockage"], lambda board: column(board, "status") == ["blockage", "free"]),
    ],
)
def test_where_the_roller_landed_takes_seven_presses_at_most(sitting, labels, expected):
    sitting.board(f"{QUEST} bank=device; do set level Bob.3 1; do roll 2; tap podium2; wait 1.2")
    guest = Guest(sitting)
    assert guest.view["board"]["roller"] == "Ann"
    guest.press("I landed on…")
    for label in labels:
        guest.choose(label)
    assert expected(guest.view["board"]) and guest.presses <= 7 and not guest.view["choosing"]


def test_an_offer_is_its_players_own_and_only_the_host_can_pass_it(sitting):
    offer = f"{QUEST} bank=device; do roll 2; do land Ann.1"
    assert sitting.board(f"{offer}; tap timer; wait 1.2; tap podium2; hold podium2 1")["for_sale"]
    assert sitting.board("tap podium1")["players"][0]["levels"] == [1, 0, 0, 0]
    assert sitting.board(f"{offer}; hold podium1 0.7")["for_sale"] is None
    assert sitting.board(f"{offer}; do roll")["roller"] == "Bob"


def test_a_question_stays_up_until_it_is_answered(sitting):
    view = sitting.play(f"{QUEST}; do set status Ann blockage; tap podium1; tap podium1; wait 1.2; tap timer")
    assert (view["phase"], view["board"]["quiz"]["marks"]) == ("quiz", [])


def test_only_the_parts_that_a_table_has_are_offered(tmp_path):
    with arriving(tmp_path, REFERENCE_KIT) as guest:
        view = guest.sitting.play("game weakest-link players=A,B,C,D,E; do start; do right")
        assert {button for control in view["controls"] for button in control["buttons"]} == {"timer"}
