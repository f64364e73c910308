"""What the table hands to the store, and gets back at a boot."""

from dataclasses import dataclass, field
from typing import Any

from pi_app.api.asks import Command
from pi_app.api.clock import Clock
from pi_app.api.seats import name_key
from pi_app.api.view import Record
from pi_app.api.words import _


@dataclass(frozen=True)
class Snapshot:
    state: str  # JSON
    version: int
    clock: Clock | None  # never running


@dataclass(frozen=True)
class Entry:
    """Results are kept and never replayed, so a later change of rules cannot alter an old match."""

    command: Command
    label: str
    before: Snapshot
    log: list[Record]
    undone_from: Snapshot | None = None  # what redo returns to
    words: dict[str, str] = field(default_factory=dict)  # to fill in the label
    typed: tuple[Command, ...] = ()  # by players since; undoing this entry keeps it
    starts_clock: bool = False

    @property
    def name(self) -> str:
        """The label, in the table's language."""
        return _(self.label, **self.words)


@dataclass(frozen=True)
class Head:
    key: str
    game: str
    options: dict[str, str]  # only those that were chosen
    now: Snapshot
    done: int  # entries that stand
    total: int  # and with those that can be redone
    replaced: str | None  # the match that undo returns to from this one's start
    successor: str | None  # the match that redo goes on to
    people: list[str] = field(default_factory=list)  # each seat's person; format 1 has none
    # What undo has gone back past, which returns when the match comes to it again.
    waiting_text: list[tuple[str, Command]] = field(default_factory=list)  # each with what it answers
    waiting_clocks: dict[str, Clock] = field(default_factory=dict)  # by round
    # The game and the state's version again. The store adds it, to notice damage to either.
    written_by: tuple[str, int] | None = None


@dataclass(frozen=True)
class Unfinished:
    """Enough of a match to offer it at home."""

    key: str
    game: str
    names: list[str]
    round: int | None


@dataclass
class Changes:
    """Rows to write. A later row replaces an earlier one, so a disk that is away costs little memory."""

    heads: dict[str, Head] = field(default_factory=dict)
    entries: dict[tuple[str, int], Entry] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)  # JSON

    def __bool__(self) -> bool:
        return bool(self.heads or self.entries or self.settings)

    def absorb(self, later: "Changes") -> None:
        self.heads |= later.heads
        self.entries |= later.entries
        self.settings |= later.settings


@dataclass
class Stored:
    settings: dict[str, Any] = field(default_factory=dict)
    matches: dict[str, tuple[Head, list[Entry]]] = field(default_factory=dict)
    missing_games: dict[str, str] = field(default_factory=dict)  # match keys, of games not installed


def id_from_name(name: str) -> str:
    """The id of somebody whom format 1 knew only by that name."""
    return f"name:{name_key(name)}"
