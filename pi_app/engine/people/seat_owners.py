"""Which person has each seat of a match, and changes of name during one."""

from collections.abc import Mapping
from contextlib import suppress

from pi_app.api.asks import pick
from pi_app.api.refusal import Refused
from pi_app.api.seats import find_name, is_unnamed, name_key, new_name, spare_name
from pi_app.engine.match import common
from pi_app.engine.match.match import Match
from pi_app.engine.match.saved import Entry
from pi_app.engine.people.person import OTHER, SPELLING, People
from pi_app.engine.people.phones import Phones
from pi_app.engine.seating import Seating


class SeatOwners:
    def __init__(self, people: People, phones: Phones, seating: Seating) -> None:
        self._people, self._phones, self._seating = people, phones, seating

    def names(self, match: Match) -> list[str]:
        """What the match's players are called now. A finished match keeps the names it was played under."""
        self._people.meet(match.people, match.names)
        found: list[str] = []
        for person_id, seated in zip(match.people, match.names, strict=False):
            name = self._people[person_id].name or (seated if is_unnamed(seated) else spare_name(found))
            found.append(name)
        return found if len(set(map(name_key, found))) == len(found) else match.names

    def seated(self, match: Match) -> dict[str, str]:
        return dict(zip(self.names(match), match.people, strict=False))

    def fill(self, match: Match, here: Mapping[str, str] | None = None) -> None:
        """Give each new seat its person: the one whose id is `here` under that name, or whoever arrives."""
        ids = {name_key(name): person_id for name, person_id in (here or {}).items()}
        wanted = [ids.get(name_key(name)) for name in match.names]
        for seat, podium in list(enumerate(self._seating.plan(match)))[len(match.people) :]:
            free = [o for o in self._phones.owners if o not in match.people and o not in wanted]
            person_id = wanted[seat] or self._people.arrive(match.names[seat], podium, free).id
            match.people.append(person_id)
            if not is_unnamed(match.names[seat]):
                self._people[person_id].name = match.names[seat]

    def follow(self, match: Match) -> None:
        """Bring the seats' names and the people's podiums up to date with each other."""
        self.fill(match)
        self.follow_names(match)
        children = common.children(match.options)
        self._people.note_seats(match.people, self._seating.plan(match), children)

    def follow_names(self, match: Match) -> None:
        names = self.names(match)
        if match.is_over:
            names = [
                name if is_unnamed(played_as) else self._people.in_league(person_id, played_as)
                for name, person_id, played_as in zip(names, match.people, match.names, strict=False)
            ]
        match.set_names(names)

    def rename(self, match: Match, name: str, new: str, who: str) -> dict[str, str]:
        """Returns what an entry has to keep, for `turn_rename`."""
        names = self.names(match)
        try:
            seat = find_name(names, name)
        except Refused:
            seat = find_name(match.names, name)
        person, who = (
            self._people[match.people[seat]],
            who and pick("", (SPELLING, OTHER)).check(who, "rename"),
        )
        new = new_name(new, names[:seat] + names[seat + 1 :])
        is_other = who == OTHER or not (person.name or person.id in self._phones.owners)
        comer = self._people.arrive(new, None) if is_other else person
        words = {"seat": str(seat), "old": names[seat], "new": new, "was": person.id, "is": comer.id}
        self._apply(match, words | {"who": who}, is_made=True)
        return words | {"who": who}

    def turn_rename(self, match: Match, entry: Entry, is_made: bool) -> None:
        """That change of name has been redone, or else undone."""
        with suppress(Refused):  # Format 1 kept only the names, and the player may have another by now.
            old, new = entry.command[1:3]
            words = entry.words or {"seat": str(find_name(match.names, old if is_made else new))}
            self._apply(match, {"old": old, "new": new} | words, is_made)

    def _apply(self, match: Match, words: dict[str, str], is_made: bool) -> None:
        seat, name = int(words["seat"]), words["new" if is_made else "old"]
        match.people[seat] = words.get("is" if is_made else "was", match.people[seat])
        is_spelling = words.get("who") == SPELLING
        self._people.rename(self._people[match.people[seat]], name, is_spelling)
        if not match.is_over or is_spelling or is_unnamed(words["old"]):
            match.set_names([name if at == seat else other for at, other in enumerate(match.names)])
