"""The installed games. Each is the entry point of a package in the group `quizring.games`."""

import logging
from dataclasses import replace
from importlib.metadata import entry_points
from typing import Any

from pi_app.api.game import Game

log = logging.getLogger(__name__)


def find_games() -> dict[str, Game[Any]]:
    """In menu order. One that cannot be loaded is left out, so that the others still play."""
    found: list[Game[Any]] = []
    for entry in entry_points(group="quizring.games"):
        try:
            found.append(replace(entry.load(), package=entry.module))
        except Exception:
            log.exception("The game %s cannot be loaded", entry.name)
    return {game.id: game for game in sorted(found, key=lambda game: (game.order, game.title))}


GAMES = find_games()
