"""Each game's screens, by the game's id."""

from dataclasses import replace

from pi_app.games import folders
from pi_app.render.tv.show import Show

SHOWS: dict[str, Show] = {}


def show_of(game_id: str) -> Show | None:
    if game_id not in SHOWS and (screens := folders.part(game_id, "tv")):
        SHOWS[game_id] = replace(screens.SHOW, poster=_poster(game_id))
    return SHOWS.get(game_id)


def _poster(game_id: str) -> str:
    """The elements inside its `poster.svg`, or nothing."""
    path = folders.posters().get(game_id)
    inside = path.read_text(encoding="utf-8").partition("<svg")[2].partition(">")[2] if path else ""
    return inside.rpartition("</svg>")[0]
