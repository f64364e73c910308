"""Makes rows of a text in which every question takes the same number of lines."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from pi_app.questions.readers.delimited import Row
from pi_app.questions.readers.typed.numbering import NUMBERED

_ASKING = re.compile(r"[?？]\W*$|^\W*¿|\w \w.*(:|\.\.\.|…)$")
_FEWEST_LINES, _MOST_LINES = 3, 14
_SAMPLE = 30_000


def height(text: str) -> int:
    """The lines to a question, or 0 if they are not regular."""
    asking = [at for at, (_number, line) in enumerate(_lines(text[:_SAMPLE])) if _ASKING.search(line[:300])]
    gaps = Counter(later - earlier for earlier, later in pairwise(asking))
    if not gaps:
        return 0
    usual = gaps.most_common(1)[0][0]
    fitting = sum(count for gap, count in gaps.items() if gap % usual == 0)
    return usual if _FEWEST_LINES <= usual <= _MOST_LINES and fitting >= 0.8 * gaps.total() else 0


def rows(text: str, lines_each: int) -> Iterator[Row]:
    """A line that fits no block is a row of its own, and so is listed as skipped."""
    lines = list(_lines(text))
    asking = [at for at, (_number, line) in enumerate(lines) if _ASKING.search(line[:300])]
    is_asking = set(asking)
    # The last block ends with the file, which shows whether any lines come before a question.
    before = (asking[-1] - len(lines)) % lines_each
    before = before if before <= min(2, asking[0]) and lines_each - before > 2 else 0
    at = 0
    while at < len(lines):
        question = at + before
        following = next(iter(asking[(after := bisect_right(asking, question)) : after + 1]), None)
        is_in_step = following is None or (following - question) % lines_each == 0
        is_whole = is_in_step or {question, question + lines_each} <= is_asking
        cells = [line for _number, line in lines[at : at + lines_each]]
        if is_whole and len(cells) == lines_each:
            numbered = NUMBERED.match(cells[before])
            cells[before] = cells[before][numbered.end() :] if numbered and not numbered[3] else cells[before]
            yield lines[at][0], cells
            at += lines_each
        else:
            yield lines[at][0], cells[:1]
            at += 1


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Without blank ones and rules."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line and not re.fullmatch(r"[-=*_#~]{3,}", line):
            yield number, line
