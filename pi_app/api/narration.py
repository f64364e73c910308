"""What a game gives the voice. It is worked out from the match, so undo and a reboot need nothing kept."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pi_app.api.draws import draw
from pi_app.api.words import _

# What is up to be read, by a key. A new key is read out, and one that goes cuts the voice off.
Reading = dict[str, list[str]]


class Asked(str):
    """A line of a question: it starts at once, and no passing notice talks over it."""


class Remark(NamedTuple):
    message: str  # marked with `N_`
    words: Mapping[str, object]


def remarks(messages: Iterable[str], **words: object) -> list[Remark]:
    return [Remark(message, words) for message in messages]


def last_remark(seed: int, occasions: Sequence[Sequence[Remark]]) -> list[str]:
    """A remark for the last occasion. Earlier ones are drawn again first, so that none is repeated."""
    made: set[str] = set()
    chosen = None
    for number, fitting in enumerate(occasions):
        fresh = [remark for remark in fitting if remark.message not in made]
        if chosen := fresh[draw(seed, f"remark/{number}", len(fresh))] if fresh else None:
            made.add(chosen.message)
    return [_(chosen.message, **chosen.words)] if chosen else []
