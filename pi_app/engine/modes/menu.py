"""The menu. `menu_pages` says what is on it."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pi_app.api.asks import Command
from pi_app.api.view import View
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.engine.controls import Control
from pi_app.engine.modes import menu_pages, scheme
from pi_app.engine.modes.chooser import Chooser, is_seen
from pi_app.engine.roles import choice

if TYPE_CHECKING:
    from pi_app.engine.table import Table

CLOSE_MS = 20_000


class Menu(Chooser):
    leads_to_menu = heeds_buzzer = False
    word = "menu"

    def __init__(self, table: "Table", by_long_hold: bool) -> None:
        table.stop_clock()
        table.phones.close()
        # Podiums may be configured and not built, so a long hold goes on with the timer alone.
        self._is_toy = by_long_hold or not (table.seating.podiums and is_seen(table))
        super().__init__(table, partial(menu_pages.whole if self._is_toy else menu_pages.short, table))
        table.outbox.spoken.append(self.walk.option.label)

    @property
    def is_timer_alone(self) -> bool:
        return self._is_toy or super().is_timer_alone

    def controls(self) -> list[Control]:
        found = super().controls()
        if not self.is_timer_alone:
            return found
        if is_seen(self._table):
            return found + [control for control in scheme.controls(self.word) if control.role != "timer"]
        moves = {"previous": _("Previous"), "next": _("Next"), "pick": _("Pick"), "back": _("Back")}
        return found + [
            Control(choice(at), label, (self.word, move)) for at, (move, label) in enumerate(moves.items())
        ]

    def prompt(self, viewer: Viewer) -> str:
        return self.advice()

    def view(self) -> View:
        return {"menu": self.walk.option.id, "menu_page": self.page()}

    def key(self, key: str) -> Command:
        return (self.word, "close") if key == "menu" else super().key(key)

    def next_ms(self) -> float:
        """It waits for somebody who has gone into a page, unless the timer alone has no other way out."""
        is_busy = self.walk.depth > 1 and not self.is_timer_alone
        return inf if is_busy else self._table.input_ms + CLOSE_MS

    def move(self, what: str) -> None:
        self._is_toy &= what in ("round", "pick")
        super().move(what)

    def _announce(self, cue: str) -> None:
        super()._announce(cue)
        if not self.is_over:
            self._table.outbox.spoken.append(self.walk.option.label)

    def _round(self) -> int:
        """The timer keeps to the games and `new-match`, unless it is the only way to the rest."""
        walk, table = self.walk, self._table
        ids = [item.id for item in walk.items]
        if walk.depth > 1 or not table.seating.podiums or "new-match" not in ids:
            return walk.at + 1
        reach = list(range(ids.index("new-match") + 1))
        if "pair" in ids and table.phones.is_asked_for:
            reach.append(ids.index("pair"))
        return next((at for at in reach if at > walk.at), 0)
