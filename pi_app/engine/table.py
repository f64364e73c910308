"""The whole device as one object. Edges, commands and the time go in; views, cues and saves come out.

Time only moves forward, and all that happens is handled in the order of its stamp. The real loop and the
simulator both drive it with `edge`, `run_until` and `next_ms`. Every change is made inside `change`, which
counts `revision`. The attributes are for the engine; the rest of the program calls the methods.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from typing import Any

from pi_app.api.asks import Command, quoted
from pi_app.api.leds import LedPattern
from pi_app.api.refusal import NeedsConsent, Refused
from pi_app.api.scene import Company, Cue, Scene
from pi_app.api.view import Record, View
from pi_app.api.viewer import HOST, PUBLIC, Viewer
from pi_app.api.words import _
from pi_app.engine import after_command, deadlines, moves, read_aloud, setup_form
from pi_app.engine.commands import COMMANDS
from pi_app.engine.company import company
from pi_app.engine.config import Device, TableConfig
from pi_app.engine.controls import Control
from pi_app.engine.countdown import Countdown
from pi_app.engine.door import Door
from pi_app.engine.match.calling import call
from pi_app.engine.match.match import Match
from pi_app.engine.match.matches import Matches, MatchFactory
from pi_app.engine.match.results import Result
from pi_app.engine.match.saved import Changes, Stored, Unfinished
from pi_app.engine.modes import dialog, sleep
from pi_app.engine.modes.home.home import Home
from pi_app.engine.modes.menu import Menu
from pi_app.engine.modes.mode import Stack
from pi_app.engine.modes.play import Play
from pi_app.engine.modes.teaching import Teaching
from pi_app.engine.offers import offers
from pi_app.engine.outbox import NOTICE_MS, Outbox
from pi_app.engine.people.league import League
from pi_app.engine.people.person import People
from pi_app.engine.people.phones import Phones
from pi_app.engine.people.seat_owners import SeatOwners
from pi_app.engine.people.stored import read_people_and_home, read_phone
from pi_app.engine.presses import Presses
from pi_app.engine.progress import Progress, Timing, phase_of
from pi_app.engine.saving import Saving
from pi_app.engine.seating import Seating
from pi_app.engine.views import Views

_KEYS = {"menu": ("open-menu",), "home": ("home",)}


class Table:
    def __init__(self, factory: MatchFactory, config: TableConfig, stored: Stored, now_ms: float) -> None:
        saved = stored.settings
        self.factory, self.config, self.device = factory, config, Device()
        self.now_ms = self.input_ms = now_ms  # `input_ms` is when somebody last did something
        self.revision = 0  # goes up whenever a view may have changed
        self.open_revision = 0  # the same, but not for one seat's private move, of which news may wait
        self.sender = HOST  # of the command that is being run
        self.wants_shut_down = self.wants_taught_forgotten = False
        self.preferences = config.preferences.restored(saved.get("preferences"))
        self.matches = Matches(factory, stored)
        self.progress = Progress(saved.get("step", 0), self.match)
        self.countdown = Countdown(self)
        self.seating = Seating(config.podiums, config.pad)
        self.phones = Phones({ticket: read_phone(phone) for ticket, phone in saved.get("phones", {}).items()})
        known, self.memory = read_people_and_home(saved)
        self.people = People(known, factory.new_key)
        self.owners = SeatOwners(self.people, self.phones, self.seating)
        self.league = League(saved.get("merged"), self.people)
        self.outbox = Outbox()
        self.reader = read_aloud.Reader(self.outbox)
        self.play = Play(self)
        self.modes = Stack(self.play)
        self.presses = Presses(self)
        self.views: Views = Views(self)
        self.saving = Saving(self, "people" in saved)
        self.door: Door = Door(self)
        self._has_met_screen, self._is_new = False, not saved
        self._company: tuple[bool, Company] | None = None  # see `scene`
        self._open_changes = 0  # that are being made, and are not private
        self._only_seat: int | None = None  # if the change being made is private to one seat
        for match in self.matches.by_game.values():
            self.people.meet(match.people, match.names)
        self.owners.follow(self.match)

    # Buttons, keys and the time.

    def edge(self, line: str, down: bool, at_ms: float) -> None:
        """A raw edge. A line is a button's name, with `@source` after it if it is not the Pi's own pin."""
        self.presses.edge(line, down, at_ms)

    def found_down(self, line: str) -> None:
        with self.change():
            self.presses.found_down(line)

    def cancel_press(self, button: str) -> None:
        """It stays down, but becomes neither a tap nor a hold."""
        if press := self.presses.gestures.presses.get(button):
            press.spend()

    def let_go(self, line: str) -> None:
        """The line has gone away, so its press ends with neither a tap nor a hold."""
        with self.change():
            self.presses.let_go(line)

    def key(self, key: str) -> None:
        """One of `mode.KEYS`."""
        with self.change():
            if not self.wake():
                self.press(Control("", "", self.modes.top.key(key) or _KEYS.get(key, ())), self.now_ms)

    def type(self, text: str) -> None:
        with self.change():
            if not self.wake():
                self.modes.top.type(text)

    def run_until(self, now_ms: float) -> None:
        for at_ms, line, down in self.presses.debouncer.take(now_ms):
            deadlines.advance(self, at_ms)
            with self.change():
                if down:
                    self.presses.down(line, at_ms, self.wake())
                else:
                    self.presses.up(line)
        deadlines.advance(self, self.presses.debouncer.known_until_ms(now_ms))

    def next_ms(self, now_ms: float) -> float:
        """When `run_until` is next needed, given that it has just run to `now_ms`."""
        deadline_ms = deadlines.next_ms(self)
        # A deadline in the past is waiting for an earlier edge to settle.
        return min(self.presses.debouncer.next_ms(now_ms), deadline_ms if deadline_ms > now_ms else inf)

    # Commands.

    def do(
        self, command: Command, viewer: Viewer = HOST, step: int | None = None, timing: Timing | None = None
    ) -> None:
        """A command from a phone, which last saw that `step`. Raises `Refused`."""
        known = COMMANDS.get(command[0])
        if known and known.needs_button:
            raise Refused(_("{action} can be done only at the table", action=quoted(command[0])))
        if self.countdown.is_overdue:
            with self.change():  # The buzzer is waiting for a gesture, but this has come after zero.
                self.presses.hurry()
            deadlines.advance(self, self.now_ms)
        is_timeless = step is None or (known and known.is_timeless)
        is_late = not is_timeless and self.progress.is_stale(self.match, command[0], step or 0)
        too_late = _("Too late: the game has moved on")
        if not (viewer.host or any(offer.allows(command) for offer in offers(self, viewer))):
            raise Refused(too_late if is_late and not known else _("This phone cannot do that now"))
        if self.presses.before_hold:
            raise Refused(_("Somebody is holding the timer"))
        self.wake()
        if is_late:
            raise Refused(too_late)
        is_private = any(action.is_private for action in self.match.game.named(command[0]))
        with self.change(is_private):
            before, shared = self.progress.step, (phase_of(self.match), self.match.clock, self.modes.top)
            self.run(command, viewer, self.progress.pressed_ms(self.match, command[0], step, timing))
            if known and known.is_for_mode:
                self.modes.close(Menu)
            elif self.progress.step != before:
                self.modes.interrupt()
            if is_private and shared == (phase_of(self.match), self.match.clock, self.modes.top):
                self._only_seat = self.progress.mover

    def press(self, control: Control, at_ms: float) -> None:
        """A button's or a key's command. The TV says why one is refused."""
        try:
            if control.dialog:
                dialog.ask(self, control.dialog())
            elif control.confirm:
                dialog.ask_first(self, control.confirm, control.command, control.role == "timer")
            elif control.command:
                self.run(control.command, at_ms=at_ms)
        except Refused as refusal:
            self.outbox.play("refuse")
            self.outbox.tell(str(refusal), self.now_ms)
        self.modes.prune(self.now_ms)

    def run(self, command: Command, sender: Viewer = HOST, at_ms: float | None = None) -> None:
        """The one way in which a command changes anything. Raises `Refused`."""
        known, before, self.sender = COMMANDS.get(command[0]), after_command.Before.of(self), sender
        try:
            if known:
                call(known.run, command, self)
            else:
                moves.play(self, command, self.now_ms if at_ms is None else at_ms)
        except NeedsConsent as needed:
            dialog.ask_first(self, needed.question, needed.command)
        if known and known.is_for_mode:
            return
        if known:
            self.outbox.spoken += self.reader.follow(self.match.game, self.scene())
        after_command.follow(self, before, command[0] in ("rename", "undo", "redo"))
        # A change of language renames the unnamed seats, which is no reason to leave home.
        if self.progress.step != before.step and command[0] != "language":
            self.modes.close(Home)
        if self.match.running_clock and not before.was_running:
            self.phones.close()
            self.modes.interrupt()

    def stop_clock(self) -> None:
        if self.match.running_clock:
            self.run(("pause",))

    # What the runtime tells the table.

    def set_device(self, **facts: Any) -> None:
        """Fields of `Device`."""
        if (device := replace(self.device, **facts)) != self.device:
            with self.change():
                self.device = device

    def set_screen(self, is_there: bool, opens_home: bool = True) -> None:
        """Home opens for the first screen, if it was open before the boot or no match is under way."""
        is_first, self._has_met_screen = (
            is_there and not self._has_met_screen,
            self._has_met_screen or is_there,
        )
        is_idle = opens_home and self.seating.podiums and not self.match.is_under_way
        self.set_device(has_screen=is_there)
        if is_first and not self.match.running_clock and (self.memory.lobby or is_idle):
            self.do(("home",))

    def offer_languages(self, likeliest: str) -> None:
        """Once, on a table that has never been used."""
        if self._is_new and self.memory.lobby and self.modes.top is self.modes.find(Home):
            self._is_new = False
            with self.change():
                self.run(("language", likeliest))
                dialog.ask_for_language(self)

    def set_handsets(self, handsets: dict[int, str], taught: Iterable[str] = ()) -> None:
        """The kind of handset at each podium that has one, from 0, and the buttons that have been taught."""
        with self.change():
            self.seating.fit(taught)
            self.seating.set_handsets(handsets)

    def assume_wiring(self, is_assumed: bool) -> None:
        """Whether the wired buttons are only the default configuration's, of which none has been pressed."""
        with self.change():
            self.seating.assume_wiring(is_assumed)

    @property
    def is_wiring_assumed(self) -> bool:
        return self.seating.is_wiring_assumed

    @property
    def has_only_handsets(self) -> bool:
        return self.seating.has_only_handsets

    def set_connected(self, tickets: frozenset[str]) -> None:
        if tickets != self.phones.connected:
            with self.change():
                self.phones.set_connected(tickets)
                self.door.note_absences()
                self.countdown.note_phones()

    def ask_to_pair(self, ticket: str) -> None:
        """Raises `Refused` while it is not this phone's turn."""
        if not self.phones.has_asked(ticket):
            with self.change():
                self.phones.note_request(ticket, self.now_ms)
                if self.phones.waiting == ticket:
                    self.wake()
        self.phones.need_turn(ticket)

    def stop_asking_to_pair(self, ticket: str) -> None:
        with self.change():
            self.phones.withdraw(ticket)

    def teach(self, what: str) -> None:
        with self.change():
            self.wake()
            self.run(("teach", what))

    def teach_key(self, device: str, key: int) -> int | None:
        """If that key is now the `wanted_button`, returns the first key that this lesson was given."""
        with self.change():
            lesson = self.modes.need(Teaching)
            return lesson.answers[0][1] if lesson.answer(device, key) else None

    def tell(self, notice: str, span_ms: float = NOTICE_MS, is_urgent: bool = True) -> None:
        """One that is not urgent gives way to a notice that is showing."""
        if is_urgent or not self.outbox.notice:
            with self.change():
                self.outbox.tell(notice, self.now_ms, span_ms)

    def take_past(self, finished: Mapping[str, Result], unfinished: list[Unfinished]) -> None:
        """The stored matches, which are read after the start."""
        with self.change():
            after_command.take_stored(self, finished)
            self.matches.take_unfinished(unfinished)

    # What the table tells the runtime.

    @property
    def match(self) -> Match:
        return self.matches.on

    @property
    def step(self) -> int:
        return self.progress.step

    @property
    def asleep(self) -> bool:
        return isinstance(self.modes.top, sleep.Sleep)

    @property
    def is_in_play(self) -> bool:
        """Whether nothing covers the game."""
        return self.modes.top is self.play

    @property
    def wanted_button(self) -> str | None:
        """The one that is being taught."""
        return self.modes.top.wanted if isinstance(self.modes.top, Teaching) else None

    @property
    def waiting_phone(self) -> str | None:
        return self.phones.waiting

    def viewer(self, ticket: str | None) -> Viewer:
        if not (phone := self.phones.paired.get(ticket or "")):
            return PUBLIC
        return Viewer(phone.host, self.match.seat_of(phone.person), phone.person)

    def scene(self) -> Scene[Any]:
        """In a game of many seats, who is here is worked out once for all their views and private moves."""
        found = self._company or company(self.match, self.phones, self.seating)
        if self.match.game.seat_screen and not self._open_changes:
            self._company = found
        return self.match.scene(*found)

    def seated(self) -> dict[str, str]:
        """The id of each who has a seat in the match, by name."""
        return self.owners.seated(self.match)

    def seated_at(self, seat: int) -> tuple[str, str]:
        """That seat's name and id."""
        match, may_differ = self.match, self.match.is_over or self.memory.lobby
        return (self.owners.names(match)[seat] if may_differ else match.state.seats[seat].name), match.people[
            seat
        ]

    def here(self) -> dict[str, str]:
        """The id of each who has joined at home, or else has a seat in the match, by name."""
        if lobby := self.memory.lobby:
            return dict(zip(lobby.names(self.people), lobby.ids, strict=True))
        return self.seated()

    def shared_view(self, now_ms: float) -> View:
        return self.views.shared(now_ms)

    def own_view(self, viewer: Viewer) -> View:
        return self.views.own(viewer)

    def view_for(self, viewer: Viewer, shared: View) -> View:
        return self.views.whole(shared, viewer)

    def room_view(self) -> View:
        """What only those who are in the room may see."""
        return self.door.view()

    def setup_forms(self) -> list[Record]:
        return setup_form.games(self)

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        """The pattern, and when it must be chosen again even if nothing else happens."""
        return self.presses.ring(now_ms) or self.modes.top.ring(now_ms)

    def lamps(self) -> list[int]:
        """The podiums whose handsets are lit."""
        return self.modes.top.lamps()

    def facing(self) -> list[int]:
        """The podiums that face the table."""
        seats = self.match.game.facing(self.match.state) or self.progress.lingering
        return self.seating.podiums_of(self.match, seats)

    def buttons_down(self) -> list[str]:
        return list(self.presses.gestures.presses)

    def stuck_lines(self) -> list[str]:
        return sorted(self.presses.stuck.lines)

    def lines_ahead(self) -> Iterable[str]:
        """What the voice may soon be given."""
        return read_aloud.ahead(self.match.game, moves.draft(self))

    def take_cues(self) -> list[Cue]:
        return self.outbox.take_cues()

    def take_speech(self) -> tuple[list[str], bool]:
        """The new lines, and whether those before them no longer hold."""
        return self.outbox.take_speech()

    def take_changes(self, whole: bool = False, is_last: bool = False) -> Changes:
        """What has to be saved since the last call, or with `whole` everything."""
        if is_last and self.match.running_clock:
            self.matches.touch()
        return self.saving.take(whole)

    @contextmanager
    def change(self, is_private: bool = False) -> Iterator[None]:
        """A command that is refused has changed nothing, so it is not counted."""
        self._only_seat = None
        self._company = self._company if is_private else None
        self._open_changes += not is_private
        try:
            yield
        finally:
            self._open_changes -= not is_private
        self.modes.prune(self.now_ms)
        self.revision += 1
        self.open_revision += self._only_seat is None
        self.views.forget(self._only_seat)

    def wake(self) -> bool:
        """Note some input. Returns whether the table was asleep."""
        self.input_ms = self.now_ms
        if was_asleep := self.asleep:
            with self.change():
                self.modes.top.close()
                self.outbox.play("wake")
        return was_asleep
