import re

_SIDES_PX = range(160, 7681)


def read_size(text: str) -> tuple[int, int]:
    """A picture's size from `1920x1080`. Raises ValueError with words for the user."""
    sides = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text)
    if not sides or not all(int(side) in _SIDES_PX for side in sides.groups()):
        raise ValueError(f"a size is WIDTHxHEIGHT, each from 160 to 7680, not {text[:40]!r}")
    return int(sides[1]), int(sides[2])
