import gc
import json
import re
import subprocess
import weakref
from contextlib import closing

import pytest

from pi_app.platform.errors import InputError
from tests.processes import PATIENCE_S, QUIZRING, LiveScript
from tests.sitting import Sitting


def simulate(*flags, script=b""):
    return subprocess.run(
        [*QUIZRING, "simulate", *flags], input=script, capture_output=True, timeout=PATIENCE_S
    )


def test_a_bad_line_stops_the_run_with_its_number_after_what_came_before():
    done = simulate("-", script="\ufeff# a comment\r\nshow  # another\r\n\r\ntap buzzer\r\nshow\r\n".encode())
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 1)
    assert b'line 4: unknown button "buzzer"' in done.stderr


def test_a_script_file_from_windows_and_a_configuration(tmp_path):
    (tmp_path / "s").write_text(
        "game weakest-link players=Zoë,A,B,C,D\r\ntap podium5\r\nshow", "utf-16", newline=""
    )
    (tmp_path / "c").write_text("[ring]\nleds = 12\n[pins]\npodiums = [5, 6, 22, 23, 4]")
    done = simulate(str(tmp_path / "s"), "--config", str(tmp_path / "c"))
    view = json.loads(done.stdout)
    assert (done.stderr, view["board"]["turn"], len(view["ring"]), len(view["servos"])) == (b"", "D", 12, 5)


def test_a_seed_repeats_an_evening_and_none_does_not():
    script = b"game kneipenquiz tiles=house questions=starter\ntap timer\nshow host"
    first, again, unseeded = (
        simulate(*flags, script=script).stdout for flags in (["--seed=5"], ["--seed=5"], [])
    )
    assert first == again != unseeded


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("press timer", 'unknown command "press"'),
        ("tap", "Give it as: tap BUTTON"),
        ("hold timer", "Give it as: hold BUTTON SECONDS"),
        ("unplug now", "Give it as: unplug"),
        ("do", "Give it as: do ACTION"),
        ("wait -1", "seconds are a decimal"),
        ("wait nan", "seconds are a decimal"),
        ("wait 1e400", "seconds are a decimal"),
        ("fail tv", 'unknown part "tv"'),
        ("show seat Zed", "Nobody here is called Zed"),
        ("show all", "show seat NAME"),
        ("do vote 'Ann", "no closing quotation"),
        ("screenshot x.png 9x9", "WIDTHxHEIGHT"),
        ("screenshot /no/such/folder/x.png", "cannot be written"),
    ],
)
def test_a_line_that_cannot_be_understood_says_why(sitting, line, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        sitting.run(line)


def test_a_bad_action_is_only_refused_and_is_listed_once(sitting):
    refused = sitting.play("do dance; do rename Ann; do ''")["refused"]
    assert refused[:2] == ['Weakest Link has no action "dance"', "Give it as: rename NAME NEW WHO"]
    assert (len(refused), sitting.show()["refused"]) == (3, [])


def test_lines_are_acted_on_as_they_arrive_and_sigterm_is_a_clean_stop(tmp_path):
    with closing(LiveScript(tmp_path)) as live:
        assert live.play("tap timer; wait 9.4")["clock"]["remaining_ms"] == 110_500
        live.process.terminate()
        assert live.process.wait(PATIENCE_S) == 0
    with closing(LiveScript(tmp_path)) as live:
        assert live.play()["clock"]["remaining_ms"] == 110_500


def test_in_real_time_sigkill_loses_no_entry_and_little_of_the_clock(tmp_path):
    with closing(LiveScript(tmp_path, "--realtime")) as live:
        before = live.play("tap timer; wait 2; tap right; tap bank; tap right; wait 0.25")
    with closing(LiveScript(tmp_path, "--realtime")) as live:
        after = live.play()
        live.send("wait 1000")
        live.process.terminate()
        assert live.process.wait(PATIENCE_S) == 0
    assert (after["board"], after["board"]["banked"], after["clock"]["state"]) == (
        before["board"] | {"can_challenge": False},  # not while it is paused
        50,
        "paused",
    )
    assert abs(after["clock"]["remaining_ms"] - before["clock"]["remaining_ms"]) < 2000


def test_a_comment_begins_only_at_the_start_of_a_word(sitting):
    board = sitting.board("game weakest-link players=C#,F# rounds=2 # it's rounds=3; do rename F# '#1'")
    assert ([seat["name"] for seat in board["players"]], board["rounds"]) == (["C#", "#1"], 2)


def test_a_finished_simulation_leaves_no_table_in_memory(tmp_path):
    with closing(Sitting(tmp_path)) as sitting:
        sitting.play("down timer; wait 0.1; up timer; do right; fail ring; restore ring; unplug")
        table = weakref.ref(sitting.table)
    del sitting
    gc.collect()
    assert table() is None
