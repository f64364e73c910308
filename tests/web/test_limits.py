"""Bad requests are refused, and cost nobody else anything."""

import gzip
import json
import socket
from contextlib import ExitStack, suppress

import pytest

from pi_app.web import limits
from tests.web.phone import BINARY, PATIENCE_S, frame
from tests.web.room import eventually

UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec_WebSocket_Key": "A" * 22 + "==",
    "Sec_WebSocket_Version": "13",
}


def test_a_foreign_host_name_is_refused(room):
    for name in ("elsewhere.example", "localhost.elsewhere.example", "192.0.2.1", "a@localhost", ""):
        assert room.request("GET", "/", Host=f"{name}:{room.port}").status == 403
    for name in ("localhost", "LOCALHOST.", "quizring.test", f"{socket.gethostname().split('.')[0]}.local"):
        assert room.request("GET", "/", Host=f"{name}:{room.port}").status == 200


def test_a_foreign_origin_is_refused_even_with_the_hosts_cookie(room):
    cookie = room.cookie("host")
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1", f"{room.url}.example"):
        assert room.request("GET", "/ws", cookie=cookie, Origin=origin, **UPGRADE).status == 403
        assert room.request("POST", "/uploads", b"q,a", cookie=cookie, Origin=origin).status == 403
    assert room.request("GET", "/ws", cookie=cookie, Origin=room.url, **UPGRADE).status == 101


def test_the_page_names_its_scripts_at_once_and_they_come_compressed(room):
    page = room.request("GET", "/").body.decode()
    for name in ("js/panels/join.js", "games/quiz-night/phone.js"):
        assert f'<link rel="modulepreload" href="/static/{name}">' in page
        packed = room.request("GET", f"/static/{name}", Accept_Encoding="gzip")
        assert gzip.decompress(packed.body) == room.request("GET", f"/static/{name}").body
    assert "board.js" not in page


def test_only_the_pages_own_files_are_served(room):
    for path in ("/static/../server.py", "/static/%2e%2e/server.py", "/static/js", "/words/..%2fen.json"):
        assert room.request("GET", path).status == 404
    script = room.request("GET", "/static/js/main.js")
    assert room.request("GET", "/static/js/main.js", If_None_Match=script.headers["ETag"]).status == 304
    policy = room.request("GET", "/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_a_malformed_message_closes_that_socket_alone(room):
    host = room.phone("host")
    good = {"type": "do", "id": "1", "step": host.view["step"], "command": ["start"]}
    faults = [{"step": None}, {"step": True}, {"id": "x" * 65}, {"command": []}, {"command": "start"}]
    faults += [{"command": ["volume", 5]}, {"command": ["x"] * 129}, {"type": ["do"]}, {"type": "pair"}]
    for text in ["", "{", "[]", "[" * 8000, "9" * 8000, *(json.dumps(good | fault) for fault in faults)]:
        phone = room.phone(cookie=host.cookie)
        phone.socket.sendall(frame(text.encode()))
        assert phone.closing_code() == 1007, text
    phone = room.phone(cookie=host.cookie)
    phone.socket.sendall(frame(json.dumps(good).encode(), BINARY))
    assert phone.closing_code() == 1003
    assert host.catch_up()["clock"]["state"] == "ready"


def test_half_a_character_in_a_name_breaks_nobodys_view(room):
    ann = room.phone("Ann")
    assert ann.do("rename", "Ann", "A\ud83d") is None
    assert room.phone().view["board"]["players"][0]["name"] == "A"


def test_an_oversized_message_is_refused_on_its_header(room):
    phone = room.phone()
    phone.socket.sendall(frame(b'{"type":"ping"}'.ljust(limits.MESSAGE_BYTES)))
    phone.next("pong")
    phone.socket.sendall(frame(b" " * (limits.MESSAGE_BYTES + 1))[:20])
    assert phone.closing_code() == 1009


def test_a_flood_of_messages_closes_the_socket(room):
    phone = room.phone()
    phone.socket.sendall(frame(b'{"type":"ping"}') * 10 * limits.MESSAGE_BURST)
    assert phone.closing_code() == 1008


def test_a_flood_of_requests_is_refused(room, monkeypatch):
    monkeypatch.setattr("pi_app.web.guard.REQUEST_BURST", 3)
    monkeypatch.setattr("pi_app.web.guard.REQUESTS_A_SECOND", 0)
    assert [room.request("POST", "/hello").status for _request in range(4)] == [204, 204, 204, 429]


def is_dropped(connection):
    with suppress(ConnectionResetError):
        return connection.recv(1) == b""
    return True


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_AN_ADDRESS"])
def test_a_connection_too_many_is_dropped_and_the_others_carry_on(room, monkeypatch, limit):
    host = room.phone("host")
    monkeypatch.setattr(limits, limit, 3)
    with ExitStack() as stack:
        crowd = [socket.create_connection(("127.0.0.1", room.port), PATIENCE_S) for _one in range(3)]
        assert is_dropped([stack.enter_context(connection) for connection in crowd][-1])
        assert host.do("start") is None


def test_a_connection_that_falls_silent_is_dropped(room, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_S", 0.05)
    with socket.create_connection(("127.0.0.1", room.port), PATIENCE_S) as silent:
        silent.sendall(b"GET / HT")
        assert is_dropped(silent)


def test_a_phone_that_never_reads_holds_up_nobody_and_later_gets_the_newest_view(room, monkeypatch):
    runtime, rounds = room.rig.runtime, 60
    view = runtime.view
    # Large views, so that the kernel's buffers are soon full.
    monkeypatch.setattr(runtime, "view", lambda *how: view(*how) | {"ballast": "x" * 200_000})
    deaf, ann = room.phone(receive_buffer=4096), room.phone("Ann")
    for pot in range(1, rounds + 1):
        room.rig.call(lambda pot=pot: room.table.do(("set", "pot", str(pot))))
        ann.until(lambda view, pot=pot: view["board"]["pot"] == pot)
    deaf.until(lambda view: view["board"]["pot"] == rounds)
    assert deaf.heard.count(b'"ballast"') < rounds


def test_a_bad_request_is_not_logged(room, caplog):
    with socket.create_connection(("127.0.0.1", room.port), PATIENCE_S) as rude:
        rude.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        assert b" 400 " in eventually(lambda: rude.recv(100))
    assert not [record for record in caplog.records if record.exc_info]
