"""Options that are changed during a match, and wait for a round that has not begun."""

from collections.abc import Callable
from typing import Any

from pi_app.api.refusal import Refused
from pi_app.api.scene import Move
from pi_app.api.words import _


def change(
    turn: Move[Any], waiting: dict[str, str], key: str, value: str, rounds: int, apply: Callable[[], None]
) -> None:
    """Note the value in `waiting`, and `apply` it at once if this round's clock has not been started."""
    waiting[key] = value
    if turn.state.phase == "round" and turn.clock and turn.clock.state == "ready":
        apply()
    elif turn.state.round < rounds:
        turn.tell(_("That applies from the next round"))
    else:
        raise Refused(_("No round is left to play. Begin a new match to change that"))
