"""Opening home, the menu, pairing and teaching, and working the one that is open."""

from typing import TYPE_CHECKING

from pi_app.api.words import _
from pi_app.engine.modes.dialog import Choosing
from pi_app.engine.modes.home.home import Home
from pi_app.engine.modes.menu import Menu
from pi_app.engine.modes.pairing import PairingWindow
from pi_app.engine.modes.teaching import FORGET, LESSONS, Teaching

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def home(table: "Table", deed: str = "", *words: str) -> None:
    if not (mode := table.modes.find(Home)):
        table.phones.close()
        table.modes.interrupt()
        table.presses.gestures.spend_all()
        table.modes.push(mode := Home(table))
    mode.do(deed, *words)


def choose(table: "Table", which: str, text: str = "") -> None:
    table.modes.need(Choosing).choose(which, text)


def open_menu(table: "Table", how: str = "") -> None:
    table.presses.gestures.spend_all()
    table.modes.close(Choosing)
    table.modes.close(Menu)
    table.modes.push(Menu(table, by_long_hold=how == "long-hold"))


def menu(table: "Table", move: str) -> None:
    table.modes.need(Menu).move(move)


def pair(table: "Table") -> None:
    table.modes.push(PairingWindow(table))


def teach(table: "Table", what: str) -> None:
    """Begin one of `teaching.LESSONS`, or forget all that has been taught."""
    table.modes.interrupt()
    if what == FORGET:
        table.wants_taught_forgotten = True
        table.outbox.tell(_("The taught buttons have been forgotten"), table.now_ms)
    elif what in LESSONS:
        table.modes.push(Teaching(table, what))


def done(table: "Table") -> None:
    table.modes.top.close()
