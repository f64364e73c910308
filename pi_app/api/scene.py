"""A match as a game sees it: a `Scene` to read, and a `Move` to change.

An action that raises `Refused` changes nothing, because its move is thrown away.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Protocol, TypeVar

from pi_app.api.clock import Clock
from pi_app.api.leds import LedPattern
from pi_app.api.seats import Seat
from pi_app.api.shelf import Shelf
from pi_app.api.view import Record
from pi_app.api.viewer import PUBLIC, Viewer


class State(Protocol):
    """A dataclass of plain values whose size does not grow as the match goes on. The last phase is `over`."""

    @property
    def phase(self) -> str: ...
    @property
    def round(self) -> int | None: ...
    @property
    def seats(self) -> Sequence[Seat]: ...


S = TypeVar("S", bound=State)


class Cue(NamedTuple):
    name: str
    pips: int = 0  # for a die's roll: the move's later sounds wait until its animation has ended


@dataclass(frozen=True)
class Company:
    """What is true of the table and not of the match. Each set is of seats."""

    phones: frozenset[int] = frozenset()  # whose phone is here, or was a moment ago
    away: frozenset[int | None] = (
        frozenset()
    )  # of those, whose phone is not connected now; None is the host's
    podiumless: frozenset[int] = frozenset()
    children: frozenset[int] = frozenset()
    partners: tuple[tuple[int, int], ...] = ()  # who share a podium
    has_handsets: bool = False
    device_reads: bool = False  # `reader=device`: nobody is question master
    host_seat: int | None = None  # if the host also plays


@dataclass
class Scene(Generic[S]):
    """A match as it stands, for reading."""

    state: S
    clock: Clock | None
    records: Sequence[Record]  # what the entries so far have logged, oldest first
    has_host_phone: bool
    company: Company = field(default=Company(), kw_only=True)
    viewer: Viewer = field(default=PUBLIC, kw_only=True)  # whom a screen is for
    seat: int | None = field(default=None, kw_only=True)  # whose action it is

    @property
    def is_on_phone(self) -> bool:
        """A phone has its own buttons, so its prompt names none at the table."""
        return self.viewer != PUBLIC

    @property
    def player(self) -> int:
        """`seat`, in an action that is always one player's."""
        assert self.seat is not None
        return self.seat

    @property
    def name(self) -> str:
        """The name of the player at `seat`, if there is one."""
        return "" if self.seat is None else self.state.seats[self.seat].name


@dataclass
class Move(Scene[S]):
    """A draft of the match, for an action to change."""

    now_ms: float
    shelf: Shelf
    at_ms: float = 0  # the first edge of the press that makes this move
    label: str | None = None
    words: dict[str, str] = field(default_factory=dict)  # to fill in the label
    notice: str | None = None
    is_new_screen: bool = False  # ignore the same button for a moment, since its meaning has changed
    picture: tuple[Scene[S], str] | None = None
    ring: LedPattern | None = None  # for a few seconds, unless the clock starts
    cues: list[Cue] = field(default_factory=list)
    log: list[Record] = field(default_factory=list)
    spoken: list[str] = field(default_factory=list)
    # Podiums that go on facing the table for a while, though `Game.facing` no longer names them.
    lingering: list[int] = field(default_factory=list)

    def enter(self, label: str, /, **words: object) -> None:
        """Make this move an entry. Undo shows the label on the TV, so it must give no secret away.

        Marked with `N_` and given its `words` apart, it follows a change of language.
        """
        self.label, self.words = label, {key: str(word) for key, word in words.items()}

    def tell(self, notice: str) -> None:
        """Show this notice on every screen for a few seconds."""
        self.notice = notice

    def keep_picture(self, prompt: str) -> None:
        """The TV shows the match as it stands now for a while, though this move leaves it behind."""
        records = [*self.records, *self.log]
        self.picture = (Scene(deepcopy(self.state), self.clock, records, self.has_host_phone), prompt)

    def play(self, cue: str, pips: int = 0) -> None:
        self.cues.append(Cue(cue, pips))

    def say(self, text: str) -> None:
        """Have the voice say this."""
        self.spoken.append(text)

    def start_clock(self, seconds: int = 0, cue: str = "start") -> None:
        """Without `seconds` it is as long as the last one."""
        assert self.clock
        self.clock = (Clock.ready(seconds) if seconds else self.clock.rewound()).run(self.now_ms)
        if cue:
            self.play(cue)

    def stop_clock(self) -> None:
        """Put a question's clock away before it has run out."""
        assert self.clock
        self.clock = self.clock.rewound()
