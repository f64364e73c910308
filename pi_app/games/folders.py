"""Finds the parts of a game that lie beside its rules. Each is loaded only by the process that needs it."""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from pi_app.games import GAMES


def folders() -> dict[str, Path]:
    """Each game's folder, by its id."""
    return {game.id: Path(sys.modules[game.package].__path__[0]) for game in GAMES.values() if game.package}


def posters() -> dict[str, Path]:
    """Each game's tile at home, if it has one: SVG on 160 by 100."""
    return {game: path for game, folder in folders().items() if (path := folder / "poster.svg").is_file()}


def part(game_id: str, name: str) -> ModuleType | None:
    """Its `tv` or `sounds`, if it has one."""
    game = GAMES.get(game_id)
    if game and game.package and find_spec(f"{game.package}.{name}"):
        return import_module(f"{game.package}.{name}")
    return None
