"""Everybody who has played here. A match, home, a phone and the league all refer to a person by id.

A name only finds a person as they arrive. From then on it can change freely.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field

from pi_app.api.asks import Ask, Choice
from pi_app.api.seats import is_unnamed, name_key
from pi_app.api.words import _
from pi_app.engine.match.saved import id_from_name

MOST_REGULARS = 30
# What a change of name means. With neither it is the same player, whose finished matches keep the old name.
SPELLING, OTHER = "spelling", "other"


@dataclass
class Person:
    id: str
    name: str = ""  # none, until they take one
    podium: int | None = None  # where they last sat, or had a phone paired
    is_child: bool = False
    is_regular: bool = False  # they have had a seat under a name
    has_played: bool = False
    spellings: list[str] = field(default_factory=list)  # earlier names that the league counts as this one


class People:
    def __init__(self, known: Iterable[Person], new_id: Callable[[], str] = str) -> None:
        self.all = {person.id: person for person in known}  # whoever came last is last
        self._new_id = new_id

    def __getitem__(self, person_id: str) -> Person:
        return self.all.setdefault(person_id, Person(person_id))

    def called(self, name: str) -> Person | None:
        key = name_key(name)
        return next((p for p in reversed(self.all.values()) if key and name_key(p.name) == key), None)

    def arrive(self, name: str, podium: int | None, with_phones: Collection[str] = ()) -> Person:
        """Who it is that sits down there under that name, which may be none.

        `with_phones` are those who have a phone and no seat yet. If one of them has no name and was paired
        by that podium, it is them, unless they have played under no name and this is somebody with one.
        """
        name = "" if is_unnamed(name) else name
        known = self.called(name)
        for person in map(self.__getitem__, with_phones):
            is_here = not person.name and podium is not None and person.podium == podium
            if is_here and not (name and person.has_played):
                person.name, person.is_child = name, bool(known and known.is_child)
                return self._put_last(person)
        if known:
            known.name = name
            return known
        is_free = name and id_from_name(name) not in self.all
        return self._put_last(Person(id_from_name(name) if is_free else self._new_id(), name))

    def rename(self, person: Person, name: str, is_spelling: bool = False) -> None:
        old, new = name_key(person.name), name_key(name)
        person.spellings = [key for key in person.spellings if key != new]
        if is_spelling and old not in ("", new):
            person.spellings.append(old)
        person.name = "" if is_unnamed(name) else name
        self._put_last(person)

    def meet(self, ids: Sequence[str], names: Sequence[str]) -> None:
        """Make records for those in a stored match or result who have none."""
        new = {
            person_id: Person(person_id, "" if is_unnamed(name) else name, is_regular=not is_unnamed(name))
            for person_id, name in zip(ids, names, strict=False)
            if person_id not in self.all
        }
        self.all = new | self.all if new else self.all

    def note_seats(
        self, ids: Sequence[str], podiums: Sequence[int | None], children: Collection[int]
    ) -> None:
        for seat in reversed(range(len(podiums))):
            person = self._put_last(self[ids[seat]])
            person.podium, person.is_child = podiums[seat], seat in children
            person.is_regular |= bool(person.name)

    def forget_passers_by(self, seated: Collection[str], with_phones: Collection[str]) -> None:
        """A match has begun. Those who never had a seat under a name are not waited for any more."""
        for person in [p for p in self.all.values() if not (p.is_regular or p.id in seated)]:
            person.podium = None
            if person.id not in with_phones:
                del self.all[person.id]

    def regulars(self, podium: int | None) -> list[Person]:
        """One of each name. Whoever sat there last comes first."""
        found: dict[str, Person] = {}
        for person in reversed(self.all.values()):
            if person.is_regular and person.name:
                found.setdefault(name_key(person.name), person)
        latest = list(found.values())[:MOST_REGULARS]
        return sorted(latest, key=lambda person: person.podium != podium)

    def in_league(self, person_id: str, played_as: str) -> str:
        """The name under which a finished match counts."""
        person, key = self.all.get(person_id), name_key(played_as)
        is_same = person and (key in person.spellings or key == name_key(person.name))
        return person.name if person and is_same else played_as

    def _put_last(self, person: Person) -> Person:
        self.all.pop(person.id, None)
        self.all[person.id] = person
        return person


def rename_asks(name: str, person: Person, has_phone: bool) -> tuple[Ask, ...]:
    """The second is asked only where the answer decides who keeps a phone or a place in the league."""
    typed = Ask("text", _("Name"), name)
    if not (person.name and (person.has_played or has_phone)):
        return (typed,)
    choices = (
        Choice(SPELLING, _("{name}, spelt another way", name=name)),
        Choice(OTHER, _("Somebody else")),
    )
    return typed, Ask("choice", _("Who is that?"), SPELLING, choices, is_optional=True)
