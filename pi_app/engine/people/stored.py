"""Reads the stored people, phones and home. Format 1 knew a person only by name."""

from typing import Any

from pi_app.api.seats import is_unnamed
from pi_app.engine.controls import MOST_PODIUMS
from pi_app.engine.match.codec import revive
from pi_app.engine.match.saved import id_from_name
from pi_app.engine.people.lobby import Memory
from pi_app.engine.people.person import Person
from pi_app.engine.people.phones import Phone

_UNSOUND = (ValueError, TypeError, LookupError, AttributeError)


def read_phone(saved: Any) -> Phone:
    """Raises ValueError or TypeError if it is damaged."""
    if "name" in saved:
        saved = {key: value for key, value in saved.items() if key not in ("seat", "name")} | {
            "person": saved["name"] and id_from_name(saved["name"])
        }
    return revive(Phone, saved)


def read_people_and_home(settings: dict[str, Any]) -> tuple[list[Person], Memory]:
    """Home's memory is only a convenience, so a damaged one is begun afresh."""
    people = [revive(Person, person) for person in settings.get("people", {}).values()]
    try:
        home = settings.get("home", {})
        if "regulars" in home:
            named, home = _from_format_1(home)
            people = [revive(Person, person) for person in named] + people
        memory = revive(Memory, home)
    except _UNSOUND:
        return people, Memory()
    places = memory.lobby.places if memory.lobby else []
    return people, memory if all(0 <= (place.podium or 0) < MOST_PODIUMS for place in places) else Memory()


def _from_format_1(home: dict[str, Any]) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    people = {
        id_from_name(old["name"]): old | {"is_regular": True, "has_played": True}
        for old in reversed(home["regulars"])
    }
    if lobby := home["lobby"]:
        places: list[dict[str, Any]] = []
        for old in lobby["people"]:
            person_id = id_from_name(old["name"] or f"Player {old['podium'] + 1}")
            person_id += "b" * any(place["person"] == person_id for place in places)
            name = "" if is_unnamed(old["name"]) else old["name"]
            people[person_id] = people.get(person_id, {}) | old | {"name": name}
            places.append({"person": person_id, "podium": old["podium"]})
        lobby = {key: lobby[key] for key in ("step", "game", "way")} | {"places": places}
    named = [person | {"id": person_id} for person_id, person in people.items()]
    return named, {"game": home["game"], "way": home["way"], "lobby": lobby}
