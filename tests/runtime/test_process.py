import socket
from contextlib import ExitStack, closing

import pytest

from pi_app.commands.run import SHUT_DOWN_STATUS
from tests.processes import PATIENCE_S, Screen, start_daemon


@pytest.fixture
def running(tmp_path):
    with ExitStack() as stack:

        def start(*flags, state_dir=tmp_path, **environment):
            daemon = stack.enter_context(start_daemon(state_dir, *flags, **environment))
            stack.callback(daemon.kill)
            return daemon, stack.enter_context(closing(Screen(state_dir)))

        yield start


def is_running(view):
    return view["clock"]["state"] == "running"


def test_keys_play_a_second_daemon_is_turned_away_and_sigterm_keeps_the_match(running, tmp_path):
    daemon, screen = running()
    screen.tap("timer")
    screen.until(is_running)
    for _ in range(3):
        screen.tap("right")
    assert "offers" not in screen.until(lambda view: view["board"]["chain"] == 200)
    with start_daemon(tmp_path) as second:
        assert (second.wait(PATIENCE_S), "already running" in second.stderr.read()) == (2, True)
    daemon.terminate()
    assert (daemon.wait(PATIENCE_S), "Traceback" in daemon.stderr.read()) == (0, False)
    view = running()[1].until()
    assert (view["clock"]["state"], view["board"]["chain"]) == ("paused", 200)


def test_systemd_hears_ready_and_the_watchdog_and_the_menu_shuts_down(running, tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{tmp_path.name}{id(systemd)}")
        systemd.settimeout(PATIENCE_S)
        address = "@" + systemd.getsockname()[1:].decode()
        daemon, screen = running("--service", "--no-phones", NOTIFY_SOCKET=address, WATCHDOG_USEC="300000")
        assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    for key in ("menu", "previous", "pick", "next", "pick"):
        screen.send(key=key)
    assert daemon.wait(PATIENCE_S) == SHUT_DOWN_STATUS


def test_screens_that_babble_stall_or_leave_mid_press_and_a_missing_speaker_stop_nothing(running, tmp_path):
    state_dir = tmp_path / ("long" * 30)
    _daemon, screen = running(state_dir=state_dir, SDL_AUDIODRIVER="none")
    screen.until(lambda view: view["faults"] == ["sound"])
    with closing(Screen(state_dir)) as stalled:
        for junk in (b"[" * 4000 + b"\n", b"\xff\n", b'{"button": [], "key": {}}\n', b"x" * 9000):
            with closing(Screen(state_dir)) as babbler:
                babbler.socket.sendall(junk)
        with closing(Screen(state_dir)) as leaver:
            leaver.send(button="timer", down=True)
            screen.until(lambda view: view["ring"][0][0] > 0)
        for _ in range(300):
            screen.send(key="menu")
            assert screen.until(lambda view: view["menu"])["clock"]["state"] == "ready"
            screen.send(key="back")
            screen.until(lambda view: not view["menu"])
        screen.tap("timer")
        assert screen.until(is_running) and stalled.until(is_running)
