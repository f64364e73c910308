"""The contract between the table and a game.

A game is plain state, a table of actions that change it, and a function that describes its screen. Undo,
saving, sleep, home, the menu and the phones come from the table.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, NamedTuple

from pi_app.api.actions import Action
from pi_app.api.asks import Ask
from pi_app.api.blocks import Screen
from pi_app.api.clock import Clock
from pi_app.api.leds import GOLD, Colour, LedPattern
from pi_app.api.narration import Reading
from pi_app.api.scene import Move, S, Scene
from pi_app.api.shelf import Question, Shelf
from pi_app.api.view import Record
from pi_app.api.ways import Party, Way
from pi_app.api.words import _, ngettext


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
class Timing(Generic[S]):
    """What a game with a clock adds."""

    seconds: Callable[[S], int]
    warnings_ms: tuple[int, ...]
    # Called again when an undo leaves the clock ended, so it must be harmless to repeat.
    time_up: Callable[[Move[S]], None]
    # Clear this round's entries; the table rewinds the clock. Without it nothing can be restarted.
    restart: Callable[[Move[S]], None] | None = None
    # Whether undoing that action, from this state, leaves the clock alone.
    spares_clock: Callable[[S, str], bool] = lambda state, action: False
    has_bed: bool = False
    # The game starts each clock itself, with `Move.start_clock`, and the timer only pauses it. At zero there
    # is no buzzer or flash, and the podiums work at once.
    is_per_question: bool = False
    # While this holds, `time_up` comes a second after the last move, whatever is left and with no clock too.
    all_have_answered: Callable[[Scene[S]], bool] | None = None


@dataclass(frozen=True)
class Narration(Generic[S]):
    """What a game has the voice say."""

    opening: Callable[[Scene[S]], list[str]] = lambda scene: []
    # All that is said of a move, with its own `spoken`, given the match before it.
    after: Callable[[Scene[S], Move[S]], list[str]] = lambda before, move: move.spoken
    reading: Callable[[Scene[S]], Reading] | None = None  # with this, the game has the option `reader`
    # Lines that may be wanted, soonest first. It is given copies, so it may deal and change what it likes.
    ahead: Callable[[Scene[S], Shelf], Iterable[str]] = lambda scene, shelf: ()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    id: str
    title: str
    colour: Colour
    seats: range  # how many can play
    state_type: type[S]
    begin: Callable[[Setup], S]
    actions: Sequence[Action[S]]
    screen: Callable[[Scene[S]], Screen]  # built from what `scene.viewer` may see
    winners: Callable[[S], list[int]]  # the seats that won a finished match

    # Home.
    about: str = ""  # a line for its tile, marked with `N_`
    options: Callable[[Shelf], dict[str, Ask]] = lambda shelf: {}
    ways: Callable[[Party], list[Way]] = lambda party: []  # with none, it has one plain tile
    # Options that can change during a match. Each takes the move and a checked value.
    live_options: Mapping[str, Callable[[Move[S], str], None]] = field(default_factory=dict)
    is_boxed: bool = False  # the timer alone can choose it in the menu
    order: int = 100  # among the games, lowest first

    # Play.
    after_action: Callable[[Move[S]], None] = lambda move: None  # what follows from any action, such as a win
    # What moves are about, if that can change within a phase and round. A tap for another one is too late.
    subject: Callable[[S], object] = lambda state: None
    # After undo or redo: copy what they must not take back into the restored state, from the one just left.
    keep_on_undo: Callable[[S, S], None] = lambda restored, left: None
    timing: Timing[S] | None = None
    narration: Narration[S] = field(default_factory=Narration)
    ring: Callable[[Scene[S]], LedPattern] | None = None  # without it: the game's colour, and its clock
    lamps: Callable[[Scene[S]], list[int]] | None = None  # whose handsets are lit; without it: who may act
    facing: Callable[[S], list[int]] = lambda state: []  # the seats whose podiums face the table
    # For a game of many seats, so that `screen` is not built for each: only what differs for `scene.seat`.
    # Its `board` is laid over the public one, and its `board["me"]` over that seat's row of `players`.
    seat_screen: Callable[[Scene[S]], Screen] | None = None

    # Afterwards.
    outcome: Callable[[S], str] | None = None  # a few words on a finished match; without it: who won
    report: Callable[[Scene[S]], list[Record]] = lambda scene: list(scene.records)  # rows for an export
    # Of a finished match, given also the action of each of its entries.
    feats: Callable[[Scene[S], Sequence[str]], list[Feat]] = lambda scene, actions: []

    # Saves and files.
    version: int = 1  # of the saved state
    # Brings a state that was saved with that older version, as JSON data, up to this one.
    upgrade: Callable[[Record, int], Record] = lambda saved, version: saved
    # Raises ValueError if a saved state has the right types and still makes no sense.
    check: Callable[[S], None] = lambda state: None
    # For each folder of typed files, a reader that sums one up or raises `Refused` naming the line.
    files: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    package: str = ""  # the one with its art, sounds and data; its entry point gives it

    @cached_property
    def _by_name(self) -> dict[str, list[Action[S]]]:
        found: dict[str, list[Action[S]]] = {}
        for action in self.actions:
            found.setdefault(action.words[0], []).append(action)
        return found

    def named(self, name: str) -> list[Action[S]]:
        """The rows for the command that begins with this word."""
        return self._by_name.get(name, [])

    def dealt(self, state: S) -> Sequence[Question | None]:
        """The questions that a state holds, which a correction must reach."""
        return getattr(state, "dealt", ())

    def outcome_of(self, state: S) -> str:
        if self.outcome:
            return self.outcome(state)
        names = [state.seats[seat].name for seat in self.winners(state)]
        if not names:
            return _("Nobody wins")
        return ngettext("{names} wins", "{names} win", len(names), names=", ".join(names))

    @property
    def times_questions(self) -> bool:
        return bool(self.timing and self.timing.is_per_question)

    def shown_clock(self, clock: Clock | None) -> Clock | None:
        """A question's clock is not there between questions."""
        return None if self.times_questions and clock and not clock.is_in_play else clock

    def ring_of(self, scene: Scene[S]) -> LedPattern:
        if self.ring:
            return self.ring(scene)
        if scene.state.phase == "over":
            return LedPattern("cheer", (GOLD,))
        clock = self.shown_clock(scene.clock)
        return LedPattern("drain" if clock else "arcs", (self.colour,), clock)
