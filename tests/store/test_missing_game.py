"""A match of a game that is not installed is kept and passed over, and plays again when the game is back."""

import json
from contextlib import closing, contextmanager

import pytest

from pi_app.cli import main
from pi_app.games import GAMES
from pi_app.store.backup import packing, swap
from pi_app.store.database import Database
from pi_app.store.files import FILE
from tests.store.folders import boot, contents, played, tamper


@contextmanager
def without(game_id):
    installed = dict(GAMES)
    del GAMES[game_id]
    try:
        yield
    finally:
        GAMES.clear()
        GAMES.update(installed)


def test_it_is_passed_over_in_silence_and_plays_again(folder, capsys, caplog):
    with without("weakest-link"):
        view = boot(folder, "game brand-quest players=Eve,Joe; do winner Eve")
        assert (view["notice"], played(folder), list(contents(folder))) == (None, ["Idle", "Eve"], [FILE])
        assert main(["league", "--json", "--state-dir", str(folder)]) == 0
        assert [player["name"] for player in json.loads(capsys.readouterr().out)["players"]] == ["Eve", "Joe"]
        assert "damaged" not in caplog.text
        assert main(["history", "2", "--state-dir", str(folder)]) == 2
        assert "weakest-link, which is not installed" in capsys.readouterr().err
    assert boot(folder, "do game weakest-link")["board"]["banked"] == 50
    assert played(folder) == ["Old", "Older", "Idle", "Ann", "Eve"]


def test_it_may_be_the_only_match(tmp_path):
    die = boot(tmp_path, "game brand-quest players=Eve,Joe; do roll")["board"]["die"]
    with without("brand-quest"):
        assert boot(tmp_path, "do start; do right")["notice"] is None
    assert boot(tmp_path, "do game brand-quest")["board"]["die"] == die


@pytest.mark.parametrize("is_file_lost", [False, True])
def test_it_outlasts_a_mending(folder, is_file_lost):
    with without("weakest-link"):
        with closing(Database(folder)) as database:
            database.keep_copy(lambda: False)
        tamper(folder, "PRAGMA user_version = 0")
        if is_file_lost:
            (folder / FILE).unlink()
        assert "was damaged" in boot(folder)["notice"]
    assert boot(folder, "do game weakest-link; do undo; do redo")["board"]["banked"] == 50


def test_it_goes_through_backup_and_restore_with_its_typed_files(folder, tmp_path, monkeypatch):
    def run(command, state_dir):
        assert main([command, str(tmp_path / "b.zip"), "--state-dir", str(state_dir)]) == 0

    second, third = tmp_path / "second", tmp_path / "third"
    (folder / "tiles").mkdir()
    (folder / "tiles" / "ours.txt").write_text("owl 1")
    packing.back_up(folder, tmp_path / "b.zip")
    with without("kneipenquiz"):
        monkeypatch.setattr(swap, "FOLDERS", ("packs",))
        run("restore", second)
        assert played(second) == ["Old", "Older", "Ann"]
        assert contents(second / "tiles") == {"ours.txt": b"owl 1"}
        run("backup", second)
        run("restore", third)
    assert boot(third, "do game kneipenquiz")["board"]["marks"] == [True]
