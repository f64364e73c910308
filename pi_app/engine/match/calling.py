"""From a command's words to the function that does it."""

from collections.abc import Callable
from inspect import Signature, signature
from typing import Any
from weakref import WeakKeyDictionary

from pi_app.api.actions import Action, everybody, words_of
from pi_app.api.asks import Command, quoted
from pi_app.api.game import Game
from pi_app.api.refusal import Refused
from pi_app.api.scene import Move
from pi_app.api.seats import find_seat
from pi_app.api.words import _

# Weak, because a function may be a closure that holds a whole table.
_signatures: WeakKeyDictionary[Callable[..., None], Signature] = WeakKeyDictionary()


def perform(game: Game[Any], move: Move[Any], command: Command) -> Action[Any]:
    """Change the move by the first of the game's actions that allows this command now."""
    if not (named := [row for row in game.named(command[0]) if row.run]):
        raise Refused(_("{game} has no action {action}", game=game.title, action=quoted(command[0])))
    if not (rows := [row for row in named if _folded(command[: len(row.words)]) == _folded(row.words)]):
        raise Refused(_("Give it as: {usage}", usage=", ".join(dict.fromkeys(row.name for row in named))))
    refusals = []
    for action in rows:
        if refusal := _why_not(action, move, command):
            refusals.append(refusal)
            continue
        assert action.run
        usage = f"{action.name} NAME" if action.names_player else action.name
        call(action.run, (usage, *command[len(action.words) + action.names_player :]), move)
        game.after_action(move)
        return action
    raise Refused(refusals[0])


def _why_not(action: Action[Any], move: Move[Any], command: Command) -> str:
    """Empty if the row allows the command. It sets `move.seat`."""
    move.seat = None
    if not action.when(move):
        return words_of(action.when.refusal, move)
    seats = action.seats(move)
    if not action.names_player:
        move.seat = seats[0] if len(seats) == 1 else None
        return "" if seats else _("That cannot be done now")
    if len(command) == len(action.words):
        return _("Give it as: {usage}", usage=action.name + " NAME")
    move.seat = find_seat(move.state.seats, command[len(action.words)])
    if move.seat in (seats if action.who else everybody(move)):
        return ""
    if move.state.seats[move.seat].resting:
        return _("{name} is sitting out", name=move.name)
    return words_of(action.refusal, move) or _("{name} cannot do that now", name=move.name)


def _folded(words: Command) -> list[str]:
    return [word.strip().casefold() for word in words]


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
