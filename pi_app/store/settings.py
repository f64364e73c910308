"""Reads the rows of `settings`, keeping the sound part of each."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pi_app.api.checks import need
from pi_app.engine.match.codec import revive
from pi_app.engine.people.person import Person
from pi_app.engine.people.stored import read_phone
from pi_app.engine.preferences import Preferences
from pi_app.platform import languages

_UNSOUND = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


def read_setting(name: str, text: Any) -> tuple[Any, bool]:
    """The sound part or None, and whether nothing was dropped. An unknown setting need only be JSON."""
    try:
        value = json.loads(text)
        if name in _WHOLE:
            _WHOLE[name](value)
        if name not in _BY_PART:
            return value, value is not None
        kept = {}
        for key, part in value.items():
            with suppress(*_UNSOUND):
                _BY_PART[name](key, part)
                kept[key] = part
    except _UNSOUND:
        return None, False
    return kept, len(kept) == len(value)


def _table(value: Any) -> None:
    need(value["game"] in revive(dict[str, str], value["matches"]), "the game that is on")


def _preferences(value: Any) -> None:
    chosen = revive(Preferences, value["chosen"])
    need(chosen.voice in ("on", "reader", "off"), "the voice")
    need(
        0 <= chosen.volume <= 100 and chosen.language in languages.codes() and value["configured"].keys(),
        "a choice",
    )


def _phone(_ticket: str, value: Any) -> None:
    read_phone(value)


def _person(person_id: str, value: Any) -> None:
    need(revive(Person, value).id == person_id, "a person's id")


def _ledger(key: str, value: Any) -> None:
    if key == "salt":
        need(value is None or type(value) is int, "the salt")
    elif key == "banned":
        revive(list[str], value)
    elif key == "marks":
        revive(dict[str, dict[str, tuple[int, int, int]]], value)
    elif key in ("ahead", "again"):
        ids = [card_id for listed in revive(dict[str, list[str]], value).values() for card_id in listed]
        need(all(0 <= int(card_id, 16) < 1 << 56 for card_id in ids), "a question's id")
    elif key == "accepted":
        revive(dict[str, list[str]], value)
    elif key == "runs":
        for run in value.values():
            revive(tuple[tuple[str, int], int, list[str]], [run["match"], run["first"], run["ids"]])
            need(not "".join(run["ids"]).strip("0123456789abcdef"), "a question's id")


_WHOLE: dict[str, Callable[[Any], object]] = {
    "table": _table,
    "step": lambda value: revive(int, value),
    "preferences": _preferences,
}
_BY_PART = {"phones": _phone, "people": _person, "ledger": _ledger}
