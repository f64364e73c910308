"""For a game's `check`, which says what the types of a saved state cannot."""

from collections.abc import Sized

# Above any total that play can reach, and short enough to draw.
HUGE = 10**12


def need(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(f"impossible in this game: {what}")


def need_between(lowest: int, highest: int, what: str, *numbers: int | None) -> None:
    """None passes: whether it may is for the annotation to say."""
    need(all(number is None or lowest <= number <= highest for number in numbers), what)


def need_seats(seats: Sized, *numbers: int | None) -> None:
    need_between(0, len(seats) - 1, "a seat's number", *numbers)
