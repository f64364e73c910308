"""What only the table can give a phone: a seat that is taken, the host's role, or the sight of the code."""

from math import inf
from typing import TYPE_CHECKING, Literal, NamedTuple

from pi_app.api.refusal import Refused
from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.engine.modes.consent import Consent
from pi_app.engine.modes.home.home import Home

if TYPE_CHECKING:
    from pi_app.engine.table import Table

WAIT_MS = 120_000
MOST_WAITING = 20
# Anybody on the network can ask to be a screen, so a refusal must buy the table some peace.
SCREEN_PAUSE_MS = 60_000


class Request(NamedTuple):
    ticket: str
    role: Literal["seat", "host", "screen"]
    name: str = ""
    person: str = ""  # whose seat is wanted, or whose phone asks to be host


class Requests:
    """They are answered in their order. Each has a number, so that a yes cannot land on the next one."""

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._open: dict[str, tuple[Request, float]] = {}  # by number, with when it lapses
        self._count = 0
        self._no_screens_until_ms = -inf

    @property
    def first(self) -> str | None:
        return next(iter(self._open), None)

    def is_asking(self, ticket: str | None) -> bool:
        return any(request.ticket == ticket for request, _until_ms in self._open.values())

    def add(self, request: Request) -> None:
        table, asked = self._table, [other for other, _until_ms in self._open.values()]
        if request in asked:
            return
        has_screen = table.now_ms < self._no_screens_until_ms or any(r.role == "screen" for r in asked)
        if len(asked) >= MOST_WAITING or (request.role == "screen" and has_screen):
            raise Refused(_("The table has been asked enough for now. Try again in a minute"))
        with table.change():
            table.wake()
            self._count += 1
            self._open = {n: entry for n, entry in self._open.items() if entry[0].ticket != request.ticket}
            self._open[str(self._count)] = (request, table.now_ms + WAIT_MS)

    def describe(self) -> Record | None:
        if not (number := self.first):
            return None
        request, phones = self._open[number][0], self._table.phones
        if request.role == "screen":
            text, detail = _("A screen asks to show the code"), _("Whoever sees the code can join")
        elif request.role == "host":
            asks = (
                _("{name} asks to be the host")
                if request.person
                else _("A new phone, “{name}”, asks to be the host")
            )
            text, detail = asks.format(name=request.name), _("The host sees the secrets and runs the game")
        else:
            text = _("A phone asks to play as {name}", name=request.name)
            is_connected = phones.owners.get(request.person) in phones.connected
            detail = (
                _("Careful: {name} has a phone that is still connected", name=request.name)
                if is_connected
                else _("It gets that seat and its secrets")
            )
        return {"number": number, "role": request.role, "name": request.name, "text": text, "detail": detail}

    def answer(self, number: str, is_yes: bool) -> None:
        if number not in self._open:
            raise Refused(_("That is no longer being asked"))
        table, request = self._table, self._open.pop(number)[0]
        table.outbox.play("paired" if is_yes else "back")
        if request.role != "screen":
            if is_yes:
                table.phones.give(request.ticket, request.person if request.role == "seat" else None)
        elif is_yes:
            table.memory.door.screens.append(request.ticket)
            table.saving.note_people()
        else:
            self._no_screens_until_ms = table.now_ms + SCREEN_PAUSE_MS

    def next_ms(self) -> float:
        if not self._open:
            return inf
        return self._table.now_ms if self._can_ask() else min(ms for _request, ms in self._open.values())

    def advance(self, now_ms: float) -> None:
        self._open = {number: entry for number, entry in self._open.items() if now_ms < entry[1]}
        if (number := self.first) and self._can_ask():
            self._table.modes.push(Consent(self._table, number))

    def _can_ask(self) -> bool:
        """The question takes the buttons, so it waits for a moment when nobody needs them."""
        table = self._table
        is_free = table.is_in_play or isinstance(table.modes.top, Home) or table.phones.is_open
        if not is_free or isinstance(table.modes.top, Consent) or table.buttons_down():
            return False
        return not table.play.is_urgent
