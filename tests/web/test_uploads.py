import json
import socket
import tempfile
from urllib.parse import quote

import pytest

from pi_app.web import limits
from tests.web.phone import PATIENCE_S
from tests.web.room import eventually

SHEET = b"Question;Answer\nWhich planet is red?;Mars\nWho?;\n"


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def upload(room, cookie, body=SHEET, name="pub.csv"):
    return json.loads(room.request("POST", f"/uploads?name={name}", body, cookie).body)["upload"]


def read(room, cookie, upload_id, action, **options):
    body = json.dumps({key.replace("_", "-"): value for key, value in options.items()})
    answer = room.request("POST", f"/uploads/{upload_id}/{action}", body, cookie)
    return [json.loads(line) for line in answer.body.splitlines()]


def test_a_large_file_is_previewed_in_brief_with_progress_and_then_imported(room, scratch):
    room.play("do start")
    cookie = room.cookie("host")
    rows = b"".join(b"What follows number %d?;Number %d\n" % (n, n + 1) for n in range(6000))
    upload_id = upload(room, cookie, SHEET + rows)
    preview = read(room, cookie, upload_id, "check")[-1]["result"]
    assert (preview["count"], len(preview["questions"])) == (6001, 8)
    assert [preview["questions"][at]["answer"] for at in (0, -1)] == ["Mars", "Number 6000"]
    assert preview["skipped"] == [{"where": "line 3", "why": "has no answer"}]
    assert not (room.rig.parts.state_dir / "packs").exists()

    *progress, last = read(room, cookie, upload_id, "import", pack="pub")
    assert {"progress": {"stage": "storing", "count": 6001}} in progress
    assert (last["result"]["pack"], last["result"]["added"]) == ("pub", 6001)
    assert room.show()["clock"]["state"] == "running"
    assert not list(scratch.iterdir())
    room.play("game weakest-link questions=pub")


def test_an_ambiguous_file_says_so_and_a_value_is_never_a_flag(room, scratch):
    cookie = room.cookie("host")
    upload_id = upload(room, cookie, b"x,y,z\nMars,red,Planet\n", "../../--help.csv")
    assert [path.parent.parent for path in scratch.rglob("*.csv")] == [scratch]
    assert read(room, cookie, upload_id, "check")[-1]["is_ambiguous"]
    assert "--replace" in read(room, cookie, upload_id, "import", pack="--replace")[-1]["error"]
    for options in ({"state-dir": "elsewhere"}, {"sheet": 1}, {"sheet": "a\0"}, {"pack": "x"}, []):
        assert room.request("POST", f"/uploads/{upload_id}/check", json.dumps(options), cookie).status == 400


def test_a_pack_is_named_by_the_commands_own_rule(room, scratch):
    cookie = room.cookie("host")
    names = {
        "Вопросы 2.csv": "voprosy-2",
        "Gru\u0308ße, Ann’s.xlsx": "grusse-anns",
        "pub.csv": "my-pub",
        "?.csv": "",
    }
    for name, pack in names.items():
        answer = json.loads(room.request("POST", f"/uploads?name={quote(name)}", SHEET, cookie).body)
        assert answer["pack"] == pack
    refusal = room.request("POST", f"/uploads/{answer['upload']}/import", '{"name": "?"}', cookie)
    assert (refusal.status, refusal.body) == (400, b"Give the pack a name with a letter or a digit in it")


def test_only_the_host_lists_and_removes_packs_and_only_the_owners(room):
    host, ann, folder = room.cookie("host"), room.cookie("Ann"), room.rig.parts.state_dir / "packs"
    folder.mkdir()
    (folder / "torn.pack").write_bytes(b"not a database")
    for method, path in (("GET", "/packs"), ("POST", "/packs/torn/remove")):
        assert room.request(method, path, None, ann).status == 403
    listed = json.loads(room.request("GET", "/packs", None, host).body)
    assert listed == {"packs": [{"pack": "torn", "count": None, "has_built_in": False}]}
    assert room.request("POST", "/packs/starter/remove", None, host).status == 404
    assert json.loads(room.request("POST", "/packs/torn/remove", None, host).body) == {"packs": []}


def test_only_the_host_uploads_and_only_while_still_the_host(room, scratch):
    host, ann = room.cookie("host"), room.cookie("Ann")
    assert [room.request("POST", "/uploads", SHEET, cookie).status for cookie in (None, ann)] == [403, 403]
    assert not list(scratch.iterdir())
    upload_id = upload(room, host)
    room.play("do hand-over Ann")
    assert room.request("POST", f"/uploads/{upload_id}/check", None, host).status == 403


def test_a_file_over_the_limit_is_refused_unread_or_as_soon_as_it_shows(room, scratch, monkeypatch):
    cookie = room.cookie("host")
    answer = room.request("POST", "/uploads", None, cookie, Content_Length=str(limits.UPLOAD_BYTES + 1))
    assert (answer.status, b"32 MB" in answer.body) == (413, True)
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 100)
    assert room.request("POST", "/uploads", iter([b"x" * 60] * 2), cookie).status == 413
    assert not list(scratch.iterdir())


def test_one_file_is_kept_at_a_time_and_a_broken_off_one_not_at_all(room, scratch):
    cookie = room.cookie("host")
    first = upload(room, cookie)
    with socket.create_connection(("127.0.0.1", room.port), PATIENCE_S) as slow:
        head = f"Host: localhost\r\nCookie: quizring={cookie}\r\nContent-Length: 99\r\n\r\n"
        slow.sendall(f"POST /uploads?name=half.csv HTTP/1.1\r\n{head}q,a".encode())
        eventually(lambda: list(scratch.glob("*/half.csv")))
        assert room.request("POST", "/uploads", SHEET, cookie).status == 409
    eventually(lambda: not list(scratch.iterdir()))
    assert room.request("POST", f"/uploads/{first}/check", None, cookie).status == 404


def test_a_reader_that_takes_too_long_is_stopped(room, monkeypatch):
    monkeypatch.setattr(limits, "READING_S", -1)
    cookie = room.cookie("host")
    assert "too long" in read(room, cookie, upload(room, cookie), "check")[-1]["error"]
