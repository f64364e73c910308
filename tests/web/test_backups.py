from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from pi_app.runtime.lock import only_daemon
from pi_app.store.backup.packing import back_up
from tests.store.folders import boot, played
from tests.web.browser import button, layout_faults
from tests.web.room import eventually


@pytest.fixture(autouse=True)
def _locked(room):
    """As `quizring run` does, or the command would think that no daemon is there."""
    with only_daemon(room.rig.parts.state_dir):
        yield


def test_only_the_host_backs_up_and_restores(room):
    for cookie in (None, room.cookie("Ann")):
        assert room.request("GET", "/backup", cookie=cookie).status == 403
        assert room.request("POST", "/restore", b"x", cookie).status == 403


@pytest.mark.journey
def test_the_host_saves_a_backup_in_play_and_restores_it_into_the_running_daemon(room, screens, tmp_path):
    room.play("do start; do right; do bank")
    host = screens.open("host")
    button(host, "More").tap()
    button(host, "Backup").tap()
    with host.expect_download() as download:
        button(host, "Save a backup").tap()
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)
    room.play("game kneipenquiz players=Eve")

    (cut := tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-30])
    host.get_by_label("Restore a backup").set_input_files(cut)
    button(host, "Restore it").tap()
    expect(host.get_by_text("Nothing was changed")).to_be_visible()
    assert (room.show()["game"], layout_faults(host)) == ("kneipenquiz", [])

    host.get_by_label("Restore a backup").set_input_files(backup)
    button(host, "Restore it").tap()
    expect(host.locator(".stat", has_text="Banked")).to_contain_text("£50")
    host.locator(".key.undo").tap()
    expect(host.locator(".stat", has_text="Banked")).to_contain_text("£0")
    assert room.show()["address"]


def test_a_backup_holds_what_a_failing_disk_has_not_taken_and_a_restore_ends_the_warning(room):
    host = room.cookie("host")
    room.play("do start; do right; fail disk; do right; do right; do bank")
    eventually(lambda: room.show()["faults"] == ["disk"])
    backup = room.request("GET", "/backup", cookie=host)
    assert backup.status == 200

    room.play("game kneipenquiz players=Eve")
    # The disk works again only for the restored save, so the old one fails to its end.
    lay_table = room.rig.runtime._open_saves

    def with_a_sound_disk():
        room.rig.parts.broken.discard("disk")
        return lay_table()

    room.rig.runtime._open_saves = with_a_sound_disk
    assert room.request("POST", "/restore", backup.body, host).status == 200
    view = eventually(lambda: (view := room.show())["game"] == "weakest-link" and view)
    assert (view["board"]["banked"], room.show()["problems"]) == (200, [])


def test_a_restore_that_fails_says_why_in_the_tables_language(room):
    room.play("do language de")
    answer = room.request("POST", "/restore", b"Dear Ann", room.cookie("host"))
    assert (answer.status, answer.body.decode()) == (
        422,
        "Diese Datei lässt sich nicht wiederherstellen. Sie ist beschädigt oder keine Sicherung von Quizring."
        " Es wurde nichts geändert",
    )


def test_another_folders_backup_gets_none_of_the_running_daemons_play(room, tmp_path, monkeypatch):
    boot(other := tmp_path / "other", "game brand-quest players=Eve,Joe; do roll")
    room.play("fail disk; do start; do right")
    monkeypatch.setenv("QUIZRING_SOCKET", str(room.rig.parts.state_dir / "screens.sock"))
    back_up(other, tmp_path / "other.zip")
    ZipFile(tmp_path / "other.zip").extractall(tmp_path / "unpacked")
    assert played(tmp_path / "unpacked") == ["Eve"]
