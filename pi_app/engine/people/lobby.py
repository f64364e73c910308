"""What home remembers: what was picked last, and how far home itself has got."""

from dataclasses import dataclass, field
from typing import Literal

from pi_app.api.words import _
from pi_app.engine.match import common
from pi_app.engine.people.person import People


@dataclass
class Place:
    person: str
    podium: int


@dataclass
class Lobby:
    step: Literal["players", "game", "way"] = "players"
    places: list[Place] = field(default_factory=list)  # clockwise
    game: str = ""
    way: str = ""

    @property
    def ids(self) -> list[str]:
        return [place.person for place in self.places]

    def names(self, people: People) -> list[str]:
        return [people[place.person].name or self._unnamed(at) for at, place in enumerate(self.places)]

    def options(self, people: People) -> dict[str, str]:
        """The seating plan and the children, as a match takes them."""
        chosen = {"podiums": common.spelt([place.podium for place in self.places])}
        children = [seat for seat, person in enumerate(self.ids) if people[person].is_child]
        return chosen | {"children": common.spelt(children)} if children else chosen

    def _unnamed(self, at: int) -> str:
        podium = self.places[at].podium
        is_second = at > 0 and self.places[at - 1].podium == podium
        number = f"{podium + 1}{'b' * is_second}"
        return _("Player {number}", number=number)


@dataclass
class Memory:
    game: str = ""
    way: str = ""
    lobby: Lobby | None = None  # while home is open
