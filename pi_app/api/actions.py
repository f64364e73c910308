"""A game's table of actions: who may do what, when, and with which arguments.

The engine makes everything else from it: the meaning of each button, the hints on the TV, the lesson, each
phone's buttons, and what each phone is allowed to send.

A command that is offered in several ways has several rows. The first row with a `run` that allows it carries
it out. If none allows it, the first says why.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from pi_app.api.asks import Ask, Command
from pi_app.api.dialog import Dialog, Option
from pi_app.api.refusal import Refused
from pi_app.api.scene import S, Scene
from pi_app.api.seats import playing
from pi_app.api.words import N_, _

T = TypeVar("T")

_NOT_NOW = N_("That cannot be done now")


class Intent(StrEnum):
    """What an action means to a player. `engine/bindings.py` gives each its buttons."""

    GO = "go"  # move the game on
    MAIN = "main"  # a player's likeliest move
    OTHER = "other"  # its alternative
    EXTRA = "extra"  # a rare third
    RIGHT = "right"
    WRONG = "wrong"
    BANK = "bank"
    SHOW = "show"  # show the answer
    SKIP = "skip"
    STOP = "stop"  # cut something short, which must not happen by accident
    BUZZ = "buzz"  # a race to press
    EARLY_BUZZ = "early-buzz"  # a press before the race has begun
    ME = "me"  # "this one is me"
    CLAIM = "claim"  # the same, where a slip would cost something
    CHOOSE = "choose"  # one of the action's `options`
    POINT = "point"  # one of the `options`, which stand for places from left to right
    VOTE = "vote"  # name another player in secret; each option's `at` is that seat
    # Both are secret, and counted out in taps on the player's own podium: the first option is one tap.
    PICK = "pick"  # one of the `options`, which a handset's small buttons give too
    NAME = "name"  # as `VOTE`, but also without a handset; the count is the seat's number from 1


# Where an action lies if the players share four podiums: one of them from 0, the timer, or nowhere.
Slot = int | Literal["timer", "none"]


@dataclass(frozen=True)
class When(Generic[S]):
    """A condition, and what to say if it does not hold. `a & b` needs both, and gives `a`'s reason first."""

    holds: Callable[[Scene[S]], object]
    refusal: str | Callable[[Scene[S]], str] = _NOT_NOW  # marked with `N_`

    def __call__(self, scene: Scene[S]) -> bool:
        return bool(self.holds(scene))

    def need(self, scene: Scene[S]) -> None:
        """For code outside the table of actions, such as a live option."""
        if not self(scene):
            raise Refused(words_of(self.refusal, scene))

    def __and__(self, other: "When[S]") -> "When[S]":
        return When(
            lambda scene: self(scene) and other(scene),
            lambda scene: words_of((other if self(scene) else self).refusal, scene),
        )


ALWAYS: When[Any] = When(lambda scene: True)
IN_PLAY: When[Any] = When(lambda scene: scene.state.phase != "over", N_("The game is over"))


def in_phase(*phases: str, refusal: str = _NOT_NOW) -> When[Any]:
    return When(lambda scene: scene.state.phase in phases, refusal)


def everybody(scene: Scene[Any]) -> list[int]:
    return playing(scene.state.seats)


def nobody(scene: Scene[Any]) -> list[int]:
    return []


def seat_if_any(seat: int | None) -> list[int]:
    return [] if seat is None else [seat]


@dataclass(frozen=True)
class Action(Generic[S]):
    """Where a field may be a function, it is given the scene, whose `seat` is the player in question.

    Plain words are marked with `N_`, and `{name}` in them is that player. A function translates its own.
    """

    name: str  # the command's first words: "roll", "set points"
    # Takes the move, then the other arguments as text. None if another row, or the engine, carries it out.
    run: Callable[..., None] | None
    label: str | Callable[[Scene[S]], str] = ""  # with none it is not shown
    intent: Intent | None = None  # with none it is only in the menu and on phones
    _keywords: KW_ONLY

    # What is allowed.
    when: When[S] = IN_PLAY
    who: Callable[[Scene[S]], Iterable[int]] | None = None  # with none, any podium and the host's phone
    names_player: bool = False  # the word after `name` is a player's name, which becomes `move.seat`
    refusal: str | Callable[[Scene[S]], str] = ""  # to a named player who is not among `who`

    # Where its other arguments come from.
    options: Callable[[Scene[S]], Sequence[Option]] | None = None  # a button for each
    asks: Callable[[Scene[S]], Sequence[Ask]] | None = None  # a form, on phones and in the menu
    dialog: Callable[[Scene[S]], Dialog] | None = None  # questions that its button asks on the TV

    # How it is shown.
    is_shown: Callable[[Scene[S]], object] = ALWAYS  # otherwise only the host or a script can give it
    confirm: str | Callable[[Scene[S]], str] = ""  # what is asked first
    lesson: str | Callable[[Scene[S]], str] = ""  # its words on the card that a match opens with

    # On buttons.
    on_buttons: Callable[[Scene[S]], object] = ALWAYS
    slot: Slot | Callable[[Scene[S]], Slot | None] | None = None  # if not its intent's usual one
    is_aside: bool | Callable[[Scene[S]], bool] = False  # not among the few presses that matter now

    # On phones and in the menu. `play` is a big button, and `more` is a tap away. The rest are only the
    # host's: two pages of the menu, and its first page. None is for buttons alone.
    group: Literal["play", "more", "correct", "players", "menu"] | None = "play"
    phones: Callable[[Scene[S]], Iterable[int]] | None = None  # whose phones offer it, if not `who`
    is_for_host: bool | Callable[[Scene[S]], bool] = True
    host_label: str = ""  # with `names_player`: one button that asks who, in place of one for each player

    is_concurrent: bool = False  # players do it side by side, so another's move does not make it stale
    # Concurrent, and it changes no other seat's `Game.seat_screen` or offers unless it ends the phase.
    is_private: bool = False
    # For what a phone sends as its player types, which undo passes over: what the text is about, such as a
    # question's id. After an undo it is put back only there.
    typed_about: Callable[[S, Command], str] | None = None

    @cached_property
    def words(self) -> Command:
        return tuple(self.name.split())

    def seats(self, scene: Scene[S]) -> list[int | None]:
        return list(self.who(scene)) if self.who else [None]

    def commands(self, scene: Scene[S]) -> list[Option]:
        """Each whole command that the scene's `seat` can give. Without `options` there is one."""
        name = (scene.name,) if self.names_player and scene.seat is not None else ()
        if not self.options:
            return [Option("", (*self.words, *name))]
        return [replace(each, command=(*self.words, *name, *each.command)) for each in self.options(scene)]


def value_of(field: T | Callable[[Scene[S]], T], scene: Scene[S]) -> T:
    return field(scene) if callable(field) else field


def words_of(field: str | Callable[[Scene[S]], str], scene: Scene[S]) -> str:
    """In the table's language."""
    return field(scene) if callable(field) else field and _(field).replace("{name}", scene.name)
