"""A game's options as they stand. Home, the menu and the host's phone all ask from this one form."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pi_app.api.asks import Ask, Choice
from pi_app.api.deck import with_topics
from pi_app.api.game import Game
from pi_app.api.view import Record
from pi_app.engine.match import common, setup
from pi_app.engine.match.codec import plain

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def options(table: "Table", game: Game[Any]) -> dict[str, Ask]:
    """Each default is what the game's last match had, or else the configured one."""
    shelf, last = table.factory.shelf, table.matches.by_game.get(game.id)
    values = {**table.factory.defaults.get(game.id, {}), **(last.options_now if last else {})}
    gone = setup.no_longer_allowed(game, values, shelf)
    asks = {
        key: ask if key in gone else _set_to(ask, values.get(key, ask.default))
        for key, ask in common.options(game, shelf).items()
    }
    if "topics" in asks:
        packs = [choice.value for choice in asks["questions"].choices]
        asks["topics"] = with_topics(asks["topics"], shelf, packs)
    return asks


def _set_to(ask: Ask, value: str) -> Ask:
    """A number that was typed in place of a choice becomes one."""
    if ask.kind == "choice" and ask.highest and all(choice.value != value for choice in ask.choices):
        ask = replace(ask, choices=(*ask.choices, Choice(value, value)))
    return replace(ask, default=value)


def as_they_stand(table: "Table") -> dict[str, Ask]:
    """The present game's, for changing one at a time."""
    return offered(table, table.match.game)


def offered(table: "Table", game: Game[Any], chosen: Mapping[str, str] | None = None) -> dict[str, Ask]:
    """With `chosen` on top. An option that follows another has only the choices that go with that one."""
    asks = options(table, game)
    asks |= {key: replace(asks[key], default=value) for key, value in (chosen or {}).items()}
    for key, ask in asks.items():
        if ask.follows:
            ask = ask.under(asks[ask.follows].default)
            asks[key] = replace(ask, default=ask.kept(ask.default))
    return asks


def games(table: "Table") -> list[Record]:
    """Each game with its form, for the host's phone."""
    found = []
    for game in table.factory.games.values():
        match = table.matches.by_game.get(game.id)
        found.append(
            {
                "id": game.id,
                "title": game.title,
                "colour": game.colour,
                "seats": [game.seats[0], game.seats[-1]],
                "unfinished": bool(match and match.is_unfinished),
                "players": (match or table.match).names,
                "options": plain(options(table, game)),
            }
        )
    return found
