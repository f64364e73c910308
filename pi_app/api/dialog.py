"""A few questions in a row, each answered with one press, that lead to a command."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Option:
    """Taking it gives `command`, if there is one, and then asks `then`, if there is one."""

    label: str
    command: tuple[str, ...] = ()
    then: "Callable[[], Dialog] | None" = None


@dataclass(frozen=True)
class Dialog:
    """The first four branches are taps, and the next four are holds."""

    title: str
    branches: Sequence[Option]
    text: str = ""  # what has been entered so far
    done: Option | None = None  # the timer's; without it, the timer goes back a step
    typed: "Callable[[str], Dialog] | None" = None  # the same question with other `text`, from a keyboard
