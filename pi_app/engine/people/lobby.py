"""What home remembers: what was picked last, and how far home itself has got."""

from dataclasses import dataclass, field
from typing import Literal

from pi_app.api.words import _
from pi_app.engine.controls import MOST_PODIUMS
from pi_app.engine.match import common
from pi_app.engine.people.person import People


@dataclass
class Place:
    person: str
    podium: int | None  # None for a guest, who plays on a phone


@dataclass
class Lobby:
    step: Literal["players", "game", "way"] = "players"
    places: list[Place] = field(default_factory=list)  # clockwise, and then the guests as they came
    game: str = ""
    way: str = ""

    @property
    def ids(self) -> list[str]:
        return [place.person for place in self.places]

    def sort(self) -> None:
        self.places.sort(key=lambda place: MOST_PODIUMS if place.podium is None else place.podium)

    def names(self, people: People) -> list[str]:
        return [people[place.person].name or self._unnamed(at) for at, place in enumerate(self.places)]

    def options(self, people: People) -> dict[str, str]:
        """The seating plan and the children, as a match takes them."""
        chosen = {"podiums": common.spelt([place.podium for place in self.places])}
        children = [seat for seat, person in enumerate(self.ids) if people[person].is_child]
        return chosen | {"children": common.spelt(children)} if children else chosen

    def _unnamed(self, at: int) -> str:
        podium = self.places[at].podium
        if podium is None:
            return _("Player {number}", number=MOST_PODIUMS + at + 1)
        is_second = at > 0 and self.places[at - 1].podium == podium
        number = f"{podium + 1}{'b' * is_second}"
        return _("Player {number}", number=number)


@dataclass
class DoorMemory:
    code: str = ""
    is_shut: bool = False
    # Guests with no seat yet, by id. Each has the key of the match that went ahead without them, if one did.
    waiting: dict[str, str] = field(default_factory=dict)
    screens: list[str] = field(default_factory=list)  # the tickets of browsers that may show the code


@dataclass
class Memory:
    game: str = ""
    way: str = ""
    lobby: Lobby | None = None  # while home is open
    door: DoorMemory = field(default_factory=DoorMemory)
