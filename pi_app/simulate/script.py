"""The script's commands."""

import io
import json
import re
import shlex
from collections.abc import Callable
from pathlib import Path

from pi_app.api.asks import quoted
from pi_app.api.refusal import Refused
from pi_app.api.seats import find_seat
from pi_app.api.view import Record, View
from pi_app.api.viewer import HOST, PUBLIC, Viewer
from pi_app.engine.match.calling import call
from pi_app.platform.errors import InputError
from pi_app.render.link.size import read_size
from pi_app.simulate.parts import PARTS
from pi_app.simulate.rigs import Rig

LONGEST_WAIT_S = 1_000_000_000
_TAP_MS = 100


class Player:
    """Acts out one line at a time. A line that cannot be understood raises `InputError`."""

    def __init__(self, rig: Rig, emit: Callable[[str], None]) -> None:
        self._rig, self._emit = rig, emit
        self._refused: list[str] = []
        self._commands: dict[str, Callable[..., None]] = {
            "game": self._game,
            "down": lambda button: self._edge(button, True),
            "up": lambda button: self._edge(button, False),
            "tap": lambda button: self._hold(button, str(_TAP_MS / 1000)),
            "hold": self._hold,
            "wait": lambda seconds: rig.wait(_milliseconds(seconds)),
            "do": self._do,
            "unplug": rig.unplug,
            "connect": lambda device: self._plug(device, rig.parts.usb.connect_buzz),
            "disconnect": lambda device: self._plug(device, rig.parts.usb.disconnect_buzz),
            "fail": lambda part: self._break(part, True),
            "restore": lambda part: self._break(part, False),
            "show": self._show,
            "screenshot": self._screenshot,
        }

    def play(self, line: str) -> None:
        try:
            words = _split(line)
        except ValueError as error:
            raise InputError(str(error).lower()) from None
        if not words:
            return
        if words[0] not in self._commands:
            raise InputError(f"unknown command {quoted(words[0])}. There are: {', '.join(self._commands)}")
        try:
            call(self._commands[words[0]], words)
        except Refused as refusal:
            raise InputError(str(refusal)) from None

    def _game(self, id: str, *options: str) -> None:
        self._rig.call(lambda: self._rig.runtime.table.do(("begin", id, *options)))

    def _edge(self, button: str, down: bool) -> None:
        parts = self._rig.parts
        if button not in (buttons := [*parts.config.pins.buttons, *parts.usb.buttons()]):
            if re.fullmatch(r"hand[1-8]\.(big|[1-4])", button):
                raise InputError(f"{button} is not connected: `connect buzz` plugs in four handsets")
            raise InputError(f"unknown button {quoted(button)}. There are: {', '.join(buttons)}")
        self._rig.set_button(button, down)

    def _hold(self, button: str, seconds: str) -> None:
        span_ms = _milliseconds(seconds)
        self._edge(button, True)
        self._rig.wait(span_ms)
        self._edge(button, False)
        self._rig.wait(_TAP_MS)

    def _plug(self, device: str, work: Callable[[], None]) -> None:
        if device != "buzz":
            raise InputError(f"unknown device {quoted(device)}. There is: buzz")
        self._rig.call(work)

    def _do(self, action: str, *arguments: str) -> None:
        try:
            self._rig.call(lambda: self._rig.runtime.table.do((action, *arguments)))
        except Refused as refusal:
            self._refused.append(str(refusal))

    def _break(self, part: str, is_broken: bool) -> None:
        if part not in PARTS:
            raise InputError(f"unknown part {quoted(part)}. There are: {', '.join(PARTS)}")
        self._rig.set_broken(part, is_broken)

    def _show(self, *who: str) -> None:
        def look() -> Record:
            sounds, spoken = self._rig.parts.sounds, self._rig.parts.spoken
            shown = {
                **self._view(who),
                "sounds": sounds.copy(),
                "spoken": spoken.copy(),
                "refused": self._refused,
            }
            sounds.clear()
            spoken.clear()
            self._refused = []
            return shown

        self._emit(json.dumps(self._rig.call(look)))

    def _view(self, who: tuple[str, ...] = ()) -> View:
        runtime = self._rig.runtime
        if len(who) == 2 and who[0] == "seat":
            viewer = Viewer(seat=find_seat(runtime.table.match.state.seats, who[1]))
        elif who in ((), ("host",)):
            viewer = HOST if who else PUBLIC
        else:
            raise InputError("give it as: show, show host, or show seat NAME")
        view = runtime.view(self._rig.parts.now_ms(), viewer)
        return view | {"join_code": runtime.table.room_view()["join_code"]}

    def _screenshot(self, file: str, size: str = "1920x1080") -> None:
        from pi_app.render.tv.still import save_still
        from pi_app.render.tv.toolkit import photos

        rig = self._rig
        photos.use_packs(rig.parts.state_dir / "packs")
        # Through JSON, as the TV gets it.
        view = json.loads(json.dumps(rig.call(lambda: rig.runtime.screen_view(rig.parts.now_ms()))))
        try:
            save_still(view, Path(file), read_size(size))
        except (OSError, ValueError) as error:
            raise InputError(f"{file}: cannot be written: {error}") from None


def _split(line: str) -> tuple[str, ...]:
    """As a shell does. Left to itself, shlex would take the end of `C#` for a comment."""
    rest, words = io.StringIO(line), []
    lexer = shlex.shlex(rest, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    while not line[rest.tell() :].lstrip().startswith("#") and (word := lexer.get_token()) is not None:
        words.append(word)
    return tuple(words)


def _milliseconds(seconds: str) -> int:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", seconds) or float(seconds) > LONGEST_WAIT_S:
        raise InputError(
            f"seconds are a decimal from 0 to {LONGEST_WAIT_S}, such as 1.5, not {quoted(seconds)}"
        )
    return round(float(seconds) * 1000)
