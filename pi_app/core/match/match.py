"""One match: its state, its clock, and the list of entries that undo and redo walk along."""

import json
from collections.abc import Callable
from dataclasses import replace
from inspect import Signature, signature
from itertools import chain
from typing import Any
from weakref import WeakKeyDictionary

from pi_app.core.kit.buttons.controls import Command, quoted
from pi_app.core.kit.clock import Clock
from pi_app.core.kit.game import Company, Game, Move, Record, Scene
from pi_app.core.kit.refusal import Refused
from pi_app.core.kit.seats import find_seat, new_name
from pi_app.core.kit.shelf import Shelf
from pi_app.core.kit.words import N_, _
from pi_app.core.match.codec import decode, encode
from pi_app.core.match.saved import Changes, Entry, Head, Snapshot
from pi_app.core.match.trial import check_state

ENTRY_LIMIT = 50_000

_NOBODY = Company()

# Weak, because an action may be a closure that holds a whole table.
_shapes: WeakKeyDictionary[Callable[..., None], Signature] = WeakKeyDictionary()


class Match:
    def __init__(self, game: Game[Any], head: Head, entries: list[Entry]) -> None:
        self.game = game
        self.key = head.key
        self.options = head.options
        self._text = self._upgraded(head.now)
        self.state = decode(game.state_type, self._text)
        self.clock = head.now.clock
        self.entries = entries
        self.done = head.done
        self.records = [record for entry in entries[: head.done] for record in entry.log]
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
        return not (has_run or self.is_over or any(entry.log for entry in self.entries))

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
        return bool(self.clock and self.clock.state != "ready" and not self.is_over)

    @property
    def running_clock(self) -> Clock | None:
        return self.clock if self.clock and self.clock.is_running else None

    def scene(self, has_host_phone: bool = False, company: Company = _NOBODY) -> Scene[Any]:
        return Scene(self.state, self.clock, self.records, has_host_phone, company=company)

    def draft(
        self, now_ms: float, shelf: Shelf, has_host_phone: bool = False, company: Company = _NOBODY
    ) -> Move[Any]:
        state = decode(self.game.state_type, self._text)
        return Move(state, self.clock, self.records, has_host_phone, now_ms, shelf, now_ms, company=company)

    def act(self, move: Move[Any], command: Command) -> None:
        """Change the draft by one of the game's actions, or a change of name."""
        if not (action := _rename if command[0] == "rename" else self.game.actions.get(command[0])):
            raise Refused(_("{game} has no action {action}", game=self.game.title, action=quoted(command[0])))
        call(action, command, move)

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
            self.entries.append(
                Entry(command, move.label, self._snapshot(move.now_ms), move.log, words=move.words)
            )
            self._unsaved.add(self.done)
            self.done += 1
            self.records += move.log
        elif move.clock and move.clock.is_running and not self.running_clock:
            self.forget_redo()
        self.state, self.clock, self._text = move.state, move.clock, encode(move.state)

    def forget_redo(self) -> None:
        del self.entries[self.done :]
        self.successor = None

    def undo(self, now_ms: float, shelf: Shelf) -> Entry:
        entry = replace(self.entries[self.done - 1], undone_from=self._snapshot(now_ms))
        timing = self.game.timing
        spared = self._spares_clock(self.state, entry)
        self._restore(entry.before, spared)
        kept = [command for command in entry.typed if self._type_again(command, now_ms, shelf)]
        if timing and spared and self.clock and self.clock.state == "ended":
            move = self.draft(now_ms, shelf)
            timing.time_up(move)
            self.commit(move, ())
        self.done -= 1
        self.entries[self.done] = entry
        self._unsaved.add(self.done)
        del self.records[len(self.records) - len(entry.log) :]
        self._note_typed(kept)
        return entry

    def redo(self) -> Entry:
        entry = self.entries[self.done]
        assert entry.undone_from
        self._restore(entry.undone_from, self._spares_clock(self._read(entry.undone_from), entry))
        self.done += 1
        self.records += entry.log
        return entry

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
            self.key, self.game.id, self.options, now, self.done, total, replaced, successor
        )
        for place in range(total) if whole else self._unsaved:
            if place < total:
                changes.entries[self.key, place] = self.entries[place]
        self._unsaved.clear()

    def _spares_clock(self, state: Any, entry: Entry) -> bool:
        timing, action = self.game.timing, entry.command[0]
        return bool(timing and (action == "rename" or timing.spares_clock(state, action)))

    def _note_typed(self, commands: list[Command]) -> None:
        if self.done and commands:
            last, places = self.entries[self.done - 1], {command[:-1] for command in commands}
            earlier = (command for command in last.typed if command[:-1] not in places)
            self.entries[self.done - 1] = replace(last, typed=(*earlier, *commands))
            self._unsaved.add(self.done - 1)

    def _type_again(self, command: Command, now_ms: float, shelf: Shelf) -> bool:
        """It was in time when it was typed. It is dropped if undo has gone back past what it answered."""
        move = self.draft(now_ms, shelf)
        move.clock = self.clock and replace(self.clock, state="paused")
        try:
            self.act(move, command)
        except Refused:
            return False
        self.state, self._text = move.state, encode(move.state)
        return True

    def _snapshot(self, now_ms: float) -> Snapshot:
        return Snapshot(self._text, self.game.version, self.clock and self.clock.stopped(now_ms))

    def _upgraded(self, snapshot: Snapshot) -> str:
        if snapshot.version >= self.game.version:
            return snapshot.state
        return encode(self.game.upgrade(json.loads(snapshot.state), snapshot.version))

    def _read(self, snapshot: Snapshot) -> Any:
        try:
            state = decode(self.game.state_type, self._upgraded(snapshot))
            check_state(self.game, state, snapshot.clock)
        except ValueError as error:
            raise Refused(_("That step of the saved match is damaged")) from error
        return state

    def _restore(self, snapshot: Snapshot, spare_clock: bool) -> None:
        self.state, self._text = self._read(snapshot), self._upgraded(snapshot)
        if not spare_clock:
            self.clock = snapshot.clock


def _rename(move: Move[Any], name: str, new: str) -> None:
    seat = move.state.seats[find_seat(move.state.seats, name)]
    seat.name = new_name(new, (other.name for other in move.state.seats if other is not seat))
    move.enter(N_("the change of name"))


def call(action: Callable[..., None], command: Command, *first: object) -> None:
    """Call an action with the command's arguments, or refuse with its usage."""
    shape = _shape(getattr(action, "__func__", action))
    own = len(first) + hasattr(action, "__self__")
    try:
        shape.bind(*[None] * own, *command[1:])
    except TypeError:
        usage = " ".join([command[0], *(name.upper() for name in list(shape.parameters)[own:])])
        raise Refused(_("Give it as: {usage}", usage=usage)) from None
    action(*first, *command[1:])


def _shape(function: Callable[..., None]) -> Signature:
    if function not in _shapes:
        _shapes[function] = signature(function)
    return _shapes[function]


def bans(log: list[Record]) -> list[tuple[str, str]]:
    """The (pack, question) pairs that these records skip for good."""
    return [(record["pack"], record["banned"]) for record in log if "banned" in record]
