from pi_app.config import Config, Pins, Sound
from tests.sitting import Sitting, column

OPEN = "down timer; wait 0.1; tap podium1; up timer; wait 0.1"
BACK = "hold podium4 0.7"


def choose(sitting, *ids):
    """Walk to each item with a podium and pick it with the timer."""
    for wanted in ids:
        for _ in range(30):
            if sitting.table.modes.top.walk.option.id == wanted:
                break
            sitting.run("tap podium2")
        assert sitting.show()["menu"] == wanted
        sitting.run("tap timer")
    return sitting.show()


def test_the_timer_goes_round_four_items_each_with_its_colour_and_jingle(sitting):
    sitting.play("hold timer 8")
    views = [sitting.play("tap timer") for _ in range(4)]
    order = ["kneipenquiz", "brand-quest", "new-match", "weakest-link"]
    assert [(view["menu"], view["sounds"]) for view in views] == [(item, [item]) for item in order]
    assert len({tuple(view["ring"][0]) for view in views}) == 4


def test_holding_on_to_eight_seconds_takes_back_the_restart_and_keeps_redo(sitting):
    view = sitting.play("do start; do right; do right; do undo; wait 10; hold timer 8")
    assert (view["menu"], view["board"]["chain"], view["clock"]["remaining_ms"]) == (
        "weakest-link",
        50,
        110_000,
    )
    assert sitting.board("unplug; do redo")["chain"] == 100
    assert sitting.refusal("redo")


def test_it_opens_with_the_clock_paused_and_closes_after_twenty_quiet_seconds(sitting):
    assert sitting.play(f"tap timer; {OPEN}; wait 19; tap right; wait 19.7")["menu"] == "home"
    view = sitting.play("wait 0.3")
    assert (view["menu"], view["clock"]["state"], view["board"]["chain"]) == (None, "paused", 0)


def test_each_game_keeps_its_unfinished_match_and_a_new_one_takes_the_players(sitting):
    sitting.play(f"game weakest-link players=Ann,Bob,Cat; do start; do right; wait 7; {OPEN}")
    assert column(choose(sitting, "games", "kneipenquiz")["board"], "name") == ["Ann", "Bob", "Cat"]
    assert sitting.play(f"unplug; {OPEN}")["game"] == "kneipenquiz"
    view = choose(sitting, "games", "weakest-link")
    assert (view["board"]["chain"], view["clock"]["remaining_ms"]) == (50, 113_000)


def test_a_family_of_three_sets_up_and_finishes_on_the_reference_kit(sitting):
    sitting.play(OPEN)
    choose(sitting, "settings", "players", "seats", "3")
    sitting.play(f"{BACK}; {BACK}")
    choose(sitting, "options", "option:rounds", "other", "1-9", "2")
    assert sitting.play(f"{BACK}; {BACK}")["menu"] is None
    for _ in range(2):
        sitting.play("tap timer; wait 123; tap podium1; tap podium2; tap podium3; hold podium2 1")
    board = sitting.board("tap podium1; tap podium2;" * 3)
    assert (board["winner"], column(board, "tokens")) == ("Player 1", [0, 2, 0])


def test_a_name_is_typed_on_the_keyboard_and_a_duplicate_says_why_not(sitting):
    table = sitting.table
    table.key("menu")
    choose(sitting, "settings", "names", "rename:Player 2")
    table.type("player 1")
    table.key("pick")
    assert sitting.show()["notice"] == "Two players cannot both be called player 1"
    for _ in range(8):
        table.key("rub-out")
    table.type("Zoë")
    table.key("pick")
    view = sitting.show()
    assert (column(view["board"], "name")[1], view["menu"]) == ("Zoë", "rename:Zoë")


def test_podiums_reach_actions_without_a_button_even_ones_built_from_parts(sitting):
    sitting.play(f"game kneipenquiz; {OPEN}")
    view = choose(sitting, "moves", "tiles", "B:", "2", "4", *["owl:", "1"] * 4)
    assert (view["board"]["tiles"], view["menu"]) == (["B:2/4", *["owl:1"] * 4], None)


def test_seats_without_a_podium_are_revealed_from_the_menu(sitting):
    sitting.play(f"game weakest-link players=A,B,C,D,E; tap timer; wait 125; {OPEN}")
    assert column(choose(sitting, "moves", "reveal", "E")["board"], "revealed") == [False] * 4 + [True]


def test_shutting_down_asks_first(sitting):
    sitting.play(OPEN)
    choose(sitting, "shut-down", "no")
    assert not sitting.table.wants_shut_down
    choose(sitting, "shut-down", "yes")
    assert sitting.table.wants_shut_down


def test_with_no_podiums_the_timer_reaches_every_item(tmp_path):
    sitting = Sitting(tmp_path, Config(pins=Pins(podiums=())))
    sitting.play("hold timer 8")
    assert "shut-down" in {sitting.play("tap timer")["menu"] for _ in range(20)}
    sitting.close()


def test_the_volume_changed_last_counts_whether_in_the_menu_or_the_file(tmp_path):
    volumes = []
    for configured, script in ((80, "do volume 30"), (80, ""), (55, "")):
        sitting = Sitting(tmp_path, Config(sound=Sound(volume=configured)))
        sitting.play(script)
        volumes.append(sitting.table.preferences.volume)
        sitting.close()
    assert volumes == [30, 30, 55]


def test_a_podium_pressed_late_in_the_hold_takes_back_the_restart_too(sitting):
    view = sitting.play("do start; do right; down timer; wait 4; tap podium1")
    assert (view["menu"], view["board"]["chain"]) == ("home", 50)


def test_the_prompt_points_seats_without_a_podium_to_the_menu(sitting):
    sitting.play(
        "game weakest-link players=A,B,C,D,E; do start; wait 125; tap podium1; tap podium2; tap podium3"
    )
    assert ["menu" in sitting.play(script)["prompt"] for script in ("", "tap podium4")] == [False, True]


def test_a_number_page_reaches_both_ends_from_an_odd_value(sitting):
    sitting.play(f"do volume 85; {OPEN}")
    choose(sitting, "settings", "volume")
    ids = [item.id for item in sitting.table.modes.top.walk.dialog.options]
    assert (ids[0], ids[-2], sitting.table.modes.top.walk.option.id) == ("0", "100", "85")


def test_a_refused_press_is_heard(sitting):
    assert sitting.play("tap timer; tap bank")["sounds"] == ["start", "refuse"]


def test_a_set_up_that_repeats_the_configured_time_goes_on_following_the_configuration(sitting):
    sitting.play("do setup weakest-link seconds=120 rounds=3")
    assert sitting.table.match.options == {"rounds": "3"}
