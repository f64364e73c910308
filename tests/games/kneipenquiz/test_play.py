from collections import Counter

import pytest

from pi_app.cli import main
from tests.sitting import lit

TILES = "do tiles A:1/3 B:0/2 owl:2 C:2/4 D:1/5"
ROUND = "do start; do finish"


@pytest.fixture
def sitting(sitting):
    sitting.run("game kneipenquiz players=Ann,Bob,Cat")
    return sitting


def test_five_minutes_drain_in_amber_with_two_warnings(sitting):
    view = sitting.play("tap timer; wait 149.9")
    assert (lit(view), all(red > green > blue for red, green, blue in view["ring"][:12])) == (12, True)
    assert [sitting.play(f"wait {span}")["sounds"] for span in (89.999, 0.001, 50, 10)] == [
        [],
        ["warning"],
        ["warning"],
        ["end"],
    ]


def test_without_tiles_the_owl_counts_right_answers_and_there_is_no_result(sitting):
    board = sitting.board(f"{ROUND}; do right; do wrong; do right; do right; do wrong;" * 5)
    assert (board["owl"], board["has_race"], board["result"], sitting.show()["phase"]) == (
        15,
        False,
        None,
        "over",
    )


@pytest.mark.parametrize(("green", "result"), [(0, "won"), (1, "lost")])
def test_a_tie_is_a_loss(sitting, green, result):
    tiles = f"do tiles A:{green}/9 A:1/9 A:1/9 A:1/9 A:1/9"
    assert sitting.board(f"{tiles}; {ROUND};{' do right;' * 5}" * 5)["result"] == result


def test_the_timer_closes_marking_unscored_and_then_there_is_no_result(sitting):
    assert "no result" in sitting.play(f"{TILES}; {ROUND}; tap timer")["choosing"]["title"]
    assert sitting.play("wait 1.1; tap timer; wait 1.1; tap timer")["round"] == 1
    view = sitting.play("tap podium1; tap timer")
    assert (view["round"], view["clock"]["state"], view["board"]["owl"]) == (2, "running", 0)
    assert view["board"]["opponents"] == {"A": 0, "B": 0, "C": 0, "D": 0}
    sitting.board("do restart;" + f"{TILES}; {ROUND};{' do right;' * 5}" * 4)
    assert (sitting.show()["phase"], sitting.board()["result"]) == ("over", None)


def test_tiles_can_be_entered_until_the_first_mark_and_swapped_until_time_is_up(sitting):
    assert "on the table" in sitting.refusal("swap 1 2")
    assert "five tiles, not 2" in sitting.refusal("tiles A:1/3 owl:2")
    assert "not a tile" in sitting.refusal("tiles E:1/3 B:0/2 owl:2 C:2/4 D:1/5")
    sitting.board(f"{ROUND}; {TILES}")
    assert "Time is up" in sitting.refusal("swap 1 2")
    sitting.board("do right")
    assert "before its first mark" in sitting.refusal(TILES[3:])


def test_a_swap_undone_in_marking_stays_in_marking(sitting):
    view = sitting.play(f"{TILES}; do start; tap podium1; wait 303; do undo")
    assert (view["phase"], view["board"]["tiles"][0]) == ("marking", "A:1/3")
    assert (sitting.play("do undo")["phase"], sitting.board()["tiles"]) == ("marking", None)
    assert sitting.board("do redo; do redo")["tiles"][0] == "B:0/2"


def test_a_restart_in_marking_takes_back_the_marks_and_keeps_the_tiles(sitting):
    view = sitting.play(f"{TILES}; do swap 1 5; {ROUND}; do wrong; hold timer 3")
    assert (view["phase"], view["board"]["tiles"][0], view["board"]["opponents"]["D"]) == (
        "round",
        "D:1/5",
        0,
    )


def test_only_a_started_round_can_be_finished_and_that_can_be_undone(sitting):
    assert "has started" in sitting.refusal("finish")
    clock = sitting.play("do start; wait 20; do finish; wait 5; do undo")["clock"]
    assert (clock["state"], clock["remaining_ms"]) == ("paused", 280_000)


def test_the_house_deals_25_of_the_levels_30_and_undo_deals_the_same(sitting):
    sitting.play("game kneipenquiz tiles=house level=hard")
    dealt = []
    for _ in range(5):
        dealt += sitting.board()["tiles"]
        after = sitting.board(f"{ROUND}; do next; do pause" if len(dealt) < 25 else "")["tiles"]
        assert sitting.play("do undo; unplug; do next; do restart")["board"]["tiles"] == after
    house = [f"{name}:{n}" for name in "ABCD" for n in ("2/4", "2/5", "3/5", "3/6", "4/6", "4/6")]
    assert (Counter(house + ["owl:1", "owl:2"] * 3) - Counter(dealt)).total() == 5


def test_the_family_question_goes_to_whoever_has_had_fewest(sitting):
    close = f"{ROUND};" + " do wrong;" * 5
    assert [sitting.board(script)["family"] for script in ("", close, close, f"{close} do add Dan")] == [
        "Ann",
        "Bob",
        "Cat",
        "Dan",
    ]


def test_the_host_moves_a_figure(sitting):
    assert sitting.board(f"{TILES}; {ROUND}; do wrong; do set a 7; do wrong")["opponents"]["A"] == 7


def test_questions_show_only_while_the_clock_runs_and_answers_one_by_one_in_marking(sitting):
    def shown(script, field):
        return [bool(line[field]) for line in sitting.board(script, "host")["card"]]

    assert shown("game kneipenquiz questions=starter", "text") == [False] * 5
    assert (shown("do start", "text"), shown("", "answer")) == ([True] * 5, [False] * 5)
    assert shown("do pause", "text") == [False] * 5
    assert shown("do finish; do right", "answer") == [True, True, False, False, False]


def test_the_sheet_and_the_secret_lock_at_zero_and_come_out_in_marking(sitting):
    sitting.board("do start; do write 5 'the Pizza'; do secret Ann pizza")
    assert "is for Ann" in sitting.refusal("secret Bob x")
    last = [sitting.board(who=who)["card"][4] for who in ("", "host", "seat Ann", "seat Bob")]
    seen = [(line["written"], line["answer"]) for line in last]
    assert seen == [(None, None), ("the Pizza", None), (None, "pizza"), ("the Pizza", None)]
    sitting.play("wait 300")
    assert "only while the round is on" in sitting.refusal("write 1 late")
    line = sitting.board("do right;" * 4)["card"][4]
    assert (line["written"], line["answer"], line["verdict"]) == ("the Pizza", "pizza", "right")


def test_a_skip_undone_in_marking_goes_back_to_the_round(sitting):
    assert (
        sitting.play("game kneipenquiz questions=starter; do start; do skip 1; wait 305; do undo")["phase"]
        == "round"
    )


def test_a_short_pack_never_puts_one_question_on_a_card_twice(sitting, tmp_path):
    (tmp_path / "six.csv").write_text(
        "question,answer\n" + "".join(f"What is {n} + 9?,{n + 9}\n" for n in range(6))
    )
    assert (
        main(["questions", "import", str(tmp_path / "six.csv"), "--state-dir", str(sitting.state_dir)]) == 0
    )
    assert "may need 20" in sitting.board("game kneipenquiz questions=six")["warning"]
    for _ in range(12):
        assert len({line["text"] for line in sitting.board("do new-match; do start")["card"]}) == 5
