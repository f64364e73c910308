import json
from contextlib import closing

import pytest

from pi_app.web import address, site
from tests.web.room import Room, eventually


def join(room, name, code=None, cookie=None):
    return room.post("/join", cookie or room.cookie(), code=code or room.show()["join_code"], name=name)


def say_yes(room):
    eventually(lambda: room.show().get("consent"))
    room.play(f"do allow {room.show()['consent']['number']}")


def test_a_hundred_phones_join_at_the_same_moment(room):
    room.play("do home")
    names = [f"Team {number}" for number in range(100)]
    phones = room.guests(*names)
    assert sorted(room.show()["home"]["players"]) == sorted(names)
    assert [phone.view["you"]["name"] for phone in phones] == names


def test_each_refusal_has_its_status_and_a_sentence(room):
    code, cookie = room.show()["join_code"], room.cookie()
    for _again in range(2):
        assert join(room, " Dan ", code.lower(), cookie).status == 200
    for answer, status, words in [
        (join(room, "Eve", "AAAA"), 403, "not the code"),
        (join(room, "DAN"), 409, "DAN is here already"),
        (join(room, "ann"), 409, "ann is here already"),
        (join(room, " "), 422, "cannot be empty"),
        (join(room, "Eve", cookie=cookie), 422, "as Dan"),
        (room.post("/join", cookie, code=code), 400, "name must be text"),
        (room.post("/join", None, code=code, name="Eve"), 403, "cookies"),
    ]:
        assert answer.status == status and words in answer.body.decode()
    room.play("do door shut")
    assert join(room, "Eve", code).status == 403
    assert [seat["name"] for seat in room.show()["seating"]] == ["Ann", "Bob", "Cat", "Dan"]


def test_after_ten_wrong_codes_even_the_right_one_must_wait(room):
    assert [join(room, "Dan", "AAAA").status for _ in range(11)] == [403] * 10 + [429]
    assert join(room, "Dan").status == 429


@pytest.mark.parametrize("path", ["names", "qr", "seat", "host"])
def test_the_other_routes_need_the_code_too(room, path):
    assert room.post(f"/join/{path}", room.cookie(), code="AAAA", name="Ann").status == 403


def test_the_code_reaches_no_client_that_is_not_in(room):
    strangers = [room.phone(), room.phone("host", path="/ws?public"), room.phone("host", path="/ws?board")]
    code, picture = room.show()["join_code"], room.request("GET", "/address.svg").body
    (dan,) = room.guests("Dan")
    assert dan.view["join_code"] == code
    for stranger in strangers:
        stranger.catch_up()
        assert code.encode() not in stranger.heard and b"join_code" not in stranger.heard
    room.play("do forget-phones")
    assert room.request("GET", "/address.svg").body == picture


def test_a_scoreboard_shows_the_code_once_the_table_lets_it_in(room):
    board = room.phone(path="/ws?board")
    assert room.post("/join/screen", board.cookie).status == 202
    assert room.post("/join/screen", room.cookie()).status == 422
    say_yes(room)
    view = board.until(lambda view: "join_code" in view)
    assert view["join_code"] == room.show()["join_code"] and "you" not in view
    assert board.do("start") == "This phone is not paired"


def test_a_phone_becomes_the_host_only_by_the_tables_yes(room):
    phone = room.phone()
    assert room.post("/join/host", phone.cookie, code=room.show()["join_code"], name="Zoe").status == 202
    assert phone.next("request")["state"] == "waiting" and "you" not in phone.view
    say_yes(room)
    assert phone.next("request")["state"] == "over" and phone.view["you"]["host"]


def test_a_spare_key_brings_a_phone_back_under_a_new_cookie_once(room):
    old, new = room.cookie("Bob"), room.cookie()
    assert room.post("/join/key", new).status == room.post("/join/back", new, key="").status == 422
    key = json.loads(room.post("/join/key", old).body)["key"]
    assert room.post("/join/back", new, key=key).status == 200
    assert room.phone(cookie=new).view["you"]["name"] == "Bob"
    assert "you" not in room.phone(cookie=old).view
    assert room.post("/join/back", room.cookie(), key=key).status == 422


def test_one_press_at_home_serves_the_network_from_then_on(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "EVERYWHERE", site.LOOPBACK)
    monkeypatch.setattr(address, "lan_host", lambda: "192.168.1.23")
    with closing(Room(tmp_path).ready()) as room:
        room.play("do home")
        assert "127.0.0.1" in room.show()["address"]
        room.press("right")
        eventually(lambda: "192.168.1.23" in (room.show()["address"] or ""))
        room.guests("Ann")
    with closing(Room(tmp_path).ready()) as room:
        assert "192.168.1.23" in room.show()["address"]
        room.play("do lan off")
        eventually(lambda: "127.0.0.1" in (room.show()["address"] or ""))
