"""Home's second and third steps: the games that this many can play, and the ways to play one."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from pi_app.api.game import Game
from pi_app.api.leds import Colour
from pi_app.api.ways import Party, Way
from pi_app.api.words import N_, _

if TYPE_CHECKING:
    from pi_app.engine.table import Table

OPTIONS = "options"

_TITLES = {
    "box": N_("With the box"),
    "no-box": N_("Without the box"),
    "quick": N_("A quick game"),
    "own": N_("Play my quiz"),
    "show": N_("The show's rules"),
}


class Tile(NamedTuple):
    id: str
    title: str
    about: str
    colour: Colour
    detail: str = ""  # how many can play, or how long it takes


def games(table: "Table", players: int | None) -> list[Tile]:
    """With None, all of them."""
    found = table.factory.games.values()
    return [
        Tile(
            game.id,
            game.title,
            _(game.about) if game.about else "",
            game.colour,
            _("{fewest} to {most} players", fewest=game.seats[0], most=game.seats[-1]),
        )
        for game in found
        if players is None or players in game.seats
    ]


def ways(table: "Table", game: Game[Any], players: int) -> list[Way]:
    found = game.ways(Party(players, table.preferences.language, table.factory.shelf))
    found = sorted(found, key=lambda way: way.id in ("box", "show"))  # Not everybody has the box.
    found = found or [Way("no-box", 0, _(game.about) if game.about else "")]
    if not (game.narration.reading and table.device.can_read()):
        return found
    return [
        way if way.id == "box" else replace(way, options=way.options | {"reader": "device"}) for way in found
    ]


def way_tiles(table: "Table", game: Game[Any], players: int) -> list[Tile]:
    offered = ways(table, game, players)
    has_box = any(way.id == "box" for way in offered)
    found = [
        Tile(
            way.id,
            _("A full game") if way.id == "no-box" and not has_box else _(_TITLES[way.id]),
            way.about,
            game.colour,
            _("About {minutes} minutes", minutes=way.minutes) if way.minutes else "",
        )
        for way in offered
    ]
    if not game.options(table.factory.shelf):
        return found
    return [
        *found,
        Tile(OPTIONS, _("Options"), _("Choose the rules yourself"), game.colour, _("As long as you like")),
    ]
