"""Home's first step: joining at a podium, and taking a name."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pi_app.api.asks import pick, whole_number
from pi_app.api.refusal import Refused
from pi_app.api.seats import MOST_SEATS, find_name, is_unnamed, name_key, new_name
from pi_app.api.words import _
from pi_app.engine.controls import MOST_PODIUMS
from pi_app.engine.people.lobby import Lobby, Place
from pi_app.engine.people.person import OTHER, SPELLING, Person

if TYPE_CHECKING:
    from pi_app.engine.table import Table

AT_A_PODIUM = 2


def of_last_match(table: "Table") -> list[Place]:
    match, owners = table.match, table.phones.owners
    seated = zip(match.people, table.seating.plan(match), strict=False)
    is_played_out = match.is_from_home and match.is_over
    # Guests stay even if the match was broken off, since they have no podium to tap again.
    lobby = Lobby(
        places=[
            Place(person, at) for person, at in seated if (person in owners if at is None else is_played_out)
        ]
    )
    lobby.sort()
    return lobby.places


def keep_guests_waiting(table: "Table", lobby: Lobby, opened_over: str) -> None:
    """Home is closing. Its guests are late players of the match behind it, but of no other."""
    match, owners = table.match, table.phones.owners
    for place in lobby.places:
        if place.podium is None and place.person in owners and match.seat_of(place.person) is None:
            table.memory.door.waiting[place.person] = "" if match.key == opened_over else match.key


class Joining:
    """A podium is given as its number at the table, as text."""

    def __init__(self, table: "Table", lobby: Lobby) -> None:
        self._table, self._people, self._lobby, self.places = table, table.people, lobby, lobby.places
        self._before_hold: dict[int, list[tuple[Place, str]]] = {}  # by podium, with their names

    @property
    def names(self) -> list[str]:
        return self._lobby.names(self._people)

    def at(self, podium: int) -> list[Place]:
        return [place for place in self.places if place.podium == podium]

    def person(self, name: str) -> Person:
        return self._people[self._find(name).person]

    def has_room_at(self, podium: int) -> bool:
        at_podiums = sum(place.podium is not None for place in self.places)
        return (
            len(self.at(podium)) < AT_A_PODIUM and at_podiums < MOST_PODIUMS and len(self.places) < MOST_SEATS
        )

    def next_at(self, podium: int) -> Person | None:
        """The regular that a hold there would bring, or None for no name."""
        here = self.at(podium)[-1:]
        name = name_key(self._people[here[0].person].name) if here else ""
        taken = {name_key(name) for name in self.names} - {name}
        free = [p for p in self._people.regulars(podium) if name_key(p.name) not in taken]
        known = [name_key(person.name) for person in free]
        return next(iter(free[known.index(name) + 1 if name in known else 0 :]), None)

    def tap(self, podium: str) -> None:
        """One player here, then two, then none."""
        at = _podium(podium)
        if self.has_room_at(at) or not self.at(at):
            self.join(podium)
            return
        self.places[:] = [place for place in self.places if place.podium != at]
        self._table.outbox.play("back")

    def join(self, podium: str, name: str = "") -> None:
        """Somebody who has joined at another podium moves to this one."""
        at, name = _podium(podium), _typed(name, ())
        keys = [name_key(name) for name in self.names]
        moved = self.places[keys.index(name_key(name))] if name_key(name) in keys else None
        if moved and moved.podium == at:
            raise Refused(_("Two players cannot both be called {name}", name=name))
        if len(self.at(at)) >= AT_A_PODIUM or not (moved or self.has_room_at(at)):
            raise Refused(_("There is no room at podium {number}", number=at + 1))
        if moved:
            self.places.remove(moved)
        self.places.append(Place(moved.person if moved else self._arrive(name, at), at))
        self._lobby.sort()
        self._table.outbox.play("paired")

    def leave(self, name: str) -> None:
        self.places.remove(place := self._find(name))
        if place.podium is None:
            self._table.phones.take_from(place.person)
        self._table.outbox.play("back")

    def take_next_name(self, podium: str) -> None:
        at = _podium(podium)
        regular, here = self.next_at(at), self.at(at)
        self._before_hold[at] = [(replace(place), self._people[place.person].name) for place in here]
        name = regular.name if regular else ""
        if not here:
            self.join(podium, name)
            return
        # A newcomer with a phone is looking for their own name. Anybody else makes way for that regular.
        person = self._people[here[-1].person]
        is_newcomer = person.id in self._table.phones.owners and not person.is_regular
        self.rename(self.last_at(podium), name, "" if is_newcomer else OTHER)

    def keep_name(self, podium: str) -> None:
        """The hold has gone on, so the name that it passed on the way was not meant."""
        at = _podium(podium)
        before, here = self._before_hold.pop(at, None), self.at(at)
        for place, (was, name) in zip(here, before or (), strict=False):
            if was.person == place.person or was.person not in self._lobby.ids:
                place.person, self._people[was.person].name = was.person, name
        if not here:
            self.join(podium)
        elif before == []:
            is_regular = self._people[here[-1].person].is_regular
            self.rename(self.last_at(podium), "", OTHER if is_regular else "")

    def last_at(self, podium: str) -> str:
        if not (here := self.at(_podium(podium))):
            raise Refused(_("Nobody is at podium {number}", number=podium))
        return self.names[self.places.index(here[-1])]

    def rename(self, name: str, new: str, who: str = "") -> None:
        place = self._find(name)
        person, who = self._people[place.person], who and pick("", (SPELLING, OTHER)).check(who, "rename")
        new = _typed(new, [name for name, p in zip(self.names, self.places, strict=True) if p is not place])
        has_phone = person.id in self._table.phones.owners
        if who == OTHER or not (person.name or has_phone) or (person.is_regular and not new):
            place.person = self._arrive(new, place.podium)
        else:
            self._people.rename(person, new, who == SPELLING)
            self._table.owners.follow_names(self._table.match)
        self._table.outbox.play("step")

    def toggle_child(self, name: str) -> None:
        person = self.person(name)
        person.is_child = not person.is_child
        self._table.outbox.play("pick")

    def _arrive(self, name: str, podium: int | None) -> str:
        unseated = [owner for owner in self._table.phones.owners if owner not in self._lobby.ids]
        return self._people.arrive(name, podium, unseated).id

    def _find(self, name: str) -> Place:
        return self.places[find_name(self.names, name)]


def _typed(text: str, taken: list[str] | tuple[()]) -> str:
    return "" if not text.strip() or is_unnamed(text.strip()) else new_name(text, taken)


def _podium(text: str) -> int:
    return whole_number(text, _("The podium"), 1, MOST_PODIUMS) - 1
