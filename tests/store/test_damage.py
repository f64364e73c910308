import shutil
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from pi_app.cli import main
from pi_app.config import Config
from pi_app.doctor.machine import Machine
from pi_app.doctor.saves import check_saves
from pi_app.games import GAMES
from pi_app.store import history, loading, recent
from pi_app.store.database import Database
from pi_app.store.files import COPY_FILE, FILE, SIDE_FILE
from pi_app.store.rows import readable_rows
from tests.sitting import Sitting
from tests.store.folders import boot, contents, played, setting, tamper

ALL = ["Old", "Older", "Idle", "Ann"]
ON = "(SELECT value ->> '$.matches.\"weakest-link\"' FROM settings WHERE name = 'table')"
PAGE = 4096


def in_head(path, value):
    return f"UPDATE matches SET head = json_set(head, '$.{path}', json('{value}')) WHERE key = {ON}"


def in_state(path, value):
    state = f"json_set(head ->> '$.now.state', '$.{path}', json('{value}')) || ''"
    return f"UPDATE matches SET head = json_set(head, '$.now.state', {state}) WHERE key = {ON}"


def zero(folder, page):
    with (folder / FILE).open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def keep_copy(folder):
    with closing(Database(folder)) as database:
        database.keep_copy(lambda: False)


def crashed(sitting, tmp_path):
    """The folder as a power cut would leave it."""
    return shutil.copytree(sitting.state_dir, tmp_path / "crashed")


@pytest.mark.parametrize(
    "sql",
    [
        in_head("now.clock", "null"),
        in_head("now.clock.total_ms", 0),
        in_state("turn", 9),
        in_state("pot", '"x"'),
        in_state("seats[0].name", "null"),
        f"UPDATE matches SET head = '{{' WHERE key = {ON}",
    ],
)
def test_a_wrong_match_goes_back_to_its_last_sound_entry_and_says_so_once(folder, sql):
    tamper(folder, sql)
    damaged = (folder / FILE).read_bytes()
    assert [finding.level for finding in check_saves(Machine(Config(), folder))] == ["FAULT"]
    view = boot(folder)
    assert view["notice"] == "The save was damaged. Lost: the latest play in Weakest Link"
    assert (view["board"]["chain"], view["board"]["banked"], played(folder)) == (50, 0, ALL)
    assert (folder / f"{FILE}.unreadable-1").read_bytes() == damaged
    view = boot(folder, "tap bank")
    assert (view["notice"], view["board"]["banked"]) == (None, 50)


@pytest.mark.parametrize(
    ("sql", "lost"),
    [
        (f"UPDATE entries SET entry = 'junk' WHERE match_key = {ON} AND place = 0", "a step of undo"),
        ("UPDATE matches SET head = x'ff' WHERE head LIKE '%Idle%'", "the latest play in Kneipenquiz"),
        ("UPDATE settings SET value = '7' WHERE name = 'table'", "which match was on"),
        ("UPDATE settings SET value = '\"x\"' WHERE name = 'step'", "All that could be read"),
        ("UPDATE settings SET value = replace(value, '30', '300') WHERE name = 'preferences'", "the menu's"),
        (
            "UPDATE settings SET value = json_remove(value, '$.chosen.gentle') WHERE name = 'preferences'",
            "menu",
        ),
        ("UPDATE settings SET value = json_set(value, '$.other', 1) WHERE name = 'phones'", "pairing"),
        ("UPDATE settings SET value = json_set(value, '$.runs', 1) WHERE name = 'ledger'", "questions"),
        ("PRAGMA user_version = 0", "All that could be read"),
        ("PRAGMA user_version = 65537", "All that could be read"),
    ],
)
def test_one_junk_row_costs_only_that_row(folder, sql, lost):
    marks = setting(folder, "ledger")["marks"]
    tamper(folder, sql)
    view = boot(folder)
    assert (lost in view["notice"], view["board"]["banked"], played(folder)) == (True, 50, ALL)
    assert (list(setting(folder, "phones")), setting(folder, "ledger")["marks"]) == (["ticket"], marks)
    assert boot(folder)["notice"] is None


def test_a_match_with_no_sound_state_is_set_aside_and_the_others_stay(folder, caplog):
    tamper(folder, f"DELETE FROM entries WHERE match_key = {ON}; {in_state('turn', 9)}")
    view = boot(folder)
    assert (view["notice"], view["game"]) == (
        "The save was damaged. Lost: a match of Weakest Link",
        "kneipenquiz",
    )
    assert played(folder) == ALL[:3]
    assert "cannot be read" in caplog.text


def test_a_match_that_has_lost_every_entry_stays_in_the_history(folder):
    die = boot(folder, "game brand-quest players=Eve,Joe; do roll")["board"]["die"]
    tamper(folder, "DELETE FROM entries WHERE entry LIKE '%\"roll\"%'")
    assert (boot(folder)["board"]["die"], played(folder)) == (die, [*ALL, "Eve"])


def test_undo_does_not_step_into_a_wrong_state(folder):
    tamper(
        folder,
        rf"""UPDATE entries SET entry = replace(entry, 'turn\":1', 'turn\":9') WHERE match_key = {ON}""",
    )
    view = boot(folder, "do undo")
    assert (view["refused"], view["board"]["banked"]) == (["That step of the saved match is damaged"], 50)


@pytest.mark.parametrize("table", [None, "entries", "matches", "sqlite_autoindex_matches_1"])
def test_a_lost_first_page_or_root_costs_nothing_that_is_in_the_copy(folder, table):
    keep_copy(folder)
    with closing(sqlite3.connect(folder / FILE)) as connection:
        roots = dict(connection.execute("SELECT name, rootpage FROM sqlite_master"))
    zero(folder, roots.get(table, 1))
    before = contents(folder)
    assert (played(folder), contents(folder)) == (ALL, before)
    assert boot(folder, "do undo; do undo")["refused"] == []
    assert played(folder) == ALL


def test_rows_behind_a_bad_page_are_kept_without_a_copy(folder):
    zero(folder, (folder / FILE).read_bytes().index(b'{"command":') // PAGE + 1)
    with readable_rows(folder / FILE, folder) as rows:
        assert any('"bank"' in entry and "Ann" in entry for _key, _place, entry in rows.of("entries"))
    assert (boot(folder, "do undo; do redo")["board"]["banked"], played(folder)) == (50, ALL)


@pytest.mark.parametrize("bit", [0, 2, 7])
@pytest.mark.parametrize("before", [None, b'","version":', b'"game":"weakest-lin'])
def test_a_flipped_bit_does_not_pass_for_a_newer_release_or_a_missing_game(folder, before, bit):
    tamper(folder, "VACUUM")
    with closing(sqlite3.connect(folder / FILE)) as connection:
        (head,) = connection.execute(f"SELECT CAST(head AS BLOB) FROM matches WHERE key = {ON}").fetchone()
    data = bytearray((folder / FILE).read_bytes())
    data[data.index(head) + head.index(before) + len(before) if before else 63] ^= 1 << bit
    (folder / FILE).write_bytes(data)
    view = boot(folder)
    assert (view["game"], played(folder), (folder / SIDE_FILE).exists()) == ("weakest-link", ALL, False)


def test_a_file_that_is_no_save_at_all_is_kept_and_play_starts(tmp_path):
    (tmp_path / FILE).write_bytes(b"not a database" * 999)
    (tmp_path / f"{FILE}.unreadable-1").write_text("an earlier one")
    assert "this is a new match" in boot(tmp_path, "do start; do right")["notice"]
    assert (tmp_path / f"{FILE}.unreadable-2").read_bytes() == b"not a database" * 999
    assert boot(tmp_path)["board"]["chain"] == 50


def test_damage_met_in_play_keeps_the_history_and_says_so(folder):
    with closing(Sitting(folder)) as sitting:
        tamper(folder, "DROP TABLE entries")
        assert "was damaged" in sitting.play("do start; do right; wait 3")["notice"]
        view = sitting.play("unplug; do undo; do undo")
        assert (view["faults"], view["board"]["chain"], played(folder)) == ([], 50, ALL)


def test_damage_that_a_start_does_not_meet_is_found_in_a_quiet_moment(folder):
    tamper(
        folder,
        "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, 'began T', 'begun T')",
    )
    with closing(Sitting(folder)) as sitting:
        assert sitting.show()["notice"] is None
        sitting.rig.runtime.saver._wakeup.clear()
        sitting.rig.runtime.saver.check_and_copy()
        assert "was damaged" in sitting.show()["notice"]
    assert played(folder) == ALL


@pytest.mark.parametrize("lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b"")])
def test_a_log_whose_file_is_gone_is_kept_and_the_copy_is_played(sitting, tmp_path, lose):
    sitting.play("game weakest-link players=Ann,Bob; do start; do right")
    keep_copy(sitting.state_dir)
    folder = crashed(sitting, tmp_path)
    lose(folder / FILE)
    before = contents(folder)
    assert (played(folder), contents(folder)) == (["Ann"], before)
    assert boot(folder)["board"]["chain"] == 50
    assert (folder / f"{FILE}.unreadable-1-wal").read_bytes() == before[f"{FILE}-wal"]


@pytest.mark.parametrize("has_index", [True, False])
def test_reading_after_a_power_cut_changes_nothing_and_a_clean_stop_leaves_no_log(
    sitting, tmp_path, has_index
):
    sitting.play("game weakest-link players=Ann,Bob; do start; do right")
    folder = crashed(sitting, tmp_path)
    if not has_index:
        (folder / f"{FILE}-shm").unlink()
    before = contents(folder)
    assert main(["backup", str(tmp_path / "b.zip"), "--state-dir", str(folder)]) == 0
    assert (played(folder), contents(folder)) == (["Ann"], before)
    boot(folder)
    assert (list(contents(folder)), played(folder)) == ([FILE], ["Ann"])


@pytest.mark.parametrize("place", [5, 20_000])
def test_a_flipped_bit_in_the_log_costs_nothing_that_is_in_the_copy(sitting, tmp_path, place):
    sitting.play("game weakest-link players=Ann,Bob; do start; do right; do right; do bank")
    keep_copy(sitting.state_dir)
    log = crashed(sitting, tmp_path) / f"{FILE}-wal"
    data = bytearray(log.read_bytes())
    data[place] ^= 1
    log.write_bytes(data)
    view = boot(log.parent)
    assert (view["board"]["banked"], "was damaged" in view["notice"]) == (100, True)


def test_an_evening_saved_beside_a_locked_file_comes_home(folder, monkeypatch):
    real = loading.load
    with monkeypatch.context() as patch:
        patch.setattr(loading, "load", Mock(side_effect=[OSError("locked"), real(folder / SIDE_FILE, GAMES)]))
        boot(folder, "game weakest-link players=Eve,Bob; do start; game brand-quest players=Joe,Bob; do roll")
        assert (folder / SIDE_FILE).exists()
    assert played(folder) == [*ALL, "Eve", "Joe"]
    view = boot(folder)
    assert (view["game"], "back with the others" in view["notice"]) == ("brand-quest", True)
    assert (played(folder), list(contents(folder))) == ([*ALL, "Eve", "Joe"], [FILE])
    assert boot(folder, "do game weakest-link")["board"]["banked"] == 50


def test_the_automatic_copy_fills_what_is_lost_and_takes_no_damage_in(folder):
    keep_copy(folder)
    whole = history.summaries(folder)
    tamper(folder, in_state("turn", 9))
    keep_copy(folder)
    (folder / FILE).write_bytes(b"")
    assert boot(folder)["board"]["banked"] == 50
    assert (history.summaries(folder), list(setting(folder, "phones"))) == (whole, ["ticket"])


def test_an_old_copy_does_not_set_a_match_back(folder):
    keep_copy(folder)
    boot(folder, "do start; do right; do right; do right")
    tamper(folder, f"UPDATE matches SET head = '' WHERE key = {ON}")
    assert boot(folder)["board"]["chain"] == 100


def test_the_automatic_copy_keeps_the_latest_matches_within_its_limit(folder, monkeypatch):
    monkeypatch.setattr(recent, "LIMIT_BYTES", 200_000)
    boot(
        folder,
        ";".join(f"game weakest-link players=P{n},Bob; do start" + "; do wrong" * 9 for n in range(14)),
    )
    keep_copy(folder)
    (folder / FILE).unlink()
    assert (folder / COPY_FILE).stat().st_size <= 200_000
    assert (played(folder)[-2:], "Old" in played(folder)) == (["P12", "P13"], False)


def test_a_mending_that_the_power_cut_short_is_finished(folder):
    (folder / FILE).rename(folder / "quizring.mended")
    assert (boot(folder)["board"]["banked"], played(folder)) == (50, ALL)
