"""The menu. `menu_pages` says what is on it."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pi_app.api.asks import Command
from pi_app.api.leds import VIOLET, LedPattern, dimmed
from pi_app.api.seats import NAME_LIMIT
from pi_app.api.view import View
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.engine.controls import Control
from pi_app.engine.modes import menu_pages
from pi_app.engine.modes.mode import Mode
from pi_app.engine.modes.walk import Walk
from pi_app.engine.roles import choice

if TYPE_CHECKING:
    from pi_app.engine.table import Table

CLOSE_MS = 20_000

_ROWS = 7
_KEYS = {"menu": "close", "left": "back", "right": "pick"}


class Menu(Mode):
    yields_to_moves = True
    leads_to_menu = heeds_buzzer = False

    def __init__(self, table: "Table") -> None:
        self._table = table
        table.stop_clock()
        table.phones.close()
        self.walk = Walk(partial(menu_pages.root, table), table.run)
        table.outbox.play("menu")
        table.outbox.spoken.append(self.walk.option.label)

    def controls(self) -> list[Control]:
        moves = {"previous": _("Previous"), "next": _("Next"), "pick": _("Pick"), "back": _("Back")}
        return [
            Control("timer", _("Next"), ("menu", "round")),
            Control("timer", _("Pick"), ("menu", "pick"), "hold"),
            *(Control(choice(at), label, ("menu", move)) for at, (move, label) in enumerate(moves.items())),
        ]

    def prompt(self, viewer: Viewer) -> str:
        return _("Type on the keyboard, then pick") if self.walk.dialog.typed else _("Choose, then pick")

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        """A game's own colour all round; otherwise a bright arc that says how far down the page we are."""
        walk, arcs = self.walk, min(8, len(self.walk.dialog.options))
        if walk.option.colour != VIOLET:
            return LedPattern(colours=(walk.option.colour,)), inf
        levels = (1 if arc == walk.at % arcs else 0.3 for arc in range(arcs))
        return LedPattern(colours=tuple(dimmed(VIOLET, level) for level in levels)), inf

    def view(self) -> View:
        walk, items = self.walk, self.walk.dialog.options
        first = max(0, min(walk.at - _ROWS // 2, len(items) - _ROWS))
        rows = [
            {"label": i.label, "detail": i.detail, "colour": i.colour} for i in items[first : first + _ROWS]
        ]
        page = {
            "title": walk.dialog.title,
            "note": walk.dialog.note,
            "items": rows,
            "at": walk.at - first,
            "above": first,
            "below": len(items) - first - len(rows),
            "takes_text": bool(walk.dialog.typed),
            "text": walk.dialog.text if walk.is_typed else None,
        }
        return {"menu": walk.option.id, "menu_page": page}

    def key(self, key: str) -> Command:
        return ("menu", _KEYS.get(key, key)) if key != "home" else ()

    def type(self, text: str) -> None:
        self.walk.set_text((self.walk.dialog.text + text)[:NAME_LIMIT])

    def next_ms(self) -> float:
        return self._table.input_ms + CLOSE_MS

    def move(self, what: str) -> None:
        walk, table, cue = self.walk, self._table, None
        table.input_ms = table.now_ms
        if what == "rub-out":
            walk.set_text(walk.option.label[:-1])
            return
        if what == "close" or (what == "back" and walk.depth == 1):
            self.is_over, cue = True, "back"
        elif what == "back":
            walk.back()
            cue = "back"
        elif what == "pick":
            walk.pick(walk.option)
            self.is_over |= not walk.depth
            cue = "pick"
        elif what == "round":
            walk.go_to(self._next_for_timer())
        else:
            walk.go_to(walk.at + (1 if what == "next" else -1))
        table.outbox.play(cue or walk.option.cue)
        if not self.is_over:
            table.outbox.spoken.append(walk.option.label)

    def _next_for_timer(self) -> int:
        """The timer keeps to the games and `new-match`, unless it is the only way to the rest."""
        walk, table = self.walk, self._table
        if walk.depth > 1 or not table.seating.podiums:
            return walk.at + 1
        ids = [item.id for item in walk.dialog.options]
        reach = list(range(ids.index("new-match") + 1))
        if "pair" in ids and table.phones.is_asked_for:
            reach.append(ids.index("pair"))
        return next((at for at in reach if at > walk.at), 0)
