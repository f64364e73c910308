import os
import pty
import signal
import subprocess
import sys
import termios
from contextlib import suppress

from tests.tv.running import PATIENCE_S, Spectator, command, daemon, environment, started, until


class Reader:
    def __init__(self, descriptor):
        self._descriptor, self._heard = descriptor, b""
        os.set_blocking(descriptor, False)

    def shows(self, text):
        """Waits for it, among what has been written since the last thing waited for."""
        until(lambda: text.encode() in self.read(), lambda: self._heard)
        self._heard = self._heard.partition(text.encode())[2]

    def read(self):
        with suppress(BlockingIOError):
            self._heard += os.read(self._descriptor, 1 << 16)
        return self._heard


def play_from_home(press, screen, table):
    def sees(holds):
        table.sees(lambda view: screen.read() is not None and holds(view))  # Unread, a terminal stops.

    press(b"\x1bg")
    screen.shows("Spell a name")
    press(b"13l4")
    screen.shows("[_]")
    press(b"Bob\r")
    screen.shows("4 Bob")
    press(b"\r\x1b[C")
    screen.shows("▸ Kneipenquiz")
    press(b"\x1b[D\r\x1b[C\x1b[C\r")
    screen.shows("How to play")
    press(b" ")
    table.sees_clock("running")
    for keys, turn, chain, banked in (
        (b"1", "Player 3", 50, 0),
        (b"h3", "Bob", 0, 0),
        (b"t", "Player 3", 50, 0),
        (b"d3", "Player 3", 0, 50),
    ):
        press(keys)
        now = {"turn": turn, "chain": chain, "banked": banked}
        sees(lambda view, now=now: now.items() <= view["board"].items() and not table.link.showing.down)


def test_a_round_is_played_in_a_terminal_which_is_then_as_it_was(tmp_path):
    ours, theirs = pty.openpty()
    before, screen, table = termios.tcgetattr(theirs), Reader(ours), Spectator(tmp_path)
    env = environment(TERM="xterm", PYTHONIOENCODING="utf-8")
    with started(command(tmp_path, "tv", "--terminal"), stdin=theirs, stdout=theirs, env=env) as terminal:
        screen.shows("Waiting for the table")
        with daemon(tmp_path):
            screen.shows("Who is playing")
            os.write(ours, b" ")
            screen.shows("Pause")
            os.write(ours, b"r")
            screen.shows("Chain: £50")
            os.write(ours, b"h ")
            screen.shows("Press the timer when you are ready")
            assert table.sees_clock("ready")["board"]["chain"] == 0
            os.write(ours, b"m\x1b[A")
            screen.shows("▸ Shut down")
            play_from_home(lambda keys: os.write(ours, keys), screen, table)
        screen.shows("Lost the table")
        terminal.send_signal(signal.SIGTERM)
        screen.shows("\x1b[?25h\x1b[?1049l")
        assert terminal.wait(PATIENCE_S) == 0
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)


def test_without_a_terminal_each_change_is_a_plain_line_and_the_end_of_input_is_not_the_end(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with daemon(tmp_path), started(command(tmp_path, "tv", "--terminal"), **pipes) as terminal:
        log = Reader(terminal.stdout.fileno())
        terminal.stdin.write(b" ")
        terminal.stdin.close()
        log.shows("| Ask away, starting with Player 1\n")
        table = Spectator(tmp_path)
        table.sees_clock("running")
        table.link.send(button="timer", down=True)
        log.shows("| Paused. Press the timer to go on\n")


def test_the_terminal_needs_no_pygame():
    check = "import sys, pi_app.commands.tv, pi_app.render.text.console; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
