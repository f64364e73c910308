"""Who may see and do what, judged on the bytes that are sent."""

import json

import pytest

from tests.web.room import eventually

NOT_NOW = "This phone cannot do that now"


def chips(view):
    return [player["right"] for player in view["board"]["players"]]


@pytest.mark.parametrize(
    "script",
    [
        "game weakest-link players=Ann,Bob,Cat questions=starter; do start; do right; do pause",
        "game kneipenquiz players=Ann,Bob tiles=house; do start; do secret Ann Owls; do pause",
        "game brand-quest players=Bob,Ann board=house; do roll 2",
    ],
)
def test_show_prints_exactly_what_each_phone_is_sent(room, script):
    phones = {"host": room.phone("host"), "seat Ann": room.phone("Ann"), "": room.phone()}
    room.play(script)
    for who, phone in phones.items():
        sent, shown = phone.catch_up(), room.show(who)
        assert shown.keys() - sent.keys() == {"sounds", "spoken", "refused", *["join_code"] * (not who)}
        # The ring moves on between two looks.
        assert sent == {key: shown[key] for key in sent} | {"ring": sent["ring"]}


def test_only_the_host_is_sent_the_question_and_its_answer(room):
    room.play("game weakest-link players=Ann,Bob,Cat questions=starter")
    host, ann, stranger = room.phone("host"), room.phone("Ann"), room.phone()
    assert host.do("start") is None
    question = host.view["board"]["question"]
    for phone in (ann, stranger):
        phone.until(lambda view: view["clock"]["state"] == "running")
        for words in (question["text"], question["answer"]):
            assert json.dumps(words).encode() in host.heard
            assert json.dumps(words).encode() not in phone.heard


def test_the_question_waits_for_a_host_whose_phone_goes_until_the_table_says(room):
    room.play("game weakest-link players=Ann,Bob,Cat questions=starter; do start")
    host = room.phone("host")
    assert room.show()["board"]["question"] is None
    host.close()
    eventually(lambda: not room.table.phones.connected)
    assert room.show()["board"]["question"] is None
    room.play("do without-phones")
    assert room.show()["board"]["question"]["answer"] is None


def test_chips_reach_their_owner_and_the_host_and_a_vote_only_its_voter(room):
    host, ann, bob, stranger = room.phone("host"), room.phone("Ann"), room.phone("Bob"), room.phone()
    room.play("do start; do right")
    room.run_out()
    ann.catch_up()
    assert ann.do("vote", "Ann", "Cat") is None
    views = [phone.catch_up() for phone in (host, ann, bob, stranger)]
    assert list(map(chips, views)) == [[1, 0, 0], [1, None, None], [None, 0, None], [None] * 3]
    assert [b'"vote":"Cat"' in phone.heard for phone in (host, ann, bob, stranger)] == [0, 1, 0, 0]
    assert b'"right":1' not in bob.heard + stranger.heard


def test_the_secret_answer_is_sent_to_nobody_else_until_marking_reaches_it(room):
    room.play("game kneipenquiz players=Ann,Bob; do start")
    ann, others = room.phone("Ann"), [room.phone("host"), room.phone("Bob"), room.phone()]
    assert ann.do("secret", "Ann", "Marzipan") is None
    room.play("do finish; do right; do right; do right")
    assert ann.do("secret", "Ann", "Fudge", step=ann.catch_up()["step"]) == NOT_NOW
    for phone in others:
        phone.catch_up()
        assert b"Marzipan" not in phone.heard
    room.play("do right")
    assert [phone.catch_up()["board"]["card"][4]["answer"] for phone in others] == ["Marzipan"] * 3


@pytest.mark.parametrize("cookie", ["A" * 43, "short"])
def test_an_unpaired_phone_can_do_nothing(room, cookie):
    stranger, before = room.phone(cookie=cookie), room.show("host")
    for command in (["start"], ["volume", "0"], ["starter", "Bob"], ["approve", "Ann"], ["shut-down"]):
        assert stranger.do(*command, step=before["step"]) == "This phone is not paired"
    stranger.send(type="games")
    assert "host" in stranger.next("error")["cause"]
    assert room.show("host") == before | {"sounds": []}
    assert not {"you", "offers", "step", "timer"} & stranger.view.keys()


def test_a_seat_cannot_act_as_another_or_as_the_host(room):
    room.play("do start")
    room.run_out()
    ann = room.phone("Ann")
    for command in (
        ["vote", "Bob", "Cat"],
        ["vote", "Ann", "Ann"],
        ["reveal", "Bob"],
        ["reveal", "Ann"],  # before she has voted
        ["rename", "Bob", "Fool"],
        ["token", "Bob"],
        ["undo"],
        ["timer"],
        ["hand-over", "Ann"],
        ["forget-phones"],
    ):
        assert ann.do(*command) == NOT_NOW
    assert [ann.do("vote", "Ann", "Bob"), ann.do("reveal", "Ann")] == [None, None]


def test_the_scoreboard_is_public_even_on_the_hosts_own_tablet(room):
    board = room.phone("host", path="/ws?public")
    room.play("do start; do right")
    assert board.do("pause") == "This phone is not paired"
    assert chips(board.view) == [None] * 3


def test_the_old_host_loses_the_secrets_in_the_very_view_that_follows_a_hand_over(room):
    host, ann = room.phone("host"), room.phone("Ann")
    room.play("do start; do right")
    assert chips(host.catch_up()) == [1, 0, 0]
    assert host.do("hand-over", "Ann") is None
    assert chips(host.view) == [None] * 3
    assert host.do("pause") == "This phone is not paired"
    assert ann.catch_up()["you"] == {"host": True, "name": "Ann"}


def test_forgotten_phones_are_strangers_at_once(room):
    host, ann = room.phone("host"), room.phone("Ann")
    assert host.do("forget-phones") is None
    assert "you" not in host.view | ann.catch_up()


def test_the_cookie_is_hidden_from_scripts_and_never_stored(room):
    given = room.request("POST", "/hello").headers["Set-Cookie"]
    assert "HttpOnly" in given and "SameSite=Strict" in given
    cookie = room.cookie("host")
    assert cookie in room.request("POST", "/hello", cookie=cookie).headers["Set-Cookie"]
    assert "Set-Cookie" not in room.request("GET", "/").headers

    def saved():
        return b"".join(path.read_bytes() for path in room.rig.parts.state_dir.iterdir() if path.is_file())

    (ticket,) = room.table.phones.paired
    eventually(lambda: ticket.encode() in saved())
    assert cookie.encode() not in saved()


def test_only_a_paired_phone_is_told_the_hotspots_password(room):
    room.rig.call(
        lambda: room.table.set_device(hotspot={"name": "Quizring-abcd", "password": "secretsecret"})
    )
    stranger, host = room.phone(), room.phone("host")
    room.rig.call(lambda: room.table.phones.open(room.table.now_ms))
    assert stranger.catch_up()["hotspot"] == {"name": "Quizring-abcd"}
    assert b"secretsecret" not in stranger.heard
    assert host.view["hotspot"]["password"] == "secretsecret"
