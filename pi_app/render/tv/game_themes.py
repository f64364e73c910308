"""Finds each game's theme: its `tv` module's `THEME`, or one made from its colour."""

from dataclasses import replace

from pi_app.games import GAMES, folders
from pi_app.render.tv.theme import Theme, look_from

THEMES: dict[str, Theme] = {}


def theme_of(game_id: str) -> Theme | None:
    if game_id not in THEMES and (game := GAMES.get(game_id)):
        own = folders.part(game_id, "tv")
        theme = own.THEME if own else Theme(look_from(game.colour), game.about)
        THEMES[game_id] = replace(theme, poster=_poster(game_id))
    return THEMES.get(game_id)


def _poster(game_id: str) -> str:
    """The elements inside its `poster.svg`, or nothing."""
    path = folders.posters().get(game_id)
    inside = path.read_text(encoding="utf-8").partition("<svg")[2].partition(">")[2] if path else ""
    return inside.rpartition("</svg>")[0]
