"""The mode in which a dialog is walked. The menu and the short questions are its two kinds."""

from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING

from pi_app.api.asks import Command
from pi_app.api.dialog import Dialog, Option
from pi_app.api.leds import VIOLET, LedPattern, dimmed
from pi_app.api.seats import NAME_LIMIT
from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.engine.controls import Control
from pi_app.engine.modes import scheme
from pi_app.engine.modes.mode import Mode
from pi_app.engine.modes.walk import Walk

if TYPE_CHECKING:
    from pi_app.engine.table import Table

MOVES = ("previous", "next", "round", "pick", "back", "close", "rub-out")

_ROWS = 7
_MOST_TILES, _MOST_SMALL_TILES, _SMALL_LABEL = 8, 12, 16


def is_seen(table: "Table") -> bool:
    """Home is only used with something to look at, which may be a browser's scoreboard."""
    return table.device.has_screen or bool(table.memory.lobby)


class Chooser(Mode):
    yields_to_moves = counts_every_tap = True
    word: str  # the command that works it

    def __init__(self, table: "Table", first: Callable[[], Dialog]) -> None:
        self._table = table
        self._steps = 0
        self.walk = Walk(first, table.run)
        table.outbox.play("menu")

    @property
    def is_timer_alone(self) -> bool:
        return not (self._table.seating.podiums and is_seen(self._table))

    @property
    def screen(self) -> object:
        return self._steps

    def controls(self) -> list[Control]:
        if self.is_timer_alone:
            return scheme.timer_alone(self.word)
        return scheme.controls(self.word, _("Close") if self.walk.depth == 1 else "")

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        """A game's own colour all round; otherwise a bright arc that says how far down the page we are."""
        walk, arcs = self.walk, min(8, len(self.walk.items))
        if walk.option.colour != VIOLET:
            return LedPattern(colours=(walk.option.colour,)), inf
        levels = (1 if arc == walk.at % arcs else 0.3 for arc in range(arcs))
        return LedPattern(colours=tuple(dimmed(VIOLET, level) for level in levels)), inf

    def key(self, key: str) -> Command:
        move = key if key == "rub-out" else scheme.MOVES_BY_KEY.get(key)
        return (self.word, move) if move else ()

    def type(self, text: str) -> None:
        self.walk.set_text((self.walk.dialog.text + text)[:NAME_LIMIT])

    def advice(self) -> str:
        if self._is_field():
            return _("Type on the keyboard, then pick")
        if self.is_timer_alone:
            return _("Choose, then pick")
        if self._table.seating.in_use != "podium":
            return _("Light up your choice, then pick it")
        return _("Tap any podium to light up your choice, then press the timer")

    def page(self) -> Record:
        """What every screen draws: tiles if they all fit, or else a few rows around the highlight."""
        walk, items, is_tiles = self.walk, self.walk.items, self._is_tiles()
        count = len(items) if is_tiles else _ROWS
        first = max(0, min(walk.at - count // 2, len(items) - count))
        rows = [
            {"label": i.label, "detail": i.detail, "colour": i.colour} for i in items[first : first + count]
        ]
        return {
            "title": walk.dialog.title,
            "note": walk.dialog.note,
            "items": rows,
            "at": walk.at - first,
            "above": first,
            "below": len(items) - first - len(rows),
            "takes_text": bool(walk.dialog.typed),
            "text": walk.dialog.text if walk.is_typed or walk.dialog.text else None,
            "shape": "field" if self._is_field() else "tiles" if is_tiles else "list",
            "advice": self.advice(),
        }

    def move(self, what: str) -> None:
        """One of `MOVES`."""
        walk, table = self.walk, self._table
        table.input_ms = table.now_ms
        if what == "rub-out":
            walk.set_text((walk.option.label if self._is_field() else walk.dialog.text)[:-1])
        elif what == "pick":
            self.pick(walk.option)
        elif what == "close" or (what == "back" and walk.depth == 1):
            self.is_over = True
            table.outbox.play("back")
        elif what == "back":
            walk.back()
            self._steps += 1
            self._announce("back")
        else:
            walk.go_to(self._round() if what == "round" else walk.at + (1 if what == "next" else -1))
            self._announce(walk.option.cue)

    def pick(self, option: Option) -> None:
        self.walk.pick(option)
        self._steps += 1
        self.is_over |= not self.walk.depth
        self._announce(self._pick_cue(option))

    def _pick_cue(self, option: Option) -> str:
        return "pick"

    def _round(self) -> int:
        """Where a tap of the timer goes when it is used alone."""
        return self.walk.at + 1

    def _announce(self, cue: str) -> None:
        if cue:
            self._table.outbox.play(cue)

    def _is_field(self) -> bool:
        dialog = self.walk.dialog
        return bool(dialog.typed) and len(self.walk.items) == 1

    def _is_tiles(self) -> bool:
        items = self.walk.items
        is_small = all(len(item.label) <= _SMALL_LABEL and not item.detail for item in items)
        return not self.walk.dialog.is_hub and len(items) <= (_MOST_SMALL_TILES if is_small else _MOST_TILES)
