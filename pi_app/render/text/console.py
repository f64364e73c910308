"""The terminal's loop. It writes only the lines that change, and leaves the terminal as it found it."""

import os
import shutil
import signal
import sys
import termios
import tty
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from math import inf

from pi_app.api.words import use_currency
from pi_app.platform.languages import use_language
from pi_app.platform.monotonic import now_ms
from pi_app.render.link.lifetime import Lifetime
from pi_app.render.link.link import Link
from pi_app.render.text import cells, page
from pi_app.render.text.keys import Keys

_INPUT, _OUTPUT = 0, 1
# The spare screen, with no cursor and no wrapping.
_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[?7h\x1b[?25h\x1b[?1049l"


def play(link: Link, lifetime: Lifetime, timer_hold_ms: float) -> None:
    keys, has_input = Keys(link, timer_hold_ms, lifetime.end), sys.stdin is not None
    is_screen = os.isatty(_OUTPUT) and os.environ.get("TERM") != "dumb"
    output = _Screen() if is_screen else _Log()
    with ExitStack() as stack, suppress(OSError):  # A terminal that has gone is a way of quitting.
        stack.callback(link.close)
        if os.isatty(_INPUT):
            stack.enter_context(_key_by_key())
        if is_screen:
            stack.enter_context(_spare_screen())
        while not lifetime.is_over:
            if link.poll() and link.showing:
                use_language(link.showing.view["language"])
                use_currency(link.showing.view["currency"])
            due_ms = min(output.show(link, keys.prefix), keys.tick(now_ms()), link.next_ms)
            # What is piped in waits for the daemon; what is typed is not kept for later.
            listens = has_input and (link.showing or os.isatty(_INPUT))
            if _INPUT in lifetime.wait(due_ms, link.socket, _INPUT if listens else None):
                typed = _read()
                has_input = bool(typed)
                keys.hear(typed, now_ms())


class _Screen:
    def __init__(self) -> None:
        self._size = (0, 0)
        self._shown: list[str] = []

    def show(self, link: Link, prefix: str) -> float:
        at_ms, codes = now_ms(), ""
        columns, rows = shutil.get_terminal_size()
        if (columns, rows) != self._size:
            self._size, self._shown, codes = (columns, rows), [""] * rows, "\x1b[2J"
        lines = [
            cells.encoded(line, columns - 2) for line in page.full(link, at_ms, columns - 2, rows, prefix)
        ]
        lines += [""] * (rows - len(lines))
        for row, (line, shown) in enumerate(zip(lines, self._shown, strict=True), 1):
            codes += f"\x1b[{row};2H{line}\x1b[K" if line != shown else ""
        self._shown = lines
        _write(codes)
        return page.next_ms(link, at_ms)


class _Log:
    def __init__(self) -> None:
        self._shown = ""

    def show(self, link: Link, prefix: str) -> float:
        if (line := cells.safe(page.plain(link))) != self._shown:
            self._shown = line
            _write(line + "\n")
        return inf


@contextmanager
def _key_by_key() -> Iterator[None]:
    before = termios.tcgetattr(_INPUT)
    tty.setcbreak(_INPUT, termios.TCSANOW)
    # Ctrl+Z would stop the clock along with the screen, and leave the terminal unrestored.
    signal.signal(signal.SIGTSTP, signal.SIG_IGN)
    try:
        yield
    finally:
        with suppress(termios.error):
            termios.tcsetattr(_INPUT, termios.TCSANOW, before)


@contextmanager
def _spare_screen() -> Iterator[None]:
    signal.signal(signal.SIGWINCH, lambda *_: None)  # Any handler ends the wait.
    _write(_ENTER)
    try:
        yield
    finally:
        with suppress(OSError):
            _write(_LEAVE)


def _read() -> bytes:
    try:
        return os.read(_INPUT, 1024)
    except OSError:  # as under nohup
        return b""


def _write(text: str) -> None:
    data = text.encode(sys.stdout.encoding, "replace")
    while data:
        data = data[os.write(_OUTPUT, data) :]
