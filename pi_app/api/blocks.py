"""What a game shows, as typed data. The TV, the browser and the terminal each draw every block once.

A block holds finished words, and only what its viewer may see. Each surface decides where it goes.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pi_app.api.leds import Colour, seat_colour
from pi_app.api.seats import MOST_SEATS, Seat, playing
from pi_app.api.view import Record
from pi_app.api.words import _, figure, ngettext


@dataclass
class Block:
    kind: str = field(init=False)  # the name of its class, in lower case
    # On a page it goes below the others, or in the second column of a wide one.
    is_aside: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        self.kind = type(self).__name__.lower()


@dataclass
class Headline(Block):
    """A few large words. `emblem` is the game's own picture, and `winner` brings gold and confetti."""

    text: str
    detail: str = ""
    icon: Literal["", "emblem", "right", "wrong", "winner"] = ""


@dataclass
class Text(Block):
    text: str


@dataclass
class Question(Block):
    """Its options are only read out. For those that a player picks from, add `Choices`."""

    text: str
    options: Sequence[str] = ()
    answer: str | None = None
    note: str | None = None
    # As `question_view` gives them: a `kind`, which is `picture` or `sound`, and a `url`.
    media: Record | None = None
    answer_media: Record | None = None


@dataclass
class Choices(Block):
    """Numbered from 1. On a phone each is a button if `action` is offered with its text or its number."""

    options: Sequence[str]
    action: str = ""
    chosen: str | None = None
    right: str | None = None
    struck: Sequence[str] = ()


@dataclass
class Input(Block):
    """A box to type in, on the phones that are offered `action` with one ask. Elsewhere it is its label."""

    label: str
    action: str


@dataclass
class Clock(Block):
    """The match's clock, which each screen counts down by itself."""


@dataclass
class Figures(Block):
    values: dict[str, str]  # by label


@dataclass
class Marks(Block):
    """A row of ticks and crosses, with empty places up to `slots`."""

    marks: Sequence[bool]
    slots: int = 0


@dataclass
class Player:
    seat: int  # from 0
    name: str
    score: int | None = None
    note: str = ""
    is_lit: bool = False  # on turn, or the winner
    is_out: bool = False
    marks: Marks | None = None
    counts: dict[str, int] = field(default_factory=dict)  # by icon: `right`, `wrong`, `bank` or `token`
    has_secret: bool = False  # a page draws a lock, for what this viewer may not see
    art: str = ""  # a few characters that stand in for what the game's own art shows of this player
    colour: Colour = field(init=False)

    def __post_init__(self) -> None:
        self.colour = seat_colour(self.seat)


@dataclass
class Players(Block):
    players: Sequence[Player]
    target: int | None = None  # the score that wins
    is_aside: bool = field(default=True, kw_only=True)


@dataclass
class Table(Block):
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]  # each begins with its name
    places: Sequence[int] = ()  # a rank for each row
    is_aside: bool = field(default=True, kw_only=True)


@dataclass
class Art(Block):
    """The game's own drawing of that name. A surface that has none shows `lines`."""

    name: str
    lines: Sequence[str] = ()
    centre: str = ""  # a few characters for the middle of the terminal's ring


@dataclass
class Buttons(Block):
    """Where a phone's buttons go. The `kept` ones stay, greyed out, while they are not offered."""

    kept: Sequence[Literal["buzz", "wrong", "bank", "right"]] = ()


@dataclass
class Screen:
    prompt: str = ""  # what to do now
    heading: str = ""  # where the match stands, such as "Round 2 of 10"
    blocks: Sequence[Block] = ()
    board: Record = field(default_factory=dict)  # the facts, for scripts and for the game's own art


def scores(
    seats: Sequence[Seat], points: Sequence[int], lit: Iterable[int | None] = (), target: int | None = None
) -> Players:
    """All who play, with each seat's points."""
    chosen = set(lit)
    players = [Player(seat, seats[seat].name, points[seat], is_lit=seat in chosen) for seat in playing(seats)]
    return Players(players, target)


def standings(
    seats: Sequence[Seat],
    points: Sequence[int],
    winners: Sequence[int] = (),
    top: int = MOST_SEATS,
    own: int | None = None,
) -> Table:
    """Best first: the `top` rows, and the `own` seat's. Those level share a place, but for `winners`."""
    ranked = sorted((seat not in winners, -points[seat], seat) for seat in playing(seats))
    shown = [entry for at, entry in enumerate(ranked) if at < top or entry[2] == own]
    rows = [(seats[seat].name, figure(points[seat])) for *_merit, seat in shown]
    return Table(("", _("Points")), rows, [bisect_left(ranked, entry[:2]) + 1 for entry in shown])


def winners(names: Sequence[str], detail: str = "") -> Headline:
    if not names:
        return Headline(_("Nobody wins"), detail)
    text = ngettext("{names} wins", "{names} win", len(names), names=", ".join(names))
    return Headline(text, detail, "winner")


def marks_in_text(marks: Sequence[bool], slots: int = 0) -> str:
    return " ".join(["✓" if mark else "✗" for mark in marks] + ["·"] * (slots - len(marks)))
