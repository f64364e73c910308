import shutil
import threading
from contextlib import closing
from pathlib import Path

import pytest

from pi_app.engine.match.saved import Changes
from pi_app.store import saver
from pi_app.store.database import Database
from pi_app.store.files import FILE
from tests.sitting import Sitting, column
from tests.store.folders import PLAYED, boot, played, tamper

FORMATS = Path(__file__).parent / "formats"


def test_a_clean_stop_keeps_the_clock_to_the_millisecond(tmp_path):
    boot(tmp_path, PLAYED)
    view = boot(tmp_path)
    assert (view["clock"]["state"], view["clock"]["remaining_ms"], view["board"]["banked"]) == (
        "paused",
        112_750,
        50,
    )


def test_it_is_saved_durably(tmp_path):
    connection = Database(tmp_path).connect()
    assert [
        connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")
    ] == ["wal", 2]


def test_a_full_disk_warns_and_what_was_played_meanwhile_is_saved_when_there_is_room(sitting):
    view = sitting.play("do start; do right; fail disk; do right; do undo; do right; do right")
    assert (view["faults"], view["problems"][0]["cause"]) == (["disk"], "[Errno 28] No space left on device")
    view = sitting.play("restore disk; unplug")
    assert (view["faults"], view["board"]["chain"]) == ([], 200)


def test_a_plug_pulled_while_the_disk_is_full_loses_only_what_came_after(sitting):
    view = sitting.play("do start; do right; fail disk; do right; unplug")
    assert (view["faults"], view["board"]["chain"]) == (["disk"], 50)


def test_a_state_folder_that_cannot_be_made_is_a_warning(tmp_path):
    (tmp_path / "file").touch()
    view = boot(tmp_path / "file" / "state", "tap timer; tap right")
    assert (view["faults"], view["board"]["chain"]) == (["disk"], 50)


@pytest.mark.parametrize(
    "sql",
    [
        "PRAGMA user_version = 99",
        f"PRAGMA user_version = 3; PRAGMA application_id = {0x51520003}",
        "UPDATE matches SET head = json_set(head, '$.now.version', 99)",
        """UPDATE matches SET head = json_set(
            head,
            '$.now.version', head ->> '$.now.version' + 1,
            '$.written_by[1]', head ->> '$.now.version' + 1
        )""",
    ],
)
def test_a_save_from_a_newer_release_is_left_untouched_and_play_is_saved_beside_it(tmp_path, sql):
    boot(tmp_path, PLAYED)
    tamper(tmp_path, sql)
    newer = (tmp_path / FILE).read_bytes()
    assert "newer release" in boot(tmp_path, "do start; do right")["notice"]
    assert boot(tmp_path)["board"]["chain"] == 50
    assert [path.read_bytes() for path in tmp_path.glob(f"{FILE}*")] == [newer]


def test_a_stalled_disk_holds_up_nobody_and_a_failed_write_is_tried_again(tmp_path, monkeypatch):
    entered, release, mended = threading.Event(), threading.Event(), threading.Event()
    written, faults = [], []

    class Stalling(Database):
        def write(self, changes):
            if not entered.is_set():
                entered.set()
                release.wait()
                raise OSError("stalled")
            written.append(changes.settings)

    monkeypatch.setattr(saver, "RETRY_S", 0.01)
    writer = saver.Saver(
        Stalling(tmp_path), lambda cause: (faults.append(cause), cause or mended.set()), list
    )
    writer.start()
    writer.submit(Changes(settings={"a": "1", "b": "1"}))
    assert entered.wait(10)
    writer.submit(Changes(settings={"b": "2"}))
    release.set()
    assert mended.wait(10)
    writer.close()
    assert (written, faults) == ([{"a": "1", "b": "2"}], ["stalled", None])


def test_format_1_opens_whole(tmp_path):
    """formats/1.db is what formats/1.txt saved when that format was released. Never make it again."""
    shutil.copy(FORMATS / "1.db", tmp_path / FILE)
    with closing(Sitting(tmp_path)) as sitting:
        view = sitting.show("host")
        assert (view["notice"], view["round"], view["clock"]["remaining_ms"]) == (None, 2, 100_000)
        assert (view["board"]["pot"], column(view["board"], "tokens")) == (100, [0, 0, 1])
        assert sitting.table.preferences.volume == 30
        assert sitting.board("do redo")["chain"] == 100
        assert sitting.board("do undo;" * 6)["pot"] == 100
        board = sitting.board("do game kneipenquiz")
        assert (board["owl"], board["opponents"]["B"], board["card"][0]["written"]) == (1, 2, "Paris")
        board = sitting.board("do game brand-quest")
        assert (column(board, "cash"), board["players"][0]["levels"]) == ([700, 700], [0, 1, 0, 0])
        for game in ("brand-quest", "kneipenquiz", "weakest-link"):
            sitting.board(f"do game {game}")
            sitting.board("do undo;" * sitting.table.match.done)


def test_format_1_with_home_the_league_and_the_buzzer_game_opens_whole(tmp_path):
    """formats/1-home.db is what formats/1-home.txt saved, with the games' second state versions."""
    shutil.copy(FORMATS / "1-home.db", tmp_path / FILE)
    with closing(Sitting(tmp_path)) as sitting:
        view = sitting.show("host")
        assert (view["notice"], view["board"]["banked"], view["clock"]["remaining_ms"]) == (
            None,
            100,
            100_000,
        )
        assert [tuple(seat.values()) for seat in view["seating"]][1:] == [("Zoë", 1, True), ("Bob", 3, False)]
        assert [(player["name"], player["won"]) for player in view["league"]["players"]] == [("Ann", 1)]
        assert column(sitting.board("do game buzzer"), "points") == [1, 0]
        assert sitting.board("do game kneipenquiz")["marks"] == [True]
        assert sitting.board("do game brand-quest")["die"] == 3


@pytest.mark.parametrize("name", ["1-phones.db", "2.db"])
def test_phones_regulars_an_open_home_and_the_league_open_whole(tmp_path, name):
    """Each is what formats/phones.txt saved in its format's release. Never make them again."""
    shutil.copy(FORMATS / name, tmp_path / FILE)
    with closing(Sitting(tmp_path, home=True)) as sitting:
        for script in ("", "do volume 40; unplug"):
            view, table = sitting.play(script), sitting.table
            assert (view["notice"], bool(view["home"])) == (None, True)
            owners = {ticket: phone.person for ticket, phone in table.phones.paired.items()}
            assert owners == {"host": "", "Ann": table.here()["Ann"], "Zoë": table.here()["Zoë"]}
            assert table.viewer("host").host
            assert {person.name for person in table.people.regulars(0)} >= {"Ann", "Bob", "Cat", "Zoë"}
            wins = {player["name"]: player["won"] for player in view["league"]["players"]}
            assert wins == {"Ann": 1, "Bob": 0, "Cat": 1, "Zoë": 0}
        sitting.board("game buzzer players=Zoë,Bob,Ann")
        assert [sitting.table.viewer(ticket).seat for ticket in ("Zoë", "Ann")] == [0, 2]
    assert played(tmp_path) == ["Cat", "Ann", "Ann"]


def test_a_state_folder_removed_in_play_is_written_again_whole(sitting):
    sitting.play(PLAYED)
    shutil.rmtree(sitting.state_dir)
    assert sitting.board("do right; wait 3; unplug; do undo; do undo")["chain"] == 50
