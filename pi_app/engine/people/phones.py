"""Which phone is whose, and the window in which one is paired by its colours.

A phone is known by a ticket: the hash of its cookie, which the web server works out.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from pi_app.api.draws import draw
from pi_app.api.leds import Colour
from pi_app.api.refusal import Refused
from pi_app.api.words import _

WINDOW_MS = 90_000
WAIT_MS = 30_000

_PATTERN_COLOURS: tuple[Colour, ...] = (
    (255, 0, 0),
    (0, 220, 0),
    (0, 60, 255),
    (255, 200, 0),
    (255, 255, 255),
)


@dataclass
class Phone:
    host: bool = False
    person: str = ""  # the id of whoever it was given to
    is_expected: bool = False  # it has been connected during this match, so it is waited for
    spare_key: str = ""  # the hash of the key by which it is known at another address


def pattern(ticket: str) -> tuple[Colour, ...]:
    """Four colours, clockwise from the top, shown on the phone, the ring and the TV."""
    return tuple(_PATTERN_COLOURS[draw(arc, ticket, len(_PATTERN_COLOURS))] for arc in range(4))


class Phones:
    def __init__(self, phones: dict[str, Phone]) -> None:
        self.paired = phones
        self.connected: frozenset[str] = frozenset()
        self.waiting: str | None = None
        self.has_changed = False
        self._open_until_ms = self._wait_until_ms = inf
        self._asking: dict[str, float] = {}  # until when each phone counts as asking for the window

    @property
    def is_open(self) -> bool:
        return self._open_until_ms < inf

    @property
    def is_asked_for(self) -> bool:
        """Whether a phone is asking to pair while the window is shut."""
        return bool(self._asking) and not self.is_open

    @property
    def owners(self) -> dict[str, str]:
        """The ticket of each person who has a phone."""
        return {phone.person: ticket for ticket, phone in self.paired.items() if phone.person}

    def open(self, now_ms: float) -> None:
        self._open_until_ms = now_ms + WINDOW_MS

    def close(self) -> None:
        self._open_until_ms = inf
        self.turn_away()

    def has_asked(self, ticket: str) -> bool:
        """Whether asking again would change nothing."""
        return self.waiting is not None if self.is_open else ticket in self._asking

    def note_request(self, ticket: str, now_ms: float) -> None:
        if self.is_open:
            self._asking.pop(ticket, None)
            self.waiting, self._wait_until_ms = ticket, now_ms + WAIT_MS
        else:
            self._asking[ticket] = now_ms + WINDOW_MS

    def need_turn(self, ticket: str) -> None:
        if not self.is_open:
            raise Refused(_("Open the menu at the table and choose “Join on a phone”"))
        if self.waiting != ticket:
            raise Refused(_("Another phone is being paired. Try again in a moment"))

    def withdraw(self, ticket: str) -> None:
        self._asking.pop(ticket, None)
        if self.waiting == ticket:
            self.turn_away()

    def turn_away(self) -> None:
        self.waiting, self._wait_until_ms = None, inf

    def approve(self, person: str | None, now_ms: float) -> None:
        """Give the waiting phone to that person, or with None the host's role. Whoever had it loses it."""
        if self.waiting is None:
            raise Refused(_("No phone is waiting"))
        self.give(self.waiting, person)
        self.turn_away()
        self.open(now_ms)

    def hand_over(self, person: str, name: str) -> None:
        if person not in self.owners:
            raise Refused(_("{name} has no phone paired", name=name))
        self.give(self.owners[person], None)

    def take_from(self, person: str) -> None:
        """A host keeps that role."""
        if ticket := self.owners.get(person):
            self.paired[ticket].person, self.has_changed = "", True
            if not self.paired[ticket].host:
                del self.paired[ticket]

    def note_spare_key(self, ticket: str, key_hash: str) -> None:
        if not (phone := self.paired.get(ticket)):
            raise Refused(_("This phone is not paired"))
        self.has_changed |= phone.spare_key != key_hash
        phone.spare_key = key_hash

    def move(self, key_hash: str, ticket: str) -> None:
        """The phone with that spare key has this ticket from now on. The key is used up."""
        if not (old := next((t for t, phone in self.paired.items() if phone.spare_key == key_hash), None)):
            raise Refused(_("This phone is not paired"))
        phone = self.paired.pop(old)
        self.paired[ticket], phone.spare_key, self.has_changed = phone, "", True

    def forget(self) -> None:
        self.paired, self.has_changed = {}, True

    def set_connected(self, tickets: frozenset[str]) -> None:
        self.connected = tickets
        self._expect(lambda ticket, phone: phone.is_expected or ticket in tickets)

    def stop_waiting(self) -> None:
        """Go on without the phones that are away."""
        self._expect(lambda ticket, phone: ticket in self.connected)

    def next_ms(self) -> float:
        return min([self._window_ms(), *self._asking.values()])

    def advance(self, now_ms: float) -> None:
        self._asking = {ticket: ms for ticket, ms in self._asking.items() if now_ms < ms}
        if now_ms >= self._window_ms():
            self.turn_away()
            if now_ms >= self._open_until_ms:
                self.close()

    def _window_ms(self) -> float:
        return self._wait_until_ms if self.waiting else self._open_until_ms

    def _expect(self, is_expected: Callable[[str, Phone], bool]) -> None:
        for ticket, phone in self.paired.items():
            if phone.is_expected != is_expected(ticket, phone):
                phone.is_expected, self.has_changed = not phone.is_expected, True

    def give(self, ticket: str, person: str | None) -> None:
        """With None, the host's role."""
        for phone in self.paired.values():
            if person is None:
                phone.host = False
            elif phone.person == person:
                phone.person = ""
        phone = self.paired.setdefault(ticket, Phone())
        phone.host, phone.person = phone.host or person is None, person or phone.person
        self.paired = {ticket: phone for ticket, phone in self.paired.items() if phone.host or phone.person}
        self.set_connected(self.connected)
        self.has_changed = True
