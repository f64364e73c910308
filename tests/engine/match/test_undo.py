import pytest

from pi_app.engine.match import match
from tests.sitting import column


@pytest.fixture
def sitting(sitting):
    sitting.run("game weakest-link players=Ann,Bob,Cat rounds=2")
    return sitting


def clock(view):
    return view["clock"]["state"], view["clock"]["remaining_ms"]


def test_a_mark_undone_after_the_buzzer_brings_back_its_clock_and_redo_the_buzzer(sitting):
    view = sitting.play("do start; wait 30; do right; do bank; wait 100; do undo")
    assert (view["phase"], clock(view), view["board"]["pot"]) == ("round", ("paused", 90_000), 0)
    view = sitting.play("do redo")
    assert (view["phase"], clock(view), view["board"]["pot"]) == ("vote", ("ended", 0), 50)


def test_undoing_the_choice_of_starter_leaves_the_clock_running(sitting):
    view = sitting.play("tap podium3; do start; wait 5; do undo")
    assert (view["board"]["turn"], clock(view)) == ("Ann", ("running", 115_000))


def test_a_restart_can_be_undone(sitting):
    view = sitting.play("do start; do right; wait 20; hold timer 3; tap undo")
    assert (view["board"]["chain"], clock(view)) == (50, ("paused", 100_000))


def test_redo_never_starts_a_clock(sitting):
    view = sitting.play("do start; wait 125; tap timer; wait 9.9; do undo")
    assert (view["round"], view["phase"]) == (1, "vote")
    view = sitting.play("do redo")
    assert (view["round"], clock(view)) == (2, ("paused", 110_000))


@pytest.mark.parametrize(
    "script",
    [
        "do start; do right; do undo; do wrong",
        "tap podium2; do undo; do start",
        "do start; do right; do undo; wait 121",
    ],
)
def test_an_entry_a_start_or_the_buzzer_discards_redo(sitting, script):
    sitting.play(script)
    assert sitting.refusal("redo") == "There is nothing to redo"


def test_pausing_sleep_and_a_reboot_keep_redo(sitting):
    assert (
        sitting.board("do start; do right; do undo; do pause; wait 200; unplug; do resume; do redo")["chain"]
        == 50
    )


def test_holding_undo_with_nothing_to_redo_does_not_undo(sitting):
    assert sitting.board("do start; do right; hold undo 1.5")["chain"] == 50


def test_the_notice_names_the_entry_but_not_the_secret(sitting):
    notices = {sitting.play(f"do start; do {mark}; do undo")["notice"] for mark in ("right", "wrong")}
    assert notices == {"Undone: the mark for Ann"}
    assert sitting.play("wait 125; do vote Ann Bob; do undo")["notice"] == "Undone: the vote by Ann"
    assert sitting.play("wait 5")["notice"] is None


def test_a_new_match_keeps_the_players_and_can_be_undone_after_a_reboot(sitting):
    board = sitting.board("do start; do right; do bank; do rename Bob Rob; do new-match; do new-match")
    assert (column(board, "name"), board["rounds"], board["banked"]) == (["Ann", "Rob", "Cat"], 2, 0)
    assert sitting.board("unplug; do undo")["banked"] == 50
    assert sitting.board("do undo; do undo; unplug; do redo; do redo")["banked"] == 50
    assert sitting.board("do redo")["banked"] == 0


def test_undo_stops_at_the_start_of_a_match_begun_by_the_script(sitting):
    assert sitting.refusal("undo") == "There is nothing to undo"


def test_a_full_match_says_so_and_a_new_one_can_begin(sitting, monkeypatch):
    monkeypatch.setattr(match, "ENTRY_LIMIT", 2)
    sitting.play("do start; do right; do right")
    assert sitting.refusal("right") == "A match holds 2 entries. Begin a new one"
    assert sitting.board("do new-match; do start; do right")["chain"] == 50


def test_setting_up_again_and_again_leaves_the_played_match_one_undo_away(sitting):
    sitting.play(
        "do start; do right; do bank; do option rounds 3; do rename Ann Zoë; do starter Bob; do seats 4"
    )
    assert sitting.board("do undo")["banked"] == 50


def test_an_undo_that_leaves_the_buzzer_standing_keeps_the_quiet_after_it(sitting):
    view = sitting.play(
        "game kneipenquiz tiles=house; do start; tap podium1; wait 299.9; tap undo; tap timer"
    )
    assert (view["phase"], view["round"]) == ("marking", 1)
