"""An open pack on the table: knows which of its cards are fresh, and chooses the next of a selection."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from copy import copy
from functools import partial
from typing import NamedTuple

from pi_app.api.shelf import Selection
from pi_app.questions.pack import Pack
from pi_app.questions.stack import Mark, Stack, scramble
from pi_app.questions.traits import Traits


class Progress(NamedTuple):
    """How far a pack has been dealt, as the ledger keeps it."""

    marks: dict[str, list[int]]
    ahead: list[str]  # dealt, and beyond their stacks' marks
    again: list[str]  # repeated, since a selection ran out before the pack did


class Offer(NamedTuple):
    distance: int  # from the difficulty that is wanted
    id: int


class Deck:
    """All selections draw on the same stacks, so a question dealt in one does not come again in another."""

    def __init__(self, pack: Pack, progress: Progress, banned: set[int], salt: int) -> None:
        self.pack = pack
        self._banned = banned
        self._salt = salt
        self._again = {int(card_id, 16) for card_id in progress.again}
        self._stacks = {
            f"{batch}.{suit}": Stack(
                sizes,
                pack.piles(batch, suit),
                partial(self._cards_in, batch, suit),
                salt,
                Mark(*progress.marks.get(f"{batch}.{suit}", ())),
            )
            for (batch, suit), sizes in pack.stacks(without=banned).items()
        }
        ahead = {int(card_id, 16) for card_id in progress.ahead}
        self._banned_ahead = ahead & banned  # they have been asked, even if the ban is lifted
        for card_id in ahead - banned:
            self._note(card_id)

    def copy(self) -> "Deck":
        twin = copy(self)
        twin._stacks = {name: stack.copy() for name, stack in self._stacks.items()}
        twin._again = self._again.copy()
        return twin

    def progress(self) -> Progress:
        marks = {name: list(stack.mark) for name, stack in self._stacks.items() if stack.mark != Mark()}
        ahead = self._banned_ahead.union(*(stack.ahead for stack in self._stacks.values()))
        return Progress(marks, _written(ahead), _written(self._again))

    def has(self, selection: Selection) -> bool:
        return any(traits.suit(selection) for stack in self._stacks.values() for traits in stack.sizes)

    def sizes(self) -> Counter[Traits]:
        return sum((stack.sizes for stack in self._stacks.values()), Counter())

    def fresh(self, selection: Selection) -> Counter[Traits]:
        """Of any difficulty. What is used up is there too, with a count of 0."""
        found: Counter[Traits] = Counter()
        for stack in self._stacks.values():
            found.update({traits: stack.fresh[traits] for traits in stack.sizes if traits.suit(selection)})
        return found

    def offer(self, selection: Selection, avoided: int | None) -> Offer | None:
        """The fresh card to deal next, if there is one."""
        tiers: dict[tuple[int, int], dict[Stack, set[Traits]]] = defaultdict(lambda: defaultdict(set))
        for stack in self._stacks.values():
            for traits, count in stack.fresh.items():
                if count and traits.suit(selection):
                    # Cards that were imported later have been through fewer shuffles, and go first.
                    tiers[stack.mark.cycle, traits.distance(selection)][stack].add(traits)
        for (cycle, distance), wanted in sorted(tiers.items()):
            for stack in self._by_chance(wanted, cycle):
                if (card_id := stack.top(wanted[stack], avoided)) is not None:
                    return Offer(distance, card_id)
        return None

    def use(self, card_id: int) -> None:
        """Count this card as dealt, if the pack has it."""
        if stack := self._note(card_id):
            stack.advance()

    def reshuffle_if_used_up(self, selection: Selection) -> None:
        """Only when nothing of its kind is left, so that one small topic brings back no others."""
        whole = Selection(selection.packs, selection.kind)
        stacks = [stack for stack in self._stacks.values() if any(t.suit(whole) for t in stack.sizes)]
        if stacks and not any(stack.fresh.total() for stack in stacks):
            cycle = max(stack.mark.cycle for stack in stacks) + 1
            self._again = set()
            for stack in stacks:
                stack.reshuffle(cycle)

    def repeat(self, selection: Selection, avoided: int | None) -> int:
        """A card of a selection that is used up. Each comes once more before any comes twice."""
        ids: set[int] = set()
        for stack in self._stacks.values():
            if wanted := {traits for traits in stack.sizes if traits.suit(selection)}:
                ids.update(stack.ids(wanted))
        if ids <= self._again:
            self._again -= ids
        due = ids - self._again
        candidates = sorted(due - {avoided} or ids - {avoided} or ids)
        card_id = candidates[scramble(self._salt, avoided, len(due)) % len(candidates)]
        self._again.add(card_id)
        return card_id

    def _by_chance(self, wanted: dict[Stack, set[Traits]], cycle: int) -> list[Stack]:
        """Each card that is left has the same chance that its stack is first."""
        counts = {stack: sum(stack.fresh[traits] for traits in wanted[stack]) for stack in wanted}
        total, stacks = sum(counts.values()), list(counts)
        pick = scramble(self._salt, cycle, total) % total
        while (pick := pick - counts[stacks[0]]) >= 0:
            stacks.append(stacks.pop(0))
        return stacks

    def _note(self, card_id: int) -> Stack | None:
        if not (placed := self.pack.placed(card_id)):
            return None
        stack = self._stacks[f"{placed.batch}.{placed.suit}"]
        stack.use(card_id, placed.pile, self.pack.traits(placed.card))
        return stack

    def _cards_in(self, batch: str, suit: str, pile: int) -> dict[int, Traits]:
        cards = self.pack.pile(batch, suit, pile)
        return {card_id: traits for card_id, traits in cards.items() if card_id not in self._banned}


def _written(ids: Iterable[int]) -> list[str]:
    return [f"{card_id:x}" for card_id in sorted(ids)]
