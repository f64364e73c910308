"""What the cells of a table's column look like, in any language."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean, mode

from pi_app.questions.readers.answers import Pointer, pointer_in
from pi_app.questions.readers.lettered import split_list
from pi_app.questions.readers.media import is_media_file

_ASKS = re.compile(
    r"[?？¿؟]|^\W*(wh(at|o|ich|ere|en|y|ose)|how|name|wer|was|wie|wo|wann|warum|welche\w?|nenne)\s",
    re.IGNORECASE,
)
_LEADS_ON = re.compile(r"(:|\.\.\.|…)\W*$|___|^\d+ ?[-+*×x] ?\d+$")
_NUMBER = re.compile(r"[-+]?[\d\s.,;:%/€$£]*")
_FEWEST_TO_JUDGE = 6


def asks(text: str) -> bool:
    return bool(_ASKS.search(text))


@dataclass(frozen=True)
class Column:
    at: int
    cells: tuple[str, ...]  # stripped, one for each row of the sample

    @cached_property
    def texts(self) -> list[str]:
        return [cell for cell in self.cells if cell] or [""]

    @property
    def filled(self) -> float:
        return fmean(map(bool, self.cells))

    @cached_property
    def length(self) -> float:
        return fmean(map(len, self.texts))

    @cached_property
    def asking(self) -> float:
        return fmean(1 if asks(text) else 0.6 * bool(_LEADS_ON.search(text)) for text in self.texts)

    @cached_property
    def repeats(self) -> bool:
        """As a category or a number of points does."""
        return len(self.texts) >= 3 and len(set(self.texts)) * 2 <= len(self.texts)

    @cached_property
    def is_numbers(self) -> bool:
        return fmean(bool(_NUMBER.fullmatch(text)) for text in self.texts) > 0.9

    @property
    def is_links(self) -> bool:
        return (
            fmean(text.startswith(("http://", "https://")) or is_media_file(text) for text in self.texts)
            > 0.5
        )

    @property
    def counts_up(self) -> bool:
        numbers = [int(cell[:9]) for text in self.texts if (cell := text.rstrip(".)")).isdecimal()]
        rising = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
        return len(numbers) >= len(self.cells) - 1 and rising * 1.2 >= len(numbers) - 1 > 0

    @cached_property
    def pointers(self) -> list[Pointer]:
        """Empty unless nearly every cell is an option's letter, or nearly every one a small number."""
        found = [
            pointer for cell in self.cells if (pointer := pointer_in(cell)) and max(pointer.numbers) <= 8
        ]
        is_one_kind = len({pointer.lettered for pointer in found}) == 1
        return found if is_one_kind and len(found) >= 0.85 * len(self.cells) else []

    @property
    def is_sorted(self) -> bool:
        """As levels are, and right answers are not."""
        changes = sum(one != other for one, other in pairwise(self.cells))
        return len(self.cells) >= _FEWEST_TO_JUDGE and changes <= max(
            len(set(self.cells)) - 1, len(self.cells) / 4
        )

    @cached_property
    def parts(self) -> list["Column"]:
        """If most cells hold a list of the same length, a column for each place in it."""
        lists = [[] if "<" in cell else list(split_list(cell, "")) for cell in self.cells]
        usual = mode(map(len, lists))
        return columns_of(lists) if usual > 1 and fmean(len(items) == usual for items in lists) > 0.4 else []

    def share_among(self, others: list["Column"]) -> float:
        """Of its cells, those that stand in one of the others too, in the same row."""
        return fmean(
            bool(cell) and any(other.cells[row].casefold() == cell.casefold() for other in others)
            for row, cell in enumerate(self.cells)
        )


def columns_of(rows: list[list[str]]) -> list[Column]:
    width = min(max(map(len, rows)), 40)
    found = (
        Column(at, tuple(row[at].strip()[:300] if at < len(row) else "" for row in rows))
        for at in range(width)
    )
    return [column for column in found if column.filled]
