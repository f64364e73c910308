"""All that a mode may touch, and the one way in for a command that changes any of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pi_app.api.controls import HOST, PUBLIC, Command, Viewer
from pi_app.api.game import Company
from pi_app.api.seats import is_unnamed
from pi_app.api.words import _
from pi_app.engine.button_learning import ButtonLearning
from pi_app.engine.match import common
from pi_app.engine.match.codec import encode
from pi_app.engine.match.match import Match, call
from pi_app.engine.match.matches import Matches, MatchFactory
from pi_app.engine.match.results import Result
from pi_app.engine.match.saved import Changes, Stored
from pi_app.engine.outbox import Outbox
from pi_app.engine.people.league import League, shown
from pi_app.engine.people.person import People
from pi_app.engine.people.phones import Pairing
from pi_app.engine.people.seat_owners import SeatOwners
from pi_app.engine.people.stored import read_people_and_home, read_phone
from pi_app.engine.preferences import Preferences, Settings
from pi_app.engine.referee import Referee
from pi_app.engine.seating import PAD, Seating

RECORD_MS = 12_000


@dataclass(frozen=True)
class TableConfig:
    podiums: int = 4
    debounce_ms: float = 5
    restart_hold_ms: float = 3000
    sleep_ms: float = 180_000
    preferences: Preferences = field(default_factory=Preferences)
    pad: tuple[str, ...] = PAD  # those of its buttons that are fitted


class Room:
    def __init__(self, factory: MatchFactory, habits: TableConfig, stored: Stored, now_ms: float) -> None:
        saved = stored.settings
        self.habits = habits
        self.outbox = Outbox()
        self.evening = Matches(factory, stored)
        self.seating = Seating(habits.podiums, habits.pad)
        self.pairing = Pairing({t: read_phone(phone) for t, phone in saved.get("phones", {}).items()})
        known, self.memory = read_people_and_home(saved)
        self.people = People(known, factory.new_key)
        self.casting = SeatOwners(self.people, self.pairing, self.seating)
        self.referee = Referee(self.evening, self.casting, self.outbox, saved.get("step", 0), now_ms)
        chosen = habits.preferences.restored(saved.get("preferences"))
        self.settings = Settings(chosen, self.referee, self.pairing, self.outbox)
        self.address: str | None = None  # where phones are served, if they are
        self.input_ms = now_ms  # when somebody last did something
        self.has_screen = False
        self.can_read: Callable[[], bool] = lambda: False  # whether there is a voice for `reader=device`
        self.pupils = ButtonLearning()
        self.league = League(saved.get("merged"), self.people)
        self.referee.company, self.referee.here = self._company, self.here
        self.referee.carried = self._carried
        self._saved = (self.referee.step, chosen)
        for match in self.evening.matches.values():
            self.people.meet(match.people, match.names)
        self.casting.follow(self.match)
        self._has_remembered = False
        self._is_new = "people" not in saved

    @property
    def now_ms(self) -> float:
        return self.referee.now_ms

    @property
    def match(self) -> Match:
        return self.evening.match

    def here(self) -> list[tuple[str, str]]:
        """The name and id of each who has joined at home, or else of each in the match."""
        if lobby := self.memory.lobby:
            return list(zip(lobby.names(self.people), lobby.ids, strict=True))
        return list(zip(self.casting.names(self.match), self.match.people, strict=False))

    def viewer(self, ticket: str | None) -> Viewer:
        if not (phone := self.pairing.phones.get(ticket or "")):
            return PUBLIC
        return Viewer(phone.host, self.match.seat_of(phone.person), phone.person)

    def act(self, command: Command, at_ms: float | None = None, viewer: Viewer = HOST) -> None:
        """Raises `Refused`."""
        match, seats, was_over = self.match, len(self.match.names), self.match.is_over
        if action := self.settings.actions.get(command[0]):
            call(action, command)
        elif command[0] == "merge":
            call(self.league.merge, command)
        elif command == ("without-phones",):
            self.pairing.stop_waiting()
        else:
            is_writing = viewer.seat is not None and command[0] in match.game.typed
            self.referee.act(command, at_ms, is_writing or (command[0] == "rename" and not viewer.host))
        if self.match is not match or len(match.names) != seats or command[0] in ("rename", "undo", "redo"):
            self.follow_people()
        self._note_play()
        if self.match is not match:
            self.people.forget_passers_by(
                [*self.match.people, *dict(self.here()).values()], self.pairing.owners
            )
            self.pairing.stop_waiting()
            self.pairing.close()
        elif was_over or match.is_over:
            self._count(match)
        if self.match.running_clock:
            self.pairing.close()

    def take_results(self, results: Mapping[str, Result]) -> None:
        """The finished matches in the store."""
        self.league.take_stored(results)
        for result in reversed(list(results.values())):
            for person, name in zip(result.people, result.names, strict=False):
                if not is_unnamed(name):
                    self.people.meet([person], [name])
                    self.people[person].has_played = True

    def follow_people(self) -> None:
        """After a change of match, of seats or of a name."""
        self.casting.follow(self.match)
        self.league.recount()
        self.remember()

    def remember(self) -> None:
        """Note that `memory` has changed."""
        self._has_remembered = True

    def save(self, changes: Changes, whole: bool) -> None:
        if whole or self.league.has_changed:
            changes.settings["merged"], self.league.has_changed = encode(self.league.merged), False
        has_news = self.evening.has_changes or self.pairing.has_changed
        if whole or self._has_remembered or (self._is_new and has_news):
            self._has_remembered = self._is_new = False
            changes.settings |= {"people": encode(self.people.all), "home": encode(self.memory)}
            self.evening.touch()  # The match names its people, so the two are saved together.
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

    def _carried(self, players: list[str], is_own: bool) -> dict[str, str]:
        """The podiums and children that a new match of these players takes from home or the last match."""
        names = [name for name, _person in self.here()]
        if not (lobby := self.memory.lobby) or not lobby.places:
            return (
                common.carried(self.match.options, self.casting.names(self.match), players) if is_own else {}
            )
        children = [at for at, person in enumerate(lobby.ids) if self.people[person].is_child]
        chosen = {"children": common.spelt(children)}
        if is_own:
            chosen |= {"podiums": common.spelt([place.podium for place in lobby.places]), "way": "options"}
        return common.carried(chosen, names, players)

    def _note_play(self) -> None:
        new = [person for person in map(self.people.__getitem__, self.match.people) if not person.has_played]
        if new and not self.match.is_untouched:
            for person in new:
                person.has_played = True
            self.remember()

    def _company(self) -> tuple[bool, Company]:
        """Whether the host has a phone, and who else is here."""
        match, podiums, plan = self.match, self.seating.podiums, self.seating.plan(self.match)
        phones = {ticket: phone for ticket, phone in self.pairing.phones.items() if phone.is_expected}
        seats = {ticket: match.seat_of(phone.person) for ticket, phone in self.pairing.phones.items()}
        away = [ticket for ticket, phone in phones.items() if ticket not in self.pairing.connected]
        company = Company(
            match.is_own,
            frozenset(seat for ticket in phones if (seat := seats[ticket]) is not None),
            frozenset(
                [*(seats[t] for t in away if seats[t] is not None), *(None for t in away if phones[t].host)]
            ),
            frozenset(seat for seat, podium in enumerate(plan) if podium >= podiums > 0),
            frozenset(common.numbers(match.options, "children")),
            tuple(
                (plan.index(podium), seat) for seat, podium in enumerate(plan) if plan.index(podium) != seat
            ),
            bool(self.seating.handsets),
            match.device_reads,
            next((seats[ticket] for ticket, phone in self.pairing.phones.items() if phone.host), None),
        )
        return any(phone.host for phone in phones.values()), company
