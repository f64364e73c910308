"""Tells a newer release, or a game that is not installed, from a damaged version number or game id.

Each of these is stored twice. A value that this release does not know is damage if it is one flipped bit
away from its second copy. Format 1 stored no second copy, so there every known value stands in for it.
"""

from collections.abc import Collection

from pi_app.engine.match.saved import Head


def is_newer(found: int, known: int, second_copy: int | None) -> bool:
    """Whether a release later than this one, which writes version `known`, wrote version `found`."""
    originals = [version for version in range(1, known + 1) if second_copy in (None, version)]
    return found > known and not any((found ^ version).bit_count() == 1 for version in originals)


def is_newer_state(head: Head, known: int) -> bool:
    return is_newer(head.now.version, known, head.written_by[1] if head.written_by else None)


def is_of_missing_game(head: Head | None, installed: Collection[str]) -> bool:
    if head is None or head.game in installed:
        return False
    originals = [game for game in installed if not head.written_by or head.written_by[0] == game]
    return not any(_differs_in_one_letter(head.game, game) for game in originals)


def _differs_in_one_letter(first: str, second: str) -> bool:
    return len(first) == len(second) and sum(a != b for a, b in zip(first, second, strict=True)) == 1
