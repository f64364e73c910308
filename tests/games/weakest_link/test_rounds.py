from contextlib import closing

from pi_app.api.shelf import Selection
from tests.sitting import Sitting, column, player

REVEAL_ALL = "wait 125; do reveal Ann; do reveal Bob; do reveal Cat"


def test_the_chain_climbs_and_the_eighth_right_banks_itself_for_nobody(sitting):
    sitting.play("do start")
    assert [sitting.board("tap right")["chain"] for _ in range(8)] == [50, 100, 200, 300, 450, 600, 800, 0]
    board = sitting.board(who="host")
    assert (board["banked"], column(board, "banks"), column(board, "money")) == (1000, [0] * 3, [0] * 3)


def test_a_bank_keeps_the_turn_and_at_zero_does_nothing(sitting):
    board = sitting.board("do start; tap bank; tap right; tap bank; tap bank; tap wrong", "host")
    assert (board["banked"], board["turn"], column(board, "banks")) == (50, "Cat", [0, 1, 0])


def test_marks_count_only_while_the_clock_is_running_or_paused(sitting):
    assert "running or paused" in sitting.refusal("right")
    assert sitting.board("do start; do pause; tap right")["chain"] == 50
    board = sitting.board("do resume; wait 125; tap right")
    assert (board["chain"], board["pot"]) == (0, 0)


def test_a_mark_sounds_and_looks_the_same_whichever_it_is(sitting):
    sitting.show()
    seen = [
        sitting.play(f"game weakest-link; do start; tap {mark}; tap wrong") for mark in ("right", "wrong")
    ]
    assert seen[0] == seen[1]


def test_a_seat_sees_only_its_own_chips(sitting):
    assert column(sitting.board("do start; do right; do right", "seat Bob"), "right") == [None, 1, None]


def test_a_restart_clears_the_round_and_the_pot_but_keeps_the_starter(sitting):
    sitting.play(f"tap podium2; do start; do right; do bank; {REVEAL_ALL}")
    view = sitting.play("hold timer 3", "host")
    board = view["board"]
    assert (view["phase"], board["turn"], board["pot"], board["strongest"]) == ("round", "Bob", 0, None)
    assert (column(board, "right"), board["has_money"], view["servos"]) == ([0] * 3, False, [False] * 4)


def test_a_rotating_reader_is_not_asked_or_voted_for_but_votes(sitting):
    sitting.play("game weakest-link players=Ann,Bob,Cat master=rotate; do start")
    assert [sitting.board("do right")["turn"] for _ in range(3)] == ["Cat", "Bob", "Cat"]
    sitting.play("wait 125")
    assert sitting.refusal("vote Bob Ann") == "Ann is reading this round"
    board = sitting.board(f"do vote Ann Cat; do vote Bob Cat; do vote Cat Bob; {REVEAL_ALL}")
    assert (board["strongest"], board["reader"], board["turn"]) == ("Bob", "Bob", "Cat")


def test_the_host_corrects_totals(sitting):
    board = sitting.board(
        "do start; wait 125; do set banked 300; do set tokens Bob 2; do set wrong Cat 4", "host"
    )
    assert (board["pot"], column(board, "tokens"), column(board, "wrong")) == (300, [0, 2, 0], [0, 0, 4])
    assert sitting.board("do set pot 75; do set rounds 3")["pot"] == 75
    assert "whole number" in sitting.refusal("set pot -1")
    assert "Give it as" in sitting.refusal("set tokens Ann")


def test_a_late_player_starts_level_and_one_who_sits_out_keeps_their_podium(sitting):
    board = sitting.board(
        "do set tokens Ann 2; do set tokens Bob 1; do set tokens Cat 3; do add Dan; do sit-out Ann"
    )
    assert (column(board, "name"), column(board, "tokens"), board["turn"]) == (
        ["Bob", "Cat", "Dan"],
        [1, 3, 1],
        "Bob",
    )
    assert player(sitting.board("do start; wait 125; tap podium4"), "Dan")["revealed"]
    assert column(sitting.board("do next; do sit-in Ann"), "name")[0] == "Ann"
    sitting.play("do sit-out Ann; do sit-out Bob")
    assert sitting.refusal("sit-out Cat") == "Too few would be left to play"


def test_an_entry_in_round_fifty_is_no_bigger_than_one_in_round_five(sitting):
    sitting.play("game weakest-link players=Ann,Bob,Cat rounds=100 seconds=1")
    sizes = []
    for _ in range(50):
        sitting.run("do start", "do right", "do bank", "wait 1", "do token Ann")
        sizes.append(len(sitting.table.match.entries[-1].before.state))
    assert sizes[49] - sizes[4] <= 3  # the round, the pot and the tokens each gain a digit


def test_with_no_phone_the_tv_shows_the_question_and_a_press_the_answer(sitting):
    assert sitting.board("game weakest-link questions=starter", "host")["question"] is None
    asked = sitting.board("do start", "host")["question"]
    assert sitting.board()["question"] == asked | {"answer": None}
    assert sitting.board("tap podium2")["question"] == asked
    board = sitting.board("tap podium1")
    assert (board["chain"], board["question"]["answer"]) == (50, None)
    assert board["question"]["text"] != asked["text"]
    assert sitting.board("do undo; unplug; do right")["question"] == board["question"]


def test_with_a_host_phone_the_question_is_there_alone(sitting):
    sitting.pair()
    sitting.play("game weakest-link questions=starter; do start")
    assert [bool(sitting.board(who=who)["question"]) for who in ("", "seat 'Player 1'", "host")] == [
        False,
        False,
        True,
    ]


def test_questions_do_not_repeat_across_evenings_and_undo_brings_a_skipped_one_back(sitting):
    asked = []
    for _ in range(3):
        sitting.play("unplug; game weakest-link questions=starter; do start")
        asked += [sitting.board("do wrong")["question"]["text"] for _ in range(20)]
    assert len(set(asked)) == 60
    left = sitting.table.factory.shelf.dealer.left(Selection(("starter",)))
    assert sitting.board("do skip")["question"]["text"] != asked[-1]
    assert sitting.board("do undo")["question"]["text"] == asked[-1]
    assert sitting.table.factory.shelf.dealer.left(Selection(("starter",))) == left - 1


def test_a_pack_too_short_for_the_match_is_said_to_be_before_it_starts(sitting):
    assert sitting.board("game weakest-link questions=starter")["warning"] is None
    assert "may need 2000" in sitting.board("game weakest-link questions=starter rounds=100")["warning"]


def test_when_the_reader_sits_out_the_next_one_reads(sitting):
    board = sitting.board("game weakest-link players=A,B,C,D master=rotate; do sit-out A")
    assert (board["reader"], board["turn"]) == ("B", "C")


def test_evenings_with_the_same_seed_still_get_fresh_questions(tmp_path):
    asked = set()
    for _ in range(4):
        with closing(Sitting(tmp_path, seed=1)) as sitting:
            asked.add(sitting.board("game weakest-link questions=starter; do start")["question"]["text"])
    assert len(asked) == 4
