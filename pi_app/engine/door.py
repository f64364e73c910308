"""Joining from a phone. Whoever knows the code on the TV is in the room, and may take a new seat.

A seat that is taken, the host's role and the sight of the code are only asked for here: see `requests`.
"""

from math import inf
from typing import TYPE_CHECKING

from pi_app.api.draws import draw
from pi_app.api.refusal import Refused
from pi_app.api.seats import MOST_SEATS, find_name, is_unnamed, name_key, new_name
from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.engine.match import common
from pi_app.engine.modes.home.home import Home
from pi_app.engine.requests import Request, Requests

if TYPE_CHECKING:
    from pi_app.engine.table import Table

CODE_IDLE_MS = 6 * 3600 * 1000
AWAY_MS = 15_000  # how long a game waits for a phone that has dropped out

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, a code spells no word.
_CODE_LETTERS = 4
_HOTSPOT_NEARLY_FULL = 2  # places left


class WrongCode(Refused):
    pass


class DoorShut(Refused):
    pass


class NameSeated(Refused):
    pass


class Door:
    def __init__(self, table: "Table") -> None:
        self._table, self._kept = table, table.memory.door
        self.requests = Requests(table)
        self._drawn_ms = -inf
        self._give_up_ms = inf
        self.note_absences()

    # For the phones' server. A ticket stands for one browser.

    def check(self, code: str) -> None:
        if not self._kept.code or code.strip().upper() != self._kept.code:
            raise WrongCode(_("That is not the code. Look at the TV again"))

    def known_names(self) -> list[str]:
        """Those who have played before, and are not here yet."""
        taken = self._taken()
        return [p.name for p in self._table.people.regulars(None) if name_key(p.name) not in taken]

    def join(self, ticket: str, name: str) -> str:
        """Returns the name as the table spells it. Raises `Refused`."""
        table, name = self._table, new_name(name, ())
        own, holder = table.viewer(ticket).person, self._taken().get(name_key(name))
        present = {person: known for known, person in self.present().items()}
        if holder and holder != own:
            raise NameSeated(_("{name} is here already. Choose another name", name=name))
        if holder in present:
            return present[own]
        if self._kept.is_shut:
            raise DoorShut(_("The host has shut the door"))
        if own in present:
            raise Refused(_("This phone has joined already, as {name}", name=present[own]))
        if is_unnamed(name):
            raise Refused(_("Type your own name"))
        if len(present) >= MOST_SEATS:
            raise Refused(_("All {count} seats are taken", count=MOST_SEATS))
        with table.change():
            table.wake()
            person = holder or table.people.arrive(name, None).id
            table.phones.give(ticket, person)
            self._kept.waiting[person] = ""
            self._seat_waiting()
            table.outbox.play("paired")
            table.saving.note_people()
        return table.people[person].name

    def ask_for_seat(self, ticket: str, name: str) -> None:
        taken = self._taken()
        person = list(taken.values())[find_name(list(taken), name)]
        names = {known: called for called, known in (self._table.seated() | self.present()).items()}
        self.requests.add(Request(ticket, "seat", names[person], person))

    def ask_to_host(self, ticket: str, name: str) -> None:
        """A phone that has joined asks under its player's name, whatever it gives."""
        own = self._table.viewer(ticket).person
        joined_as = self._table.people[own].name if own else ""
        self.requests.add(Request(ticket, "host", joined_as or new_name(name, ()), own if joined_as else ""))

    def ask_to_show_code(self, ticket: str) -> None:
        self.requests.add(Request(ticket, "screen"))

    def is_screen(self, ticket: str | None) -> bool:
        return ticket in self._kept.screens

    def note_spare_key(self, ticket: str, key_hash: str) -> None:
        self._table.phones.note_spare_key(ticket, key_hash)

    def come_back(self, ticket: str, key_hash: str) -> None:
        """A paired phone has a new cookie, because the table has a new address."""
        with self._table.change():
            self._table.phones.move(key_hash, ticket)

    # For the engine.

    @property
    def is_served(self) -> bool:
        return bool(self._table.device.serves_phones or self._table.device.address)

    def view(self) -> View:
        """For those who are in the room."""
        table, limit = self._table, self._table.device.hotspot_limit
        view: View = {"join_code": self._kept.code if self.is_served and not self._kept.is_shut else None}
        if table.device.hotspot:
            view["hotspot"] = table.device.hotspot
            if limit and (count := len(table.phones.connected)) >= limit - _HOTSPOT_NEARLY_FULL:
                view["hotspot_warning"] = _(
                    "The hotspot holds {limit} phones, and has {count}", limit=limit, count=count
                )
        return view

    def present(self) -> dict[str, str]:
        """The id of each who is here or waits for a seat, by name."""
        return {self._table.people[person].name: person for person in self._kept.waiting} | self._table.here()

    def with_phones(self) -> list[str]:
        owners = self._table.phones.owners
        return [name for name, person in self.present().items() if person in owners]

    def remove(self, name: str) -> None:
        """Their phone is forgotten. In a match they sit out, where the game allows that now."""
        table, present = self._table, self.present()
        name, person = list(present.items())[find_name(list(present), name)]
        table.phones.take_from(person)
        table.saving.note_people()
        if person in self._kept.waiting:
            del self._kept.waiting[person]
        elif home := table.modes.find(Home):
            home.do("leave", name)
        else:
            try:
                table.run(("sit-out", name))
            except Refused:
                table.outbox.tell(_("{name} keeps the seat, without a phone", name=name), table.now_ms)

    def forget_phones(self) -> None:
        self._table.phones.forget()
        self._kept.waiting.clear()
        self._kept.screens.clear()
        self._draw_code()

    def note_absences(self) -> None:
        phones = self._table.phones
        is_any_away = any(p.is_expected and t not in phones.connected for t, p in phones.paired.items())
        self._give_up_ms = min(self._give_up_ms, self._table.now_ms + AWAY_MS) if is_any_away else inf

    def next_ms(self) -> float:
        if not self.is_served:
            return inf
        if not self._kept.code or self._can_seat():
            return self._table.now_ms
        return min(self._code_ends_ms(), self._give_up_ms, self.requests.next_ms())

    def advance(self, now_ms: float) -> None:
        if not self.is_served:
            return
        if not self._kept.code or now_ms >= self._code_ends_ms():
            self._draw_code()
        if self._can_seat():
            self._seat_waiting()
        if now_ms >= self._give_up_ms:
            self._table.phones.stop_waiting()
            self._give_up_ms = inf
        self.requests.advance(now_ms)

    def _code_ends_ms(self) -> float:
        """Once in each idle spell."""
        ends_ms = self._table.input_ms + CODE_IDLE_MS
        return ends_ms if self._drawn_ms < ends_ms else inf

    def _draw_code(self) -> None:
        before = self._kept.code
        while self._kept.code == before:
            key = self._table.factory.new_key()
            self._kept.code = "".join(_LETTERS[draw(at, key, len(_LETTERS))] for at in range(_CODE_LETTERS))
        self._drawn_ms = self._table.now_ms
        self._table.saving.note_people()

    def _taken(self) -> dict[str, str]:
        """Ids by their names' keys. A match that waits behind home still has its players' secrets."""
        behind = self._table.seated() if self._table.match.is_unfinished else {}
        return {name_key(name): person for name, person in (behind | self.present()).items()}

    def _due(self) -> list[str]:
        return [person for person, missed in self._kept.waiting.items() if missed != self._table.match.key]

    def _can_seat(self) -> bool:
        if not self._kept.waiting:
            return False
        table = self._table
        if table.modes.find(Home):
            return True
        # Adding a player would throw away what can be redone.
        return bool(self._due()) and not table.match.can_redo and self._takes_late_player()

    def _takes_late_player(self) -> bool:
        table = self._table
        if table.presses.before_hold or table.memory.lobby:
            return False
        return any(row.when(table.scene()) for row in table.match.game.named("add"))

    def _seat_waiting(self) -> None:
        table, waiting = self._table, self._kept.waiting
        if home := table.modes.find(Home):
            home.take_guests(list(waiting))
            waiting.clear()
        for person in self._due():
            if not self._takes_late_player():
                break
            if table.match.seat_of(person) is not None or self._add_to_match(person):
                del waiting[person]
            else:
                waiting[person] = table.match.key
        table.saving.note_people()

    def _add_to_match(self, person: str) -> bool:
        table, match = self._table, self._table.match
        options = match.options
        match.options = options | {"podiums": common.spelt([*table.seating.plan(match), None])}
        try:
            table.run(("add", table.people[person].name))
        except Refused:
            match.options = options
            return False
        return True
