"""An open pack on the table: chooses the stack that the next question of each kind comes from."""

from copy import copy
from functools import partial
from itertools import count

from pi_app.api.shelf import Kind
from pi_app.questions.pack import Pack
from pi_app.questions.stack import Mark, Stack, scramble

_LEVELS = {"easy": 0, "medium": 1, "hard": 2, "final": 2}
_TRIES = 64  # shuffles to get the last card dealt off the top


def _distance(stack: Stack, kind: Kind) -> int:
    return abs(int(stack.suit[4]) - _LEVELS[kind]) if stack.suit.startswith("main") else 0


class Deck:
    """All kinds draw on the same stacks, so a question dealt as one kind does not come again as another."""

    def __init__(self, pack: Pack, marks: dict[str, list[int]], banned: set[int], salt: int) -> None:
        self.pack = pack
        self._banned = banned
        self._salt = salt
        self._stacks = {
            (name := f"{batch}.{suit}"): Stack(
                suit, sizes, partial(self._ids_in, batch, suit), salt, Mark(*marks.get(name, ()))
            )
            for (batch, suit), sizes in pack.stacks(without=banned).items()
        }

    def copy(self) -> "Deck":
        twin = copy(self)
        twin._stacks = {name: stack.copy() for name, stack in self._stacks.items()}
        return twin

    def marks(self) -> dict[str, list[int]]:
        return {name: list(stack.mark) for name, stack in self._stacks.items() if stack.mark != Mark()}

    def has(self, kind: Kind) -> bool:
        return bool(self._serving(kind))

    def left(self, kind: Kind) -> int:
        return sum(stack.left for stack in self._serving(kind))

    def draw(self, kind: Kind, last: int | None) -> int:
        """The id of the next card, from a fresh shuffle if all are used. The deck must have this kind."""
        serving = self._serving(kind)
        if sum(stack.size for stack in serving) == 1:
            last = None
        for shuffles in count():
            stacks = [stack for stack in serving if stack.left and (shuffles > _TRIES or stack.top() != last)]
            if stacks:
                break
            cycle = max(stack.mark.cycle for stack in serving) + 1
            for stack in serving:
                stack.reshuffle(cycle)
        # Cards that were imported later have been through fewer shuffles, and go first.
        cycle = min(stack.mark.cycle for stack in stacks)
        stacks = [stack for stack in stacks if stack.mark.cycle == cycle]
        if kind in _LEVELS:
            # A fresh question of the nearest difficulty is better than a repeat.
            nearest = min(_distance(stack, kind) for stack in stacks)
            stacks = [stack for stack in stacks if _distance(stack, kind) == nearest]
        # Each card that is left has the same chance, whichever stack it lies in.
        total = sum(stack.left for stack in stacks)
        pick = scramble(self._salt, cycle, total) % total
        for stack in stacks:
            pick -= stack.left
            if pick < 0:
                break
        return stack.draw()

    def _serving(self, kind: Kind) -> list[Stack]:
        stacks = [stack for stack in self._stacks.values() if stack.size]
        if kind == "choice":
            found = [stack for stack in stacks if stack.suit.endswith("+")]
        else:
            found = [stack for stack in stacks if stack.suit.startswith(kind)]
        return found if found or kind in ("main", "prompt") else self._serving("main")

    def _ids_in(self, batch: str, suit: str, pile: int) -> list[int]:
        return [card_id for card_id in self.pack.pile(batch, suit, pile) if card_id not in self._banned]
