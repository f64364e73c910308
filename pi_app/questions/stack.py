"""One stack of a pack in shuffled order, with three numbers and a few ids to remember what has been dealt."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

from pi_app.questions.traits import Traits


class Mark(NamedTuple):
    """Every card up to `rank` in `pile` has been dealt in this cycle, and so have all the earlier piles."""

    cycle: int = 0
    pile: int = -1
    rank: int = 0


class Ranked(NamedTuple):
    pile: int
    rank: int
    id: int
    traits: Traits


def scramble(*parts: object) -> int:
    """A number that looks random, is the same on every run, and is exact in JSON."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=6).digest())


class Stack:
    """A card's rank depends on its id alone, so removing or banning other cards never brings it back."""

    def __init__(
        self,
        sizes: Counter[Traits],
        piles: list[int],
        cards_in: Callable[[int], dict[int, Traits]],
        salt: int,
        mark: Mark,
    ) -> None:
        self.sizes = sizes
        self.mark = mark
        self.ahead: set[int] = set()  # dealt, though the mark has not reached them
        self._piles = piles
        self._cards_in = cards_in
        self._salt = salt
        self._ranked: dict[int, list[Ranked]] = {}
        passed = Counter(traits for pile in piles if pile < mark.pile for traits in cards_in(pile).values())
        if mark.pile in piles:
            passed.update(card.traits for card in self._pile(mark.pile) if card.rank <= mark.rank)
        self.fresh = sizes - passed

    def copy(self) -> "Stack":
        twin = copy(self)
        twin.fresh, twin.ahead, twin._ranked = self.fresh.copy(), self.ahead.copy(), self._ranked.copy()
        return twin

    def ids(self, wanted: set[Traits]) -> list[int]:
        """Dealt or not."""
        return [card.id for pile in self._piles for card in self._pile(pile) if card.traits in wanted]

    def top(self, wanted: set[Traits], avoided: int | None) -> int | None:
        """The first such card that has not been dealt."""
        found = (card.id for card in self._beyond_mark() if card.traits in wanted)
        return next((card_id for card_id in found if card_id not in self.ahead and card_id != avoided), None)

    def use(self, card_id: int, pile: int, traits: Traits) -> None:
        if card_id in self.ahead or (pile, self._rank(card_id)) <= self.mark[1:]:
            return
        self.fresh[traits] -= 1
        self.ahead.add(card_id)

    def advance(self) -> None:
        """Move the mark over the dealt cards that lie next, whose ids then need no keeping."""
        for card in self._beyond_mark():
            if card.id not in self.ahead:
                break
            self.ahead.remove(card.id)
            self.mark = Mark(self.mark.cycle, card.pile, card.rank)
        self._ranked = {pile: cards for pile, cards in self._ranked.items() if pile >= self.mark.pile}

    def reshuffle(self, cycle: int) -> None:
        self.mark, self.fresh, self.ahead, self._ranked = Mark(cycle), self.sizes.copy(), set(), {}

    def _beyond_mark(self) -> Iterator[Ranked]:
        start = (self.mark.pile, self.mark.rank + 1)
        for pile in self._piles[bisect_left(self._piles, self.mark.pile) :]:
            cards = self._pile(pile)
            yield from islice(cards, bisect_left(cards, start), None)

    def _pile(self, pile: int) -> list[Ranked]:
        if pile not in self._ranked:
            cards = self._cards_in(pile).items()
            self._ranked[pile] = sorted(
                Ranked(pile, self._rank(card_id), card_id, traits) for card_id, traits in cards
            )
        return self._ranked[pile]

    def _rank(self, card_id: int) -> int:
        return scramble(self._salt, self.mark.cycle, card_id)
