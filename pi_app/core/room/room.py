"""All that a mode may touch, and the one way in for a command that changes any of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pi_app.core.kit.buttons.controls import HOST, Command, Viewer
from pi_app.core.kit.game import Company
from pi_app.core.kit.seats import MOST_SEATS
from pi_app.core.kit.words import _
from pi_app.core.match import common
from pi_app.core.match.codec import encode, revive
from pi_app.core.match.evening import Cupboard, Evening
from pi_app.core.match.match import Match, call
from pi_app.core.match.results import Result
from pi_app.core.match.saved import Changes, Stored
from pi_app.core.room.league import League, shown
from pi_app.core.room.outbox import Outbox
from pi_app.core.room.phones import Pairing, Phone
from pi_app.core.room.pupils import Pupils
from pi_app.core.room.referee import Referee
from pi_app.core.room.regulars import MOST_REGULARS, Memory, Person
from pi_app.core.room.seating import PAD, Seating
from pi_app.core.room.settings import Preferences, Settings

RECORD_MS = 12_000


@dataclass(frozen=True)
class Habits:
    podiums: int = 4
    debounce_ms: float = 5
    restart_hold_ms: float = 3000
    sleep_ms: float = 180_000
    preferences: Preferences = field(default_factory=Preferences)
    pad: tuple[str, ...] = PAD  # those of its buttons that are fitted


class Room:
    def __init__(self, cupboard: Cupboard, habits: Habits, stored: Stored, now_ms: float) -> None:
        saved = stored.settings
        self.habits = habits
        self.outbox = Outbox()
        self.evening = Evening(cupboard, stored)
        self.seating = Seating(habits.podiums, habits.pad)
        self.pairing = Pairing({t: revive(Phone, phone) for t, phone in saved.get("phones", {}).items()})
        self.referee = Referee(self.evening, self.outbox, saved.get("step", 0), now_ms)
        chosen = habits.preferences.restored(saved.get("preferences"))
        self.settings = Settings(chosen, self.referee, self.pairing, self.outbox)
        self.address: str | None = None  # where phones are served, if they are
        self.input_ms = now_ms  # when somebody last did something
        self.has_screen = False
        self.can_read: Callable[[], bool] = lambda: False  # whether there is a voice for `reader=device`
        self.pupils = Pupils()
        self.memory = Memory.read(saved.get("home"))
        self.league = League(saved.get("merged"))
        self.referee.company = self._company
        self._saved = (self.referee.step, chosen)
        for match in () if self.memory.regulars else (*self.evening.matches.values(), self.match):
            self._note_players(match)
        self._has_remembered = False

    @property
    def now_ms(self) -> float:
        return self.referee.now_ms

    @property
    def match(self) -> Match:
        return self.evening.match

    def act(self, command: Command, at_ms: float | None = None, viewer: Viewer = HOST) -> None:
        """Raises `Refused`."""
        match, names, was_over = self.match, self.match.names, self.match.is_over
        if action := self.settings.actions.get(command[0]):
            call(action, command)
        elif command[0] == "merge":
            call(self.league.merge, command)
        elif command == ("without-phones",):
            self.pairing.stop_waiting()
        else:
            is_writing = viewer.seat is not None and command[0] in match.game.typed
            self.referee.act(command, at_ms, is_writing or (command[0] == "rename" and not viewer.host))
        if self.match is not match or self.match.names != names:
            self.pairing.follow(self.match.names, names, self.match is match)
            self._note_players(self.match)
        if self.match is not match:
            self.pairing.stop_waiting()
        elif was_over or match.is_over:
            self._count(match)
        if self.match.running_clock:
            self.pairing.close()

    def take_results(self, results: Mapping[str, Result]) -> None:
        """The finished matches in the store."""
        self.league.take_stored(results)
        known = {person.name.casefold() for person in self.memory.regulars}
        names = [
            player["name"]
            for player in self.league.standings.players
            if player["name"].casefold() not in known
        ]
        self.memory.regulars += [Person(MOST_SEATS - 1, name) for name in names][: MOST_REGULARS - len(known)]

    def remember(self) -> None:
        """Note that `memory` has changed."""
        self._has_remembered = True

    def save(self, changes: Changes, whole: bool) -> None:
        if whole or self.league.has_changed:
            changes.settings["merged"], self.league.has_changed = encode(self.league.merged), False
        if whole or self._has_remembered:
            changes.settings["home"], self._has_remembered = encode(self.memory), False
        self.evening.save(changes, self.now_ms, whole)
        (step, preferences), chosen = self._saved, self.settings.chosen
        self._saved = (self.referee.step, chosen)
        if whole or step != self.referee.step:
            changes.settings["step"] = str(self.referee.step)
        if whole or preferences is not chosen:
            changes.settings["preferences"] = encode(chosen.saved(self.habits.preferences))
        if whole or self.pairing.has_changed:
            changes.settings["phones"], self.pairing.has_changed = encode(self.pairing.phones), False

    def _count(self, match: Match) -> None:
        if broken := self.league.note(match, self.now_ms):
            what = ", ".join(f"{_(feat.label)}: {shown(feat)}" for feat in broken)
            self.outbox.tell(_("A new record! {what}", what=what), self.now_ms, RECORD_MS)

    def _note_players(self, match: Match) -> None:
        self.memory.note(match.names, self.seating.plan(match), common.numbers(match.options, "children"))
        self.remember()

    def _company(self) -> tuple[bool, Company]:
        """Whether the host has a phone, and who else is here."""
        match, podiums, plan = self.match, self.seating.podiums, self.seating.plan(self.match)
        phones = {ticket: phone for ticket, phone in self.pairing.phones.items() if phone.is_expected}
        away = [phone for ticket, phone in phones.items() if ticket not in self.pairing.connected]
        company = Company(
            match.is_own,
            frozenset(phone.seat for phone in phones.values() if phone.seat is not None),
            frozenset([*(p.seat for p in away if p.seat is not None), *(None for p in away if p.host)]),
            frozenset(seat for seat, podium in enumerate(plan) if podium >= podiums > 0),
            frozenset(common.numbers(match.options, "children")),
            tuple(
                (plan.index(podium), seat) for seat, podium in enumerate(plan) if plan.index(podium) != seat
            ),
            bool(self.seating.handsets),
            match.device_reads,
            next((phone.seat for phone in self.pairing.phones.values() if phone.host), None),
        )
        return any(phone.host for phone in phones.values()), company
