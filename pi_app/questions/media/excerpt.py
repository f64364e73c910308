"""The part of a song that is played."""

import re
from typing import NamedTuple

from pi_app.api.words import _
from pi_app.platform.errors import InputError

USUAL_S, LONGEST_S = 30, 120

_TIME = r"(?:\d{1,2}:){0,2}\d{1,5}(?:\.\d{1,6})?"
_SPAN = re.compile(rf"({_TIME})?(?:([-–+,])({_TIME})?)?")


class Excerpt(NamedTuple):
    start_s: float
    length_s: float


def read_excerpt(text: str) -> Excerpt | None:
    """`0:45`, `0:45-1:05` or `45+20`."""
    span = _SPAN.fullmatch(re.sub(r"\s|s\b", "", text))
    if span and not (span[1] or span[3]):
        return None
    if span:
        start_s, other_s = _seconds(span[1] or "0"), _seconds(span[3] or "0")
        length_s = USUAL_S if not span[3] else other_s if span[2] == "+" else other_s - start_s
        if 0 < length_s <= LONGEST_S:
            return Excerpt(start_s, length_s)
    raise InputError(
        _(
            "has the excerpt {text}. Write one such as 0:45-1:05, of {most} seconds at most",
            text=repr(text[:40]),
            most=LONGEST_S,
        )
    )


def _seconds(time: str) -> float:
    return sum(float(part) * 60.0**place for place, part in enumerate(reversed(time.split(":"))))
