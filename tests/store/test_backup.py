import json
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from pi_app.cli import main
from pi_app.questions.card import Card
from pi_app.questions.store import import_cards
from pi_app.store.backup import unpacking
from pi_app.store.backup.packing import LIST
from pi_app.store.files import FILE
from tests.sitting import Sitting
from tests.store.folders import boot, contents, played, setting

ALL = ["Old", "Older", "Idle", "Ann"]


def run(command, file, state_dir):
    return main([command, str(file), "--state-dir", str(state_dir)])


@pytest.fixture
def backup(folder, tmp_path):
    """Taken during play, with a chain of £50 that is only in the log."""
    import_cards(folder / "packs", "pub", [Card("Which planet is red?", "Mars", (), "", "", "main")])
    (folder / "tiles").mkdir()
    (folder / "tiles" / "Größe 2.txt").write_text("owl 1")
    with closing(Sitting(folder)) as sitting:
        sitting.play("do start; do right")
        assert run("backup", tmp_path / "b.zip", folder) == 0
    return tmp_path / "b.zip"


@pytest.fixture
def other(tmp_path):
    boot(tmp_path / "other", "game brand-quest players=Eve,Joe; do roll")
    return tmp_path / "other"


def repack(backup, change):
    with ZipFile(backup) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members |= change(members)
    listed = json.loads(members[LIST]) | {"files": [name for name in members if name != LIST]}
    with ZipFile(backup, "w") as archive:
        for name, data in (members | {LIST: json.dumps(listed)}).items():
            archive.writestr(name, data)


def test_everything_comes_back_on_another_quizring_and_what_was_there_is_kept(backup, folder, other):
    assert run("restore", backup, other) == 0
    view = boot(other)
    assert (view["board"]["banked"], view["board"]["chain"], played(other)) == (50, 50, ALL)
    for name in ("packs", "tiles"):
        assert contents(other / name) == contents(folder / name) != {}
    for name in ("preferences", "ledger", "phones"):
        assert setting(other, name) == setting(folder, name)
    assert played(other / "before-restore-1") == ["Eve"]


def test_format_1_of_a_backup_is_restored(tmp_path):
    """formats/backup-1.zip is what `quizring backup` made of formats/1.db. Never make it again."""
    assert run("restore", Path(__file__).parent / "formats" / "backup-1.zip", tmp_path) == 0
    assert boot(tmp_path)["board"]["pot"] == 100


def flip(backup):
    data = bytearray(backup.read_bytes())
    data[len(data) // 3] ^= 1
    backup.write_bytes(data)


def newer_save(members):
    return {FILE: members[FILE][:63] + b"\11" + members[FILE][64:]}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (flip, "damaged"),
        (lambda backup: backup.write_bytes(backup.read_bytes()[:-40]), "damaged"),
        (lambda backup: backup.unlink(), "No such file"),
        (lambda backup: repack(backup, lambda members: {FILE: members[FILE][:-4096]}), "damaged"),
        (lambda backup: repack(backup, lambda members: {LIST: b'{"format": 2}'}), "newer release"),
        (lambda backup: repack(backup, newer_save), "newer release"),
        (lambda backup: repack(backup, lambda members: {"../outside.txt": b"x"}), "no place"),
        (lambda backup: repack(backup, lambda members: {"tiles/../../outside.txt": b"x"}), "no place"),
    ],
)
def test_a_backup_that_is_not_right_is_refused_with_nothing_changed(backup, other, spoil, cause, capsys):
    spoil(backup)
    before = contents(other.parent), sorted(other.iterdir())
    assert run("restore", backup, other) == 2
    assert cause in capsys.readouterr().err
    assert (contents(other.parent), sorted(other.iterdir())) == before


@pytest.mark.parametrize("renames", [1, 6, 12, 14, 17])
def test_a_restore_that_the_power_cuts_short_is_finished_by_the_next_start(
    backup, other, monkeypatch, renames
):
    unpacking.stage(backup, other)
    rename, left = Path.rename, iter(range(renames))

    def cut_short(path, target):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return rename(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", cut_short)
        boot(other)
    assert boot(other)["notice"] == "The backup has been restored"
    assert (played(other), played(other / "before-restore-1")) == (ALL, ["Eve"])


def test_a_backup_replaces_only_a_backup(backup, folder, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Ann")
    assert [run("backup", file, folder) for file in (backup, letter, folder / FILE)] == [0, 2, 2]
    assert letter.read_text() == "Dear Ann"
