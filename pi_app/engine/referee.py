"""Runs the match that is on: the game's actions, the clock, undo and redo, and the time after the buzzer."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from typing import Any

from pi_app.api.controls import Command, whole_number
from pi_app.api.game import Company, Move, Scene
from pi_app.api.leds import LONG_AGO_MS, LedPattern
from pi_app.api.refusal import NeedsConsent, Refused
from pi_app.api.seats import find_name
from pi_app.api.words import N_, _
from pi_app.engine import read_aloud as reader
from pi_app.engine.match import common, setup
from pi_app.engine.match.match import Match, call
from pi_app.engine.match.matches import Matches
from pi_app.engine.match.saved import Entry
from pi_app.engine.outbox import Outbox
from pi_app.engine.people.person import OTHER
from pi_app.engine.people.seat_owners import SeatOwners
from pi_app.engine.question_edits import QuestionEdits

CHECKPOINT_MS = 1000
LINGER_MS = 10_000
PICTURE_MS = 7000


class Referee:
    def __init__(
        self, evening: Matches, casting: SeatOwners, outbox: Outbox, step: int, now_ms: float
    ) -> None:
        self.evening, self._casting = evening, casting
        self.here: Callable[[], list[tuple[str, str]]] = list  # the name and id of each who is at the table
        self.carried: Callable[[list[str], bool], dict[str, str]] = lambda players, is_own: {}
        self.now_ms = now_ms
        self.company: Callable[[], tuple[bool, Company]] = lambda: (False, Company())
        self.screens = 0  # goes up when something new comes under a finger
        self.picture: tuple[Scene[Any], str] | None = None  # see `Move.keep_picture`
        self._picture_until_ms = inf
        self.glow: tuple[LedPattern, float] | None = None  # the last move's, and since when
        self.known_until_ms = inf  # the buzzer waits for a gesture that began before it
        # Phones quote the step they saw, so that a late tap cannot land on the next question.
        self.step = self.phase_step = step
        self.ended_ms = self.tumbled_ms = LONG_AGO_MS  # `ended` is the buzzer or the end of the game
        self._outbox = outbox
        self._reader = reader.Reader(outbox)
        self._shelf = evening.factory.shelf
        self.questions = QuestionEdits(self._shelf.dealer)
        self._lingering: list[int] = []
        self._linger_until_ms = inf
        self._checkpoint_ms = now_ms
        self._phase = self._place()
        self._own: dict[str, Callable[..., None]] = {
            **self.questions.actions,
            "start": self._start,
            "pause": self._pause,
            "resume": self._resume,
            "restart": self._restart,
            "undo": self._undo,
            "redo": self._redo,
            "game": self._choose,
            "new-match": self._new_match,
            "setup": self._setup,
            "begin": lambda game, *options: self._begin(game, *setup.read_words(options)),
            "option": self._option,
            "seats": self._seats,
            "carry-on": self._carry_on,
            "rename": self._rename,
        }

    @property
    def match(self) -> Match:
        return self.evening.match

    @property
    def facing(self) -> list[int]:
        return self.match.game.facing(self.match.state) or self._lingering

    @property
    def is_overdue(self) -> bool:
        """Whether time is up, and the buzzer is waiting for a gesture."""
        return bool((clock := self.match.running_clock) and self.now_ms >= clock.zero_ms)

    def scene(self) -> Scene[Any]:
        return self.match.scene(*self.company())

    def ahead(self) -> Iterable[str]:
        return reader.ahead(self.match.game, self._draft())

    def is_stale(self, command: Command, step: int) -> bool:
        """Whether the match has moved on from what somebody who saw that step meant."""
        oldest = self.phase_step if command[0] in self.match.game.concurrent else self.step
        return not oldest <= step <= self.step

    def act(self, command: Command, at_ms: float | None = None, is_typed: bool = False) -> None:
        if is_typed and command[0] == "rename":
            call(partial(self._rename, is_entry=False), command)
        elif own := self._own.get(command[0]):
            call(own, command)
            lines = self._reader.follow(self.match.game, self.scene())
            self._outbox.spoken += lines
        else:
            move = self._draft()
            move.at_ms = self.now_ms if at_ms is None else at_ms
            self.match.act(move, command)
            (self.match.commit_typed if is_typed else self._commit)(move, command)
        self.evening.touch()

    def begin_like(self, match: Match, players: list[str], changed: dict[str, str] | None = None) -> None:
        """Begin a match with that one's options, but for any whose pack or file has since been removed."""
        changed = changed or {}
        options = match.options_now
        gone = setup.no_longer_allowed(match.game, options, self._shelf) - changed.keys()
        kept = {key: value for key, value in options.items() if key not in gone}
        names = self._casting.names(match)
        self._begin(match.game.id, players, kept | changed, list(zip(names, match.people, strict=False)))
        for key in gone:
            notice = _("{name} has been removed, so this match is played without it", name=options[key])
            self._outbox.tell(notice, self.now_ms)

    def stop_clock(self) -> None:
        if self.match.running_clock:
            self.act(("pause",))

    def bookmark(self) -> Callable[[], bool]:
        """A way to take the next entry back as if it had never been made, which says whether it did."""
        match = self.match
        done, redo, successor = match.done, match.entries[match.done :], match.successor

        def take_back() -> bool:
            if self.match is not match or match.done != done + 1:
                return False
            match.undo(self.now_ms, self._shelf)
            match.put_back_redo(redo, successor)
            self._jumped()
            self.evening.touch()
            return True

        return take_back

    def next_ms(self) -> float:
        clock, timing = self.match.running_clock, self.match.game.timing
        if not (clock and timing):
            return min(self._linger_until_ms, self._picture_until_ms)
        warnings = (clock.zero_ms - left_ms for left_ms in timing.warnings_ms if left_ms < clock.left_ms)
        checkpoint_ms = max(self._checkpoint_ms, clock.since_ms) + CHECKPOINT_MS
        zero_ms = clock.zero_ms if clock.zero_ms <= self.known_until_ms else inf
        return min(zero_ms, checkpoint_ms, *(at_ms for at_ms in warnings if at_ms > self.now_ms))

    def advance(self, now_ms: float) -> bool:
        """Move on to a time no later than `next_ms`. Returns whether a view may have changed."""
        before_ms, self.now_ms = self.now_ms, now_ms
        clock, timing = self.match.running_clock, self.match.game.timing
        if now_ms >= self._linger_until_ms:
            self._linger([])
            return True
        if now_ms >= self._picture_until_ms:
            self._keep(None)
            return True
        if not (clock and timing):
            return False
        if now_ms >= max(self._checkpoint_ms, clock.since_ms) + CHECKPOINT_MS:
            self._checkpoint_ms = now_ms
            self.evening.touch()
        if any(ms < clock.left_ms and before_ms < clock.zero_ms - ms <= now_ms for ms in timing.warnings_ms):
            self._outbox.play("warning")
        if min(now_ms, self.known_until_ms) < clock.zero_ms:
            return False
        self._outbox.play("end")
        self._outbox.sound_now()
        move = self._draft()
        move.clock = clock.ended()
        timing.time_up(move)
        self.match.forget_redo()
        self._commit(move, ())
        self.ended_ms = now_ms
        self.evening.touch()
        return True

    def _draft(self) -> Move[Any]:
        return self.match.draft(self.now_ms, self._shelf, *self.company())

    def _commit(self, move: Move[Any], command: Command) -> None:
        was_over, game = self.match.is_over, self.match.game
        said = game.host.after(self.scene(), move)
        self.match.commit(move, command)
        if move.label and self.match.take_up_waiting(self.now_ms, self._shelf):
            move.tell(_("What was played before the undo is back"))
        read = self._reader.follow(game, move)
        if move.notice:
            self._outbox.tell(move.notice, self.now_ms, is_spoken=not read)
        self._outbox.pass_on(move.cues, said + read, self.now_ms)
        self._keep(None if self.match.running_clock else move.picture)
        self.glow = (move.glow, self.now_ms) if move.glow else None
        self.screens += move.is_new_screen
        self.questions.follow(move.log, True)
        if move.lingering or self.match.running_clock:
            self._linger([] if self.match.running_clock else move.lingering)
        if any(cue.pips for cue in move.cues):
            self.tumbled_ms = self.now_ms
            self.screens += 1
        if self.match.is_over and not was_over:
            self.ended_ms = self.now_ms
        self._count_step()

    def _jumped(self) -> None:
        """The match is somewhere else now, so what was following on from the last move stops."""
        self.ended_ms = self.tumbled_ms = LONG_AGO_MS
        self._outbox.drop_held()
        self.questions.keep_corrected(self.match, self._draft)
        self.glow = None
        self._keep(None)
        self._linger([])
        self._count_step()

    def _count_step(self) -> None:
        self.step += 1
        if self._phase != self._place():
            self._phase, self.phase_step = self._place(), self.step
            self.screens += 1

    def _place(self) -> tuple[str, str, int | None]:
        return (self.match.key, self.match.state.phase, self.match.state.round)

    def _linger(self, seats: list[int]) -> None:
        self._lingering, self._linger_until_ms = seats, self.now_ms + LINGER_MS if seats else inf

    def _keep(self, picture: tuple[Scene[Any], str] | None) -> None:
        self.picture, self._picture_until_ms = picture, self.now_ms + PICTURE_MS if picture else inf

    def _start(self) -> None:
        match = self.match
        if not match.clock or match.is_over or match.clock.state == "ended":
            raise Refused(_("There is no clock to start"))
        if match.clock.is_running:
            raise Refused(_("The clock is already running"))
        self._outbox.play("start" if match.clock.state == "ready" else "resume")
        if match.clock.state == "ready":
            match.forget_redo()
        match.clock = match.clock.run(self.now_ms)
        self._keep(None)
        self._linger([])

    def _resume(self) -> None:
        if not self.match.clock or self.match.clock.state != "paused":
            raise Refused(_("The clock is not paused"))
        self._start()

    def _pause(self) -> None:
        if not (clock := self.match.running_clock):
            raise Refused(_("The clock is not running"))
        self.match.clock = clock.stopped(self.now_ms)
        self._outbox.play("pause")

    def _restart(self) -> None:
        move, timing = self._draft(), self.match.game.timing
        if not (timing and move.clock and self.match.can_restart):
            raise Refused(_("There is nothing to restart"))
        timing.restart(move)
        move.clock = move.clock.rewound()
        move.enter(N_("the restart"))
        move.play("restart")
        self._commit(move, ("restart",))
        self.phase_step = self.step

    def _undo(self) -> None:
        match, ended_ms, phase = self.match, self.ended_ms, self._place()
        has_set_aside = False
        if match.done:
            entry, has_set_aside = match.undo(self.now_ms, self._shelf)
            self._follow(entry, False)
            label = entry.name
        elif match.replaced:
            match.replaced.successor, label = match, _("the new match")
            self.evening.switch_to(match.replaced, self.now_ms)
        else:
            raise Refused(_("There is nothing to undo"))
        self._jumped()
        if self._place() == phase:
            self.ended_ms = ended_ms  # The buzzer still stands, and so does the quiet after it.
        self._outbox.play("undo")
        if has_set_aside:
            notice = _("Undone: {what}. What was played since is kept, and comes back", what=label)
            self._outbox.tell(notice, self.now_ms, PICTURE_MS)
        else:
            self._outbox.tell(_("Undone: {what}", what=label), self.now_ms)

    def _follow(self, entry: Entry, stands: bool) -> None:
        """What an entry has changed outside the match."""
        self.questions.follow(entry.log, stands)
        if entry.command[0] == "rename":
            self._casting.turn_rename(self.match, entry, stands)

    def _rename(self, name: str, new: str, who: str = "", *, is_entry: bool = True) -> None:
        match = self.match
        if match.is_over and who == OTHER:
            # The result belongs to those who played, so the newcomer's seat is in the next match.
            names = self._casting.names(match)
            names[find_name(names, name)] = new
            self.begin_like(match, names)
            return
        words = self._casting.rename(match, name, new, who)
        if is_entry:
            move = self._draft()
            move.enter(N_("the change of name"), **words)
            self._commit(move, ("rename", name, new))
        if words["new"] not in match.names:
            self._outbox.tell(_("{old} is {new} from the next match", **words), self.now_ms)

    def _carry_on(self, key: str) -> None:
        self.evening.carry_on(key, self.now_ms)
        self._jumped()

    def _redo(self) -> None:
        match = self.match
        if match.successor and match.done == len(match.entries):
            label, successor, match.successor = _("the new match"), match.successor, None
            self.evening.switch_to(successor, self.now_ms)
        elif match.done < len(match.entries):
            entry = match.redo()
            self._follow(entry, True)
            label = entry.name
        else:
            raise Refused(_("There is nothing to redo"))
        self._jumped()
        self._outbox.play("redo")
        self._outbox.tell(_("Redone: {what}", what=label), self.now_ms)

    def _choose(self, game: str) -> None:
        """Return to that game's unfinished match, or begin one with the people who are here."""
        seats, match = self.evening.factory.game(game).seats, self.evening.matches.get(game)
        if match and not match.is_over:
            self.evening.switch_to(match, self.now_ms)
            self._jumped()
        elif match:
            self.begin_like(match, self._casting.names(match))
        else:
            count = min(max(len(self.match.names), seats[0]), seats[-1])
            players = setup.resized(names := self._casting.names(self.match), count)
            self._begin(game, players, common.carried(self.match.options, names, players))

    def _begin(
        self,
        game_id: str,
        players: list[str],
        options: dict[str, str],
        here: list[tuple[str, str]] | None = None,
    ) -> None:
        here = here or self.here()
        self.evening.begin(self.evening.factory.game(game_id), players, options, self.now_ms)
        self._casting.fill(self.match, here)
        self._jumped()
        self._outbox.spoken += self.match.game.host.opening(self.scene())

    def _new_match(self) -> None:
        self.begin_like(self.match, self._casting.names(self.match))
        self._outbox.play("new-match")

    def _setup(self, game: str, *options: str) -> None:
        players, chosen = setup.read_words(options)
        if "way" not in chosen:
            chosen = self.carried(players, chosen.get("buttons") == "own") | chosen
        self._begin(game, players, chosen)

    def _option(self, key: str, value: str, *restart: str) -> None:
        match, asks = self.match, common.options(self.match.game, self._shelf)
        if restart == ("restart",) or not match.is_unfinished or key not in asks:
            self.begin_like(match, self._casting.names(match), {key: value})
            return
        value, defaults = asks[key].check(value, key), self.evening.factory.defaults.get(match.game.id, {})
        if value == {key: asks[key].default, **defaults, **match.options_now}[key]:
            return
        if key not in match.game.live_options:
            raise NeedsConsent(_("That needs a new match. Begin one?"), ("option", key, value, "restart"))
        move = self._draft()
        match.game.live_options[key](move, value)
        move.enter(N_("the change of option"))
        move.tell(move.notice or _("Changed: {option}", option=asks[key].label))
        self._commit(move, ("option", key, value))

    def _seats(self, count: str) -> None:
        game = self.match.game
        seats = whole_number(count, _("Players"), game.seats[0], game.seats[-1])
        self.begin_like(self.match, setup.resized(self._casting.names(self.match), seats))
