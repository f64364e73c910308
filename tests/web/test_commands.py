from tests.web.room import Room

TOO_LATE = "Too late: the game has moved on"


def rights(room):
    return [player["right"] for player in room.show("host")["board"]["players"]]


def test_a_command_sent_again_after_a_reconnection_counts_once(room):
    room.play("do start")
    host = room.phone("host")
    assert host.do("right", id="tap") is None
    host.close()
    again = room.phone(cookie=host.cookie)
    assert again.do("right", id="tap") is None
    assert rights(room) == [1, 0, 0]


def test_two_phones_may_use_the_same_id(room):
    assert room.phone("Ann").do("rename", "Ann", "Annie", id="1") is None
    assert room.phone("Bob").do("rename", "Bob", "Bobby", id="1") is None
    assert room.table.match.names == ["Annie", "Bobby", "Cat"]


def test_a_late_tap_does_not_land_on_the_next_question(room):
    room.play("do start")
    host = room.phone("host")
    room.press("wrong")
    assert host.do("right") == TOO_LATE
    assert rights(room) == [0, 0, 0]
    assert host.do("right") is None
    assert rights(room) == [0, 1, 0]


def test_votes_cast_side_by_side_all_count(room):
    room.play("do start")
    room.run_out()
    ann, bob = room.phone("Ann"), room.phone("Bob")
    assert (ann.do("vote", "Ann", "Cat"), bob.do("vote", "Bob", "Cat")) == (None, None)


def test_the_host_is_told_what_the_timer_does_even_with_the_menu_open(room):
    host = room.phone("host")
    room.rig.call(lambda: room.table.key("menu"))
    assert host.until(lambda view: view["menu"])["timer"] == {
        "label": "Start",
        "command": ["start"],
        "confirm": "",
    }


def test_a_command_that_hits_a_bug_is_answered_and_play_goes_on(room, monkeypatch):
    host = room.phone("host")
    with monkeypatch.context() as patch:
        patch.setattr(room.table, "run", lambda *command: 1 / 0)
        assert host.do("start") == "That did not work"
    assert host.do("start") is None


def test_a_phone_keeps_its_seat_through_a_restart_and_its_last_tap_is_not_repeated(tmp_path):
    first = Room(tmp_path).ready()
    try:
        first.play("game weakest-link players=Ann,Bob,Cat; do start")
        host = first.phone("host", "Bob")
        step = host.view["step"]
        assert host.do("right", id="tap") is None
    finally:
        first.close()
    second = Room(tmp_path, first.port).ready()
    try:
        again = second.phone(cookie=host.cookie)
        assert again.view["you"] == {"host": True, "name": "Bob"}
        assert again.do("right", id="tap", step=step) == TOO_LATE
    finally:
        second.close()
