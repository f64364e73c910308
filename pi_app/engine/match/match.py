"""One match: its state, its clock, and the list of entries that undo and redo walk along."""

import json
from dataclasses import replace
from itertools import chain
from typing import Any

from pi_app.api.asks import Command
from pi_app.api.clock import Clock
from pi_app.api.game import Game
from pi_app.api.refusal import Refused
from pi_app.api.scene import Company, Move, Scene
from pi_app.api.shelf import Shelf
from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.engine.match.calling import perform
from pi_app.engine.match.codec import decode, encode
from pi_app.engine.match.saved import Changes, Entry, Head, Snapshot, Unfinished, id_from_name
from pi_app.engine.match.trial import check_state

ENTRY_LIMIT = 50_000

_NOBODY = Company()


class Match:
    def __init__(self, game: Game[Any], head: Head, entries: list[Entry]) -> None:
        self.game = game
        self.key = head.key
        self.options = head.options
        self._text = self._upgraded(head.now)
        self.state = decode(game.state_type, self._text)
        self.clock = self._clock_of(head.now, self.state)
        self.entries = entries
        self.done = head.done
        self.records = [record for entry in entries[: head.done] for record in entry.log]
        self.people = list(head.people) or [id_from_name(name) for name in self.names]
        self._waiting_text, self._waiting_clocks = list(head.waiting_text), dict(head.waiting_clocks)
        self.replaced: Match | None = None
        self.successor: Match | None = None
        self._unsaved: set[int] = set()

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.state.seats]

    @property
    def is_over(self) -> bool:
        return bool(self.state.phase == "over")

    @property
    def is_untouched(self) -> bool:
        """Whether it has been no more than set up: names and seats, but no clock, roll or round."""
        clocks = chain([self.clock], (entry.before.clock for entry in self.entries))
        has_run = any(clock and clock.state != "ready" for clock in clocks)
        return not (has_run or self.is_over or any(map(self._is_play, self.entries)))

    @property
    def is_unfinished(self) -> bool:
        """Whether it has play in it, and has not ended."""
        return not (self.is_over or self.is_untouched)

    @property
    def is_under_way(self) -> bool:
        """Whether home has this to go back to."""
        return not self.is_over and (self.is_from_home or not self.is_untouched)

    @property
    def summary(self) -> Unfinished | None:
        return (
            Unfinished(self.key, self.game.id, self.names, self.state.round) if self.is_unfinished else None
        )

    @property
    def options_now(self) -> dict[str, str]:
        """With those that have been changed in play."""
        changed = (entry.command for entry in self.entries[: self.done] if entry.command[0] == "option")
        return self.options | {command[1]: command[2] for command in changed}

    @property
    def is_in_first_phase(self) -> bool:
        return (
            not self.done
            or self.state.phase == decode(self.game.state_type, self._upgraded(self.entries[0].before)).phase
        )

    @property
    def can_undo(self) -> bool:
        return bool(self.done or self.replaced)

    @property
    def undoable(self) -> str:
        """What undo would take back, in words."""
        return self.entries[self.done - 1].name if self.done else _("the new match")

    @property
    def is_own(self) -> bool:
        return self.options.get("buttons", "").strip().casefold() == "own"

    @property
    def device_reads(self) -> bool:
        return self.options.get("reader", "").strip().casefold() == "device"

    @property
    def is_from_home(self) -> bool:
        return "way" in self.options

    @property
    def can_redo(self) -> bool:
        return bool(self.done < len(self.entries) or self.successor)

    @property
    def can_restart(self) -> bool:
        has_restart = self.game.timing and self.game.timing.restart
        return bool(has_restart and self.clock and self.clock.state != "ready" and not self.is_over)

    @property
    def running_clock(self) -> Clock | None:
        return self.clock if self.clock and self.clock.is_running else None

    @property
    def seated(self) -> list[str]:
        """Each seat's person. `people` also has those whose adding has been undone."""
        return self.people[: len(self.state.seats)]

    def seat_of(self, person: str) -> int | None:
        seated = self.seated
        return seated.index(person) if person in seated else None

    def set_names(self, names: list[str]) -> None:
        """Names are no part of what undo restores. What has been typed under an old one follows."""
        changed = {old: new for old, new in zip(self.names, names, strict=True) if old != new}
        if not changed:
            return

        def follow(command: Command) -> Command:
            return (command[0], *(changed.get(word, word) for word in command[1:-1]), command[-1])

        self._name_seats(names)
        self._waiting_text = [(subject, follow(command)) for subject, command in self._waiting_text]
        for place, entry in enumerate(self.entries):
            if (typed := tuple(map(follow, entry.typed))) != entry.typed:
                self.entries[place] = replace(entry, typed=typed)
                self._unsaved.add(place)

    def scene(self, has_host_phone: bool = False, company: Company = _NOBODY) -> Scene[Any]:
        return Scene(self.state, self.clock, self.records, has_host_phone, company=company)

    def draft(
        self, now_ms: float, shelf: Shelf, has_host_phone: bool = False, company: Company = _NOBODY
    ) -> Move[Any]:
        state = decode(self.game.state_type, self._text)
        return Move(state, self.clock, self.records, has_host_phone, now_ms, shelf, now_ms, company=company)

    def commit_typed(self, move: Move[Any], command: Command) -> None:
        """A player's words are no entry. They ride on the last one, so that undoing it does not lose them."""
        move.label = None
        self.forget_redo()
        self.commit(move, command)
        self._note_typed([command])

    def commit(self, move: Move[Any], command: Command) -> None:
        if move.label is not None:
            if self.done >= ENTRY_LIMIT:
                raise Refused(_("A match holds {limit} entries. Begin a new one", limit=ENTRY_LIMIT))
            self.forget_redo()
            starts_clock = bool(move.clock and move.clock.is_running and not self.running_clock)
            before = self._snapshot(move.now_ms)
            self.entries.append(
                Entry(command, move.label, before, move.log, words=move.words, starts_clock=starts_clock)
            )
            del self.people[len(self.state.seats) :]
            self._unsaved.add(self.done)
            self.done += 1
            self.records += move.log
        elif move.clock and move.clock.is_running and not self.running_clock:
            self.forget_redo()
        self.state, self.clock, self._text = move.state, move.clock, encode(move.state)

    def forget_redo(self) -> None:
        del self.entries[self.done :]
        self.successor = None

    def undo(self, now_ms: float, shelf: Shelf) -> tuple[Entry, bool]:
        """The entry, and whether play since then has been set aside."""
        entry = replace(self.entries[self.done - 1], undone_from=self._snapshot(now_ms))
        left, clock = self.state, self.clock and self.clock.stopped(now_ms)
        spared = self._spares_clock(self.state, entry)
        self._restore(entry.before, spared)
        typed = [(self._subject(left, c), c) for c in entry.typed if self.game.named(c[0])]
        kept, waiting = self._type_again(typed, now_ms, shelf)
        self._waiting_text += waiting
        # A clock that the entry itself started is taken back with it, unless it has been played under.
        is_played = clock and (waiting or clock.state == "ended" or not entry.starts_clock)
        keeps_clock = bool(clock and is_played and clock.state != "ready" and left.round != self.state.round)
        keeps_clock &= not self.game.times_questions
        if clock and keeps_clock:
            self._waiting_clocks[str(left.round)] = clock
        if spared:
            self._catch_up_with_clock(now_ms, shelf)
        self.done -= 1
        self.entries[self.done] = entry
        self._unsaved.add(self.done)
        del self.records[len(self.records) - len(entry.log) :]
        self._note_typed(kept)
        return entry, keeps_clock or bool(waiting)

    def redo(self) -> Entry:
        entry = self.entries[self.done]
        assert entry.undone_from
        self._restore(entry.undone_from, self._spares_clock(self._read(entry.undone_from), entry))
        self.done += 1
        self.records += entry.log
        # The state that redo returns to has these already.
        self._waiting_clocks.pop(str(self.state.round), None)
        self._waiting_text = [(s, c) for s, c in self._waiting_text if s != self._subject(self.state, c)]
        return entry

    def take_up_waiting(self, now_ms: float, shelf: Shelf) -> bool:
        """After a move: bring back what undo set aside, if the match has come to it again."""
        clock = self._waiting_clocks.pop(str(self.state.round), None)
        kept, self._waiting_text = self._type_again(self._waiting_text, now_ms, shelf)
        self._note_typed(kept)
        if clock:
            self.clock = clock
            self._catch_up_with_clock(now_ms, shelf)
        return bool(clock or kept)

    def put_back_redo(self, entries: list[Entry], successor: "Match | None") -> None:
        """Replace what can be redone, when an entry is taken back as if it had never been made."""
        self.entries[self.done :] = entries
        self.successor = successor
        self._unsaved.update(range(self.done, len(self.entries)))

    def save(self, changes: Changes, now_ms: float, whole: bool = False) -> None:
        total = len(self.entries)
        replaced, successor = (match.key if match else None for match in (self.replaced, self.successor))
        now = self._snapshot(now_ms)
        changes.heads[self.key] = Head(
            *(self.key, self.game.id, self.options, now, self.done, total, replaced, successor),
            *(list(self.people), list(self._waiting_text), dict(self._waiting_clocks)),
        )
        for place in range(total) if whole else self._unsaved:
            if place < total:
                changes.entries[self.key, place] = self.entries[place]
        self._unsaved.clear()

    def _is_play(self, entry: Entry) -> bool:
        """In a game with no clock for its rounds, whatever a button does is."""
        is_untimed = not self.game.timing or self.game.times_questions
        is_press = is_untimed and any(row.intent for row in self.game.named(entry.command[0]))
        return bool(entry.log) or is_press

    def _spares_clock(self, state: Any, entry: Entry) -> bool:
        timing, action = self.game.timing, entry.command[0]
        return bool(timing and (action in ("rename", "option") or timing.spares_clock(state, action)))

    def _note_typed(self, commands: list[Command]) -> None:
        if self.done and commands:
            last, places = self.entries[self.done - 1], {command[:-1] for command in commands}
            earlier = (command for command in last.typed if command[:-1] not in places)
            self.entries[self.done - 1] = replace(last, typed=(*earlier, *commands))
            self._unsaved.add(self.done - 1)

    def _subject(self, state: Any, command: Command) -> str:
        about = next((row.typed_about for row in self.game.named(command[0]) if row.typed_about), None)
        return f"{state.round} {about(state, command) if about else ''}"

    def _type_again(
        self, typed: list[tuple[str, Command]], now_ms: float, shelf: Shelf
    ) -> tuple[list[Command], list[tuple[str, Command]]]:
        """Each was in time when it was typed. Returns those that fit here, and those that must wait."""
        kept, waiting = [], []
        for subject, command in typed:
            move = self.draft(now_ms, shelf)
            move.clock = self.clock and replace(self.clock, state="paused")
            try:
                if subject != self._subject(self.state, command):
                    raise Refused
                perform(self.game, move, command)
            except Refused:
                waiting.append((subject, command))
            else:
                self.state, self._text = move.state, encode(move.state)
                kept.append(command)
        return kept, waiting

    def _catch_up_with_clock(self, now_ms: float, shelf: Shelf) -> None:
        if self.game.timing and self.clock and self.clock.state == "ended":
            move = self.draft(now_ms, shelf)
            self.game.timing.time_up(move)
            self.commit(move, ())

    def _name_seats(self, names: list[str]) -> None:
        for seat, name in zip(self.state.seats, names, strict=False):
            seat.name = name
        self._text = encode(self.state)

    def _snapshot(self, now_ms: float) -> Snapshot:
        return Snapshot(self._text, self.game.version, self.clock and self.clock.stopped(now_ms))

    def _upgraded(self, snapshot: Snapshot) -> str:
        if snapshot.version >= self.game.version:
            return snapshot.state
        return encode(self.game.upgrade(json.loads(snapshot.state), snapshot.version))

    def _clock_of(self, snapshot: Snapshot, state: Any) -> Clock | None:
        """An older version of the game may have had no clock."""
        timing = self.game.timing
        if timing and not snapshot.clock and snapshot.version < self.game.version:
            return Clock.ready(timing.seconds(state))
        return snapshot.clock

    def _read(self, snapshot: Snapshot) -> Any:
        try:
            state = decode(self.game.state_type, self._upgraded(snapshot))
            check_state(self.game, state, self._clock_of(snapshot, state))
        except ValueError as error:
            raise Refused(_("That step of the saved match is damaged")) from error
        return state

    def _restore(self, snapshot: Snapshot, spare_clock: bool) -> None:
        names, restored = self.names, self._read(snapshot)
        self.game.keep_on_undo(restored, self.state)
        self.state = restored
        self._name_seats(names)
        if not spare_clock:
            self.clock = self._clock_of(snapshot, restored)


def bans(log: list[Record]) -> list[tuple[str, str]]:
    """The (pack, question) pairs that these records skip for good."""
    return [(record["pack"], record["banned"]) for record in log if "banned" in record]
