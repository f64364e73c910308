"""The ways to play that home offers for a game: with the box, without it, and quickly."""

from dataclasses import dataclass, field
from typing import Literal

from pi_app.api.shelf import Shelf


@dataclass(frozen=True)
class Party:
    """Who is about to play, and with what."""

    players: int
    language: str
    shelf: Shelf

    def pack(self, *wanted: str) -> str:
        """The first of these packs that there is, in the table's language if possible."""
        packs = self.shelf.dealer.packs()
        ids = [f"{pack}-{self.language}" for pack in wanted] + list(wanted)
        # A built-in pack is listed under a second id while one of the owner's has its first.
        ids = [pack + suffix for pack in ids for suffix in ("-built-in", "")]
        return next((pack for pack in ids if pack in packs), packs[0])


@dataclass(frozen=True)
class Way:
    id: Literal["box", "no-box", "quick", "show", "own"]
    minutes: int
    about: str  # what it needs, in a line
    options: dict[str, str] = field(default_factory=dict)
