"""Deals one stack of a pack in shuffled order, with three numbers to remember how far it has got."""

from collections.abc import Callable
from copy import copy
from hashlib import blake2b
from typing import NamedTuple


class Mark(NamedTuple):
    """Every card up to `rank` in `pile` has been dealt in this cycle, and so have all the earlier piles."""

    cycle: int = 0
    pile: int = -1
    rank: int = 0


def scramble(*parts: object) -> int:
    """A number that looks random, is the same on every run, and is exact in JSON."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=6).digest())


class Stack:
    """A card's rank depends on its id alone, so removing or banning other cards never brings it back."""

    def __init__(
        self, suit: str, sizes: dict[int, int], ids_in: Callable[[int], list[int]], salt: int, mark: Mark
    ) -> None:
        self.suit = suit
        self.size = sum(sizes.values())
        self._sizes = sizes
        self._ids_in = ids_in
        self._salt = salt
        self.mark = mark
        self._hand: list[tuple[int, int]] = []  # the rest of the current pile: rank and id, next one last
        self._go_to(mark)

    @property
    def left(self) -> int:
        return len(self._hand) + self._in_later_piles

    def copy(self) -> "Stack":
        twin = copy(self)
        twin._hand = self._hand.copy()
        return twin

    def top(self) -> int:
        """The id of the next card. There must be one left."""
        if not self._hand:
            pile = min(pile for pile, size in self._sizes.items() if size and pile > self.mark.pile)
            self._go_to(Mark(self.mark.cycle, pile, -1))
        return self._hand[-1][1]

    def draw(self) -> int:
        self.top()
        rank, card_id = self._hand.pop()
        self.mark = self.mark._replace(rank=rank)
        return card_id

    def reshuffle(self, cycle: int) -> None:
        self._go_to(Mark(cycle))

    def _go_to(self, mark: Mark) -> None:
        self.mark = mark
        self._in_later_piles = sum(size for pile, size in self._sizes.items() if pile > mark.pile)
        ids = self._ids_in(mark.pile) if mark.pile in self._sizes else []
        ranked = ((scramble(self._salt, mark.cycle, card_id), card_id) for card_id in ids)
        self._hand = sorted((card for card in ranked if card[0] > mark.rank), reverse=True)
