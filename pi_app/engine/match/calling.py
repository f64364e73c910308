"""From a command's words to the function that does it."""

from collections.abc import Callable
from inspect import Signature, signature
from typing import Any
from weakref import WeakKeyDictionary

from pi_app.api.actions import Action
from pi_app.api.asks import Command, quoted
from pi_app.api.game import Game
from pi_app.api.refusal import Refused
from pi_app.api.scene import Move
from pi_app.api.seats import find_playing
from pi_app.api.words import _

# Weak, because a function may be a closure that holds a whole table.
_signatures: WeakKeyDictionary[Callable[..., None], Signature] = WeakKeyDictionary()


def perform(game: Game[Any], move: Move[Any], command: Command) -> Action[Any]:
    """Change the move by the first of the game's actions that allows this command now."""
    if not (named := game.named(command[0])):
        raise Refused(_("{game} has no action {action}", game=game.title, action=quoted(command[0])))
    if not (rows := [row for row in named if command[: len(row.words)] == row.words]):
        raise Refused(_("Give it as: {usage}", usage=", ".join(dict.fromkeys(row.name for row in named))))
    refusal = next((_(row.refusal) for row in rows if row.refusal), _("That cannot be done now"))
    for action in rows:
        if not (action.run and action.when(move)):
            continue
        fixed, seats = len(action.words), action.seats(move)
        if not action.names_player:
            move.seat = seats[0] if len(seats) == 1 else None
            if seats:
                call(action.run, command, move)
                return action
            continue
        if len(command) == fixed:
            raise Refused(_("Give it as: {usage}", usage=action.name + " NAME"))
        move.seat = find_playing(move.state.seats, command[fixed])
        if move.seat in seats or not action.who:
            call(action.run, (f"{command[0]} NAME", *command[1:fixed], *command[fixed + 1 :]), move)
            return action
        refusal = _("{name} cannot do that now", name=move.state.seats[move.seat].name)
    raise Refused(refusal)


def call(function: Callable[..., None], command: Command, *first: object) -> None:
    """Call a function with the command's arguments, or refuse with its usage."""
    shape = _signature(getattr(function, "__func__", function))
    own = len(first) + hasattr(function, "__self__")
    try:
        shape.bind(*[None] * own, *command[1:])
    except TypeError:
        usage = " ".join([command[0], *(name.upper() for name in list(shape.parameters)[own:])])
        raise Refused(_("Give it as: {usage}", usage=usage)) from None
    function(*first, *command[1:])


def _signature(function: Callable[..., None]) -> Signature:
    if function not in _signatures:
        _signatures[function] = signature(function)
    return _signatures[function]
