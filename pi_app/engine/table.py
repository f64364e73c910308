"""The whole device as one synchronous object. Edges, commands and the time go in; cues and saves come out.

Time only moves forward, and all that happens is handled in the order of its stamp. The real loop and the
simulator both drive it with `edge`, `run_until` and `next_ms`.
"""

from collections.abc import Callable, Mapping
from math import inf

from pi_app.api.controls import HOST, Command, Control, Viewer
from pi_app.api.dialog import Dialog, Option
from pi_app.api.refusal import NeedsConsent, Refused
from pi_app.api.words import _
from pi_app.engine.input.debounce import Debouncer
from pi_app.engine.input.stuck import StuckLines
from pi_app.engine.match.match import Match, call
from pi_app.engine.match.matches import MatchFactory
from pi_app.engine.match.results import Result
from pi_app.engine.match.saved import Changes, Stored, Unfinished
from pi_app.engine.modes import sleep
from pi_app.engine.modes.dialog import Choosing
from pi_app.engine.modes.home.home import Home, is_under_way
from pi_app.engine.modes.menu import Menu
from pi_app.engine.modes.mode import Stack
from pi_app.engine.modes.pairing import PairingWindow
from pi_app.engine.modes.play import Play
from pi_app.engine.modes.teaching import FORGET, LESSONS, Teaching
from pi_app.engine.offers import offers
from pi_app.engine.preferences import Preferences
from pi_app.engine.presses import Presses
from pi_app.engine.room import Room, TableConfig
from pi_app.engine.seating import Bound

# These mean the same whatever has happened since the phone last looked.
_TIMELESS = {"pause", "rename", "volume", "mute", "language", "gentle"}
_KEYS = {"menu": ("open-menu",), "home": ("home",)}


class Table:
    def __init__(self, factory: MatchFactory, habits: TableConfig, stored: Stored, now_ms: float) -> None:
        room = self.room = Room(factory, habits, stored, now_ms)
        self.evening, self.referee = room.evening, room.referee
        self.outbox, self.pairing = room.outbox, room.pairing
        self.play = Play(room)
        self.stack = Stack(self.play)
        self.presses = Presses(room, self.stack, self._run)
        self.stuck = StuckLines()
        self.revision = 0  # goes up whenever a view may have changed
        self._has_met_screen = False
        self._debouncer = Debouncer(habits.debounce_ms)
        self._timed = (room.referee, self.presses, room.pairing, room.outbox)  # the referee moves time on
        # Modes that only somebody at the table can open.
        self._doors: dict[str, Callable[..., None]] = {
            "open-menu": self._open_menu,
            "pair": lambda: self.stack.push(PairingWindow(room)),
            "teach": self.teach,
        }

    @property
    def now_ms(self) -> float:
        return self.referee.now_ms

    @property
    def match(self) -> Match:
        return self.evening.match

    @property
    def asleep(self) -> bool:
        return isinstance(self.stack.top, sleep.Sleep)

    @property
    def preferences(self) -> Preferences:
        return self.room.settings.chosen

    @property
    def address(self) -> str | None:
        return self.room.address

    @address.setter
    def address(self, address: str | None) -> None:
        self.room.address = address

    def controls(self) -> list[Bound]:
        return self.presses.bound(self.revision)

    def edge(self, line: str, down: bool, at_ms: float) -> None:
        """A raw edge. A line is a button's name, with `@source` after it if it is not the Pi's own pin."""
        self._debouncer.edge(line, down, at_ms)
        if down:
            self.controls()  # Worked out while the contact settles, so that the press need not wait.

    def is_going_down(self, line: str) -> bool:
        return self._debouncer.is_going_down(line)

    def found_down(self, button: str) -> None:
        self._debouncer.assume(button, True)
        self.stuck.lines.add(button)
        self.revision += 1

    def let_go(self, line: str) -> None:
        """The line has gone away, so its press ends with neither a tap nor a hold."""
        self._debouncer.assume(line, False)
        self.stuck.up(line)
        self.presses.drop(line.partition("@")[0])
        self.revision += 1

    def key(self, key: str) -> None:
        """One of `mode.KEYS`."""
        if not self._stir():
            command = self.stack.top.key(key) or _KEYS.get(key, ())
            self._run(Control("", "", command), self.now_ms)

    def type(self, text: str) -> None:
        if not self._stir():
            self.stack.top.type(text)

    def run_until(self, now_ms: float) -> None:
        for at_ms, line, down in self._debouncer.take(now_ms):
            self._advance(at_ms)
            button = line.partition("@")[0]
            if down:
                bound = self.controls()
                self.stuck.down(line, at_ms)
                self.presses.down(button, at_ms, None if self._stir() else bound)
            elif not self.stuck.up(line):
                self.room.input_ms = self.now_ms
                self.presses.up(button)
            self.revision += 1
        self._advance(self._debouncer.known_until_ms(now_ms))

    def next_ms(self, now_ms: float) -> float:
        """When `run_until` is next needed, given that it has just run to `now_ms`."""
        deadline_ms = self._deadline_ms()
        # A deadline in the past is waiting for an earlier edge to settle.
        return min(self._debouncer.next_ms(now_ms), deadline_ms if deadline_ms > now_ms else inf)

    def do(self, command: Command, viewer: Viewer = HOST, step: int | None = None) -> None:
        """A command from a phone, which last saw that `step`. Raises `Refused`."""
        if not (viewer.host or any(offer.allows(command) for offer in offers(self.room, viewer))):
            raise Refused(_("This phone cannot do that now"))
        if self.presses.before_hold:
            raise Refused(_("Somebody is holding the timer"))
        self._stir()
        if self.referee.is_overdue:
            # The buzzer is waiting for a gesture, but this has come after zero.
            self.presses.hurry()
            self._advance(self.now_ms)
        if step is not None and command[0] not in _TIMELESS and self.referee.is_stale(command, step):
            raise Refused(_("Too late: the game has moved on"))
        before = self.referee.step
        if any(offer.command[0] == command[0] for offer in self.stack.on_phone.offers()):
            if menu := self.stack.find(Menu):
                menu.close()
            call(self.stack.on_phone.actions[command[0]], command)
        else:
            self._act(command, viewer=viewer)
            if self.referee.step != before:
                self.stack.interrupt()
        self._tidy()

    def begin(self, game_id: str, words: list[str]) -> None:
        """Begin a match that takes nothing from the last, and that undo cannot leave."""
        self.do(("begin", game_id, *words))
        self.match.replaced = None
        self.revision += 1

    def knock(self, ticket: str) -> None:
        """A phone asks to be paired. Raises `Refused`."""
        if not (self.pairing.is_open or self.pairing.is_asked_for):
            self.revision += 1  # The host is told.
        self.pairing.knock(ticket, self.now_ms)
        self._stir()

    def set_connected(self, tickets: frozenset[str]) -> None:
        """The phones that have a line open."""
        if tickets != self.pairing.connected:
            self.pairing.set_connected(tickets)
            self.revision += 1

    def set_handsets(self, handsets: dict[int, str]) -> None:
        """The kind of handset at each podium that has one, from 0. Its lines are `hand1.big` to `hand8.4`."""
        self.room.seating.set_handsets(handsets)
        self.revision += 1

    def teach(self, what: str) -> None:
        """Begin one of `teaching.LESSONS`, or forget them all."""
        self._stir()
        self.stack.interrupt()
        if what == FORGET:
            self.room.pupils.are_to_be_forgotten = True
            self.outbox.tell(_("The taught buttons have been forgotten"), self.now_ms)
        elif what in LESSONS:
            self.stack.push(Teaching(self.room, what))
        self._tidy()

    def set_screen(self, is_there: bool, opens_home: bool = True) -> None:
        """Home opens for the first screen, if it was open before the boot or no match is under way."""
        room, is_first = self.room, is_there and not self._has_met_screen
        room.has_screen, self._has_met_screen = is_there, self._has_met_screen or is_there
        is_idle = opens_home and room.seating.podiums and not is_under_way(room)
        if is_first and not self.match.running_clock and (room.memory.lobby or is_idle):
            self._stir()
            self._open_home()
        self.revision += 1

    def take_past(self, results: Mapping[str, Result], unfinished: list[Unfinished]) -> None:
        """The stored matches, which are read after the start."""
        self.room.take_results(results)
        self.evening.take_unfinished(unfinished)
        self.revision += 1

    def take_changes(self, whole: bool = False) -> Changes:
        """What has to be saved since the last call, or with `whole` everything."""
        changes = Changes()
        self.room.save(changes, whole)
        return changes

    def _stir(self) -> bool:
        """Note some input. Returns whether it woke the table."""
        self.room.input_ms = self.now_ms
        if was_asleep := self.asleep:
            self.stack.modes.pop()
            self.outbox.play("wake")
        self.revision += 1
        return was_asleep

    def _run(self, control: Control, at_ms: float) -> None:
        """A button's or a key's command. The TV says why one is refused."""
        try:
            if control.fork:
                self._ask(control.fork())
            elif control.confirm:
                self._ask_first(control.confirm, control.command, control.role == "timer")
            elif control.command:
                self._at_table(control.command, at_ms)
        except Refused as refusal:
            self.outbox.play("refuse")
            self.outbox.tell(str(refusal), self.now_ms)
        self._tidy()

    def _at_table(self, command: Command, at_ms: float | None = None) -> None:
        known = (*(mode.actions for mode in reversed(self.stack.modes)), self._doors)
        if actions := next((actions for actions in known if command[0] in actions), None):
            call(actions[command[0]], command)
            return
        before = self.referee.step
        self._act(command, at_ms)
        if self.referee.step != before and (home := self.stack.find(Home)):
            home.close()  # The menu has been used to go somewhere else.

    def _act(self, command: Command, at_ms: float | None = None, viewer: Viewer = HOST) -> None:
        was_running = self.match.running_clock
        if command == ("start",) and self.match.clock and self.match.clock.state == "ended":
            command = ("timer",)
        if command[0] == "timer":
            call(self._tap_timer, command)
        elif command[0] == "home":
            call(self._open_home().actions["home"], command)
        else:
            try:
                self.room.act(command, at_ms, viewer)
            except NeedsConsent as needed:
                self._ask_first(needed.question, needed.command)
        if self.match.running_clock and not was_running:
            self.stack.interrupt()
        self._tidy()

    def _tap_timer(self) -> None:
        if not (tap := self.play.timer_tap()):
            raise Refused(_("The timer does nothing now"))
        self._act(tap.command)

    def _open_menu(self) -> None:
        self.presses.gestures.spend_all()
        self._stir()
        if choosing := self.stack.find(Choosing):
            choosing.close()
        self.stack.push(Menu(self.room, self._at_table))

    def _open_home(self) -> Home:
        if home := self.stack.find(Home):
            return home
        self.pairing.close()
        self.stack.interrupt()
        self.presses.gestures.spend_all()
        self.stack.push(home := Home(self.room, self._act, self._ask))
        return home

    def _ask(self, fork: Dialog) -> None:
        self.stack.push(Choosing(self.room, fork, self._at_table))

    def _ask_first(self, question: str, command: Command, timer_says_yes: bool = False) -> None:
        for mode in filter(None, (self.stack.find(Menu), self.stack.find(Choosing))):
            mode.close()
        yes = Option(_("Yes"), command)
        self._ask(Dialog(question, [Option(_("No")), yes], done=yes if timer_says_yes else None))

    def _tidy(self) -> None:
        self.stack.prune(self.now_ms)
        self.revision += 1

    def _deadline_ms(self) -> float:
        sleep_ms = inf if self.asleep else sleep.due_ms(self.room)
        return min(
            sleep_ms, self.stack.next_ms(), self.stuck.next_ms(), *[part.next_ms() for part in self._timed]
        )

    def _advance(self, to_ms: float) -> None:
        while (deadline_ms := self._deadline_ms()) <= to_ms:
            self._meet(max(deadline_ms, self.now_ms))
        self.referee.now_ms = max(to_ms, self.now_ms)

    def _meet(self, now_ms: float) -> None:
        changed = False
        for part in self._timed:
            changed |= part.advance(now_ms)
        for line in self.stuck.advance(now_ms):
            self.presses.drop(line.partition("@")[0])
            changed = True
        if not self.asleep and now_ms >= sleep.due_ms(self.room):
            self.stack.push(sleep.Sleep(self.room))
            changed = True
        self.revision += self.stack.prune(now_ms) or changed
