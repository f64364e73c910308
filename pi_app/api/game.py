"""The contract between the table and a game.

A game is plain state, actions that change a draft of it, and functions that describe it. An action that
raises `Refused` changes nothing, because its draft is thrown away. Undo, saving, sleep, the menu and the
phones come from the table.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Protocol, TypeVar

from pi_app.api.clock import Clock
from pi_app.api.controls import PUBLIC, Ask, Control, Offer, Viewer
from pi_app.api.leds import Colour, LedPattern
from pi_app.api.narration import Reading
from pi_app.api.seats import Seat
from pi_app.api.shelf import Question, Shelf
from pi_app.api.view import Record as Record
from pi_app.api.ways import Party, Way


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
    pips: int = 0  # a die tumbles, and what the move plays next waits for it to settle


class Feat(NamedTuple):
    """Something that a finished match achieved. The league keeps the highest of each `id` as a record."""

    id: str
    label: str  # marked with `N_`
    value: int
    seats: Sequence[int]
    is_money: bool = False


@dataclass(frozen=True)
class Setup:
    players: list[str]
    options: Mapping[str, str]  # every option, already checked against its `Ask`
    seed: int
    shelf: Shelf
    children: frozenset[int] = frozenset()  # their seats


@dataclass(frozen=True)
class Company:
    """What is true of the table and not of the match. Each set is of seats."""

    own: bool = False  # `buttons=own`: a podium speaks for whoever sits at it
    phones: frozenset[int] = frozenset()  # whose phone is here, or was a moment ago
    away: frozenset[int | None] = frozenset()  # whose phone has gone since; None is the host's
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
    viewer: Viewer = field(default=PUBLIC, kw_only=True)  # whom a prompt is for

    @property
    def is_on_phone(self) -> bool:
        """A phone has its own buttons, so its prompt names none at the table."""
        return self.viewer != PUBLIC


@dataclass
class Move(Scene[S]):
    """A draft of the match, for an action to change."""

    now_ms: float
    shelf: Shelf
    at_ms: float = 0  # the first edge of the press that makes this move
    label: str | None = None
    words: dict[str, str] = field(default_factory=dict)  # to fill in the label
    notice: str | None = None
    is_new_screen: bool = False  # a second press would land on something that nobody has seen yet
    picture: tuple[Scene[S], str] | None = None
    glow: LedPattern | None = None  # for a few seconds, unless the clock starts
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
        """For a moment, on every screen."""
        self.notice = notice

    def keep_picture(self, prompt: str) -> None:
        """The TV shows the match as it stands now for a while, though this move leaves it behind."""
        self.picture = (Scene(deepcopy(self.state), self.clock, [*self.records], self.has_host_phone), prompt)

    def play(self, cue: str, pips: int = 0) -> None:
        self.cues.append(Cue(cue, pips))

    def say(self, text: str) -> None:
        """For the announcer."""
        self.spoken.append(text)

    def start_clock(self) -> None:
        assert self.clock
        self.clock = self.clock.rewound().run(self.now_ms)
        self.play("start")


@dataclass(frozen=True)
class Timing(Generic[S]):
    """What a game with a clock adds."""

    seconds: Callable[[S], int]
    warnings_ms: tuple[int, ...]
    # Called again when an undo leaves the clock ended, so it must be harmless to repeat.
    time_up: Callable[[Move[S]], None]
    # Clear this round's entries; the table rewinds the clock.
    restart: Callable[[Move[S]], None]
    # Whether undoing that action, from this state, leaves the clock alone.
    spares_clock: Callable[[S, str], bool]
    has_bed: bool = False


@dataclass(frozen=True)
class Narration(Generic[S]):
    """What a game has the voice say."""

    opening: Callable[[Scene[S]], list[str]] = lambda scene: []
    # All that is said of a move, with its own `spoken`, given the match before it.
    after: Callable[[Scene[S], Move[S]], list[str]] = lambda before, move: move.spoken
    reading: Callable[[Scene[S]], Reading] | None = None  # with this, the game has the option `reader`
    # Lines that may be wanted, soonest first. It is given copies, so it may deal and change what it likes.
    ahead: Callable[[Scene[S], Shelf], Iterable[str]] = lambda scene, shelf: ()


@dataclass(frozen=True)
class Game(Generic[S]):
    id: str
    title: str
    colour: Colour
    state_type: type[S]
    version: int  # of the saved state
    seats: range
    options: Callable[[Shelf], dict[str, Ask]]
    begin: Callable[[Setup], S]
    # Each takes the move, then its arguments as text. Their parameter names are shown as usage.
    actions: Mapping[str, Callable[..., None]]
    # The table adds undo and, where these leave the timer out, its clock and new-match meanings.
    controls: Callable[[Scene[S]], list[Control]]
    # For the host, everything that can be done; for a seat, all that its phone is allowed to send.
    offers: Callable[[Scene[S], Viewer], list[Offer]]
    board: Callable[[Scene[S], Viewer], Record]  # built from what that viewer may see
    prompt: Callable[[Scene[S]], str]
    glow: Callable[[Scene[S]], LedPattern]
    report: Callable[[Scene[S]], list[Record]]  # rows for an export, all with the same keys
    outcome: Callable[[S], str]  # a few words on a finished match
    timing: Timing[S] | None = None
    host: Narration[S] = field(default_factory=Narration)
    winners: Callable[[S], list[int]] = lambda state: []  # the seats that won a finished match
    # Of a finished match, given also the action of each of its entries.
    feats: Callable[[Scene[S], Sequence[str]], list[Feat]] = lambda scene, actions: []
    # Brings a state that was saved with that older version, as JSON data, up to this one.
    upgrade: Callable[[Record, int], Record] = lambda saved, version: saved
    ways: Callable[[Party], list[Way]] = lambda party: []  # for home
    about: str = ""  # a line for its tile at home, marked with `N_`
    # The three presses that a guest must know, for the card that a match with `buttons=own` opens under.
    lesson: Callable[[Scene[S]], list[Control]] = lambda scene: []
    lamps: Callable[[Scene[S]], list[int]] = lambda scene: []  # the seats whose handsets are lit
    # Actions that a phone sends as its player types, with the text last. Undo passes over them.
    typed: frozenset[str] = frozenset()
    # What a typed command is about, such as a question's id. After an undo its text goes back only there.
    typed_about: Callable[[S, Sequence[str]], str] = lambda state, command: ""
    # Options that can change during a match, from the next round on. Each takes the move and a checked value.
    live_options: Mapping[str, Callable[[Move[S], str], None]] = field(default_factory=dict)
    # The questions that a state holds, which a correction must reach.
    dealt: Callable[[S], Sequence[Question | None]] = lambda state: ()
    is_in_timers_round: bool = True  # of the menu
    headlines: frozenset[str] = frozenset()  # actions that the menu lists on its first page
    package: str = ""  # `__name__`: the folder with its screens, sounds and data
    # Raises ValueError if a saved state has the right types and still makes no sense.
    check: Callable[[S], None] = lambda state: None
    facing: Callable[[S], list[int]] = lambda state: []  # the seats whose podiums face the table
    # Actions that players take side by side, which another's entry does not make stale.
    concurrent: frozenset[str] = frozenset()
    # For each folder of typed files, a reader that sums one up or raises `Refused` naming the line.
    files: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
