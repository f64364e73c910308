"""The options that every game has. The table reads them, and a game sees what they mean in `Company`."""

from collections.abc import Mapping, Sequence
from typing import Any

from pi_app.api.asks import Ask, pick, whole_number
from pi_app.api.deck import ALL_TOPICS, with_topics
from pi_app.api.game import Game
from pi_app.api.seats import MOST_SEATS, name_key
from pi_app.api.shelf import Shelf
from pi_app.api.words import N_, _
from pi_app.engine.controls import MOST_PODIUMS

# Home sets these, and no form asks for them: each seat's podium, the seats of children, the way picked.
UNASKED = (N_("podiums"), N_("children"), "way")


def options(game: Game[Any], shelf: Shelf) -> dict[str, Ask]:
    buttons = [("shared", _("Shared by the table")), ("own", _("Each player's own"))]
    readers = [("person", _("One of us")), ("device", _("The device's voice"))]
    found = game.options(shelf) | {N_("buttons"): pick(_("Podiums"), buttons)}
    return (
        found | {N_("reader"): pick(_("Who reads the questions"), readers)}
        if game.narration.reading
        else found
    )


def checking(game: Game[Any], shelf: Shelf, chosen: Mapping[str, str]) -> dict[str, Ask]:
    """The options, ready to check these values: the topics must be those of the chosen packs."""
    asks = options(game, shelf)
    if "topics" in asks and chosen.get("topics", ALL_TOPICS) != ALL_TOPICS:
        packs = chosen.get("questions", asks["questions"].default).lower().split(",")
        asks["topics"] = with_topics(asks["topics"], shelf, map(str.strip, packs))
    return asks


def podiums(chosen: Mapping[str, str]) -> list[int | None]:
    """Each seat's, from 0. A seat with none is written as 0."""
    numbers = (
        whole_number(text, "podiums", 0, MOST_PODIUMS)
        for text in chosen.get("podiums", "").split(",")
        if text
    )
    return [number - 1 if number else None for number in numbers]


def children(chosen: Mapping[str, str]) -> list[int]:
    return [
        whole_number(text, "children", 1, MOST_SEATS) - 1
        for text in chosen.get("children", "").split(",")
        if text
    ]


def spelt(numbers: Sequence[int | None]) -> str:
    return ",".join("0" if number is None else str(number + 1) for number in numbers)


def carried(chosen: Mapping[str, str], names: Sequence[str], players: Sequence[str]) -> dict[str, str]:
    """What a match of `names` hands on to one of `players`: people keep their podiums."""
    kept = {key: chosen[key] for key in ("buttons", "way") if key in chosen}
    plan, young_seats = podiums(chosen), children(chosen)
    names, players = [name_key(name) for name in names], [name_key(name) for name in players]
    seats = [names.index(name) for name in players if name in names]
    if plan and seats and players[: len(seats)] == [names[seat] for seat in sorted(seats)]:
        kept["podiums"] = spelt([plan[seat] for seat in seats if seat < len(plan)])
    if young := [
        seat for seat, name in enumerate(players) if name in names and names.index(name) in young_seats
    ]:
        kept["children"] = spelt(young)
    return kept
