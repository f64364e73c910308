"""Who is looking at the table, or acting on it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Viewer:
    """Who is looking or acting. A host who also plays has both."""

    host: bool = False
    seat: int | None = None
    person: str = ""  # whose phone it is, even if they have no seat in this match


PUBLIC = Viewer()
HOST = Viewer(host=True)
