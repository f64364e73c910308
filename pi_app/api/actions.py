"""A game's table of actions: who may do what, when, and with which arguments.

The table makes everything else from it: the meaning of each button, the hints on the TV, the lesson, each
phone's buttons, and what each phone is allowed to send. A command that is offered in
several ways has several rows.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from pi_app.api.asks import Ask, Command
from pi_app.api.dialog import Dialog, Option
from pi_app.api.scene import S, Scene
from pi_app.api.seats import playing
from pi_app.api.words import _

T = TypeVar("T")


class Intent(StrEnum):
    """What an action means to a player. `engine/bindings.py` gives each its buttons."""

    GO = "go"  # move the game on: the timer
    MAIN = "main"  # a player's likeliest move
    OTHER = "other"  # its alternative
    EXTRA = "extra"  # a rare third
    RIGHT = "right"
    WRONG = "wrong"
    BANK = "bank"
    SHOW = "show"  # show the answer; until then it takes the podiums from RIGHT and WRONG
    SKIP = "skip"
    BUZZ = "buzz"  # a race to press
    ME = "me"  # "this one is me"
    CLAIM = "claim"  # the same, where a slip would cost something
    CHOOSE = "choose"  # one of the action's `options`
    VOTE = "vote"  # name another player in secret; each option's `at` is that seat


# Where an action lies if the players share four podiums: one of them from 0, the timer, or nowhere.
Slot = int | Literal["timer", "none"]


def in_play(scene: Scene[Any]) -> bool:
    return bool(scene.state.phase != "over")


def always(scene: Scene[Any]) -> bool:
    return True


def in_phase(*phases: str) -> Callable[[Scene[Any]], bool]:
    return lambda scene: scene.state.phase in phases


def everybody(scene: Scene[Any]) -> list[int]:
    return playing(scene.state.seats)


@dataclass(frozen=True)
class Action(Generic[S]):
    """Where a field may be a function, it is given the scene, whose `seat` is the player in question."""

    name: str  # the command, with any arguments that are fixed: "roll", "land chance"
    # Takes the move, then the arguments as text. None for one of the table's own commands.
    run: Callable[..., None] | None
    label: str | Callable[[Scene[S]], str] = ""  # marked with `N_`; with none it is not shown
    intent: Intent | None = None  # with none it is only in the menu and on phones
    when: Callable[[Scene[S]], object] = in_play
    refusal: str = ""  # why not, at any other time; marked with `N_`
    who: Callable[[Scene[S]], Iterable[int]] | None = None  # with none, any podium and the host's phone
    names_player: bool = False  # its first free argument is the player's name, which becomes `move.seat`

    # Its other arguments come from one of these three.
    options: Callable[[Scene[S]], Sequence[Option]] | None = None  # a button for each
    asks: Callable[[Scene[S]], Sequence[Ask]] | None = None  # a form
    dialog: Callable[[Scene[S]], Dialog] | None = None  # questions at the table

    confirm: str | Callable[[Scene[S]], str] = ""  # what is asked first
    lesson: str | Callable[[Scene[S]], str] = ""  # its words on the card that a match opens under
    slot: Slot | Callable[[Scene[S]], Slot | None] | None = None  # if not its intent's usual one
    is_aside: bool | Callable[[Scene[S]], bool] = False  # not among the few presses that matter now

    # `play` is a big button on a phone, `menu` is on the menu's first page, and None is for buttons alone.
    group: Literal["play", "more", "correct", "players", "menu"] | None = "play"
    phones: Callable[[Scene[S]], Iterable[int]] | None = None  # whose phones offer it, if not `who`
    is_for_host: bool = True

    is_concurrent: bool = False  # players do it side by side, so another's move does not make it stale
    is_private: bool = False  # it changes no other seat's `Game.seat_screen`, unless it ends the phase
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
        name = (scene.state.seats[scene.seat].name,) if self.names_player and scene.seat is not None else ()
        options = self.options(scene) if self.options else [Option("")]
        return [replace(option, command=(*self.words, *name, *option.command)) for option in options]


def value_of(field: T | Callable[[Scene[S]], T], scene: Scene[S]) -> T:
    return field(scene) if callable(field) else field


def words_of(field: str | Callable[[Scene[S]], str], scene: Scene[S]) -> str:
    """In the table's language. A function has translated its own."""
    return field(scene) if callable(field) else field and _(field)
