"""Which pictures and sounds are up, and which will be wanted next."""

from collections.abc import Iterator
from copy import deepcopy
from typing import TYPE_CHECKING

from pi_app.api.shelf import Question
from pi_app.api.view import Record
from pi_app.engine import moves
from pi_app.engine.match.codec import plain
from pi_app.engine.read_aloud import Rehearsal

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def shown_in(data: object) -> Iterator[Record]:
    """Each `kind` and `url` in a view, or in part of one."""
    if isinstance(data, dict) and data.keys() == {"kind", "url"}:
        yield data
    elif isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            yield from shown_in(item)


def name_in(url: str) -> str:
    return url.rpartition("/")[2]


def dealt(table: "Table") -> list[str]:
    """The stored names, whether or not their questions are up."""
    return _names(*table.match.game.dealt(table.match.state))


def songs(table: "Table") -> tuple[str, ...]:
    """Those that the room should hear, in order."""
    if table.asleep or table.memory.lobby or not dealt(table):
        return ()
    screen = table.match.game.screen(table.scene())
    found = shown_in([plain(screen.blocks), screen.board])
    return tuple(dict.fromkeys(name_in(media["url"]) for media in found if media["kind"] == "sound"))


def coming(table: "Table") -> list[str]:
    """What is worth making ready. A pack is looked into only once it has dealt a picture or a sound."""
    state, names = table.match.state, dealt(table)
    if upcoming := getattr(state, "upcoming", None):
        return list(dict.fromkeys(_names(upcoming, getattr(state, "question", None))))
    if names and (deck := getattr(state, "deck", None)) and deck.latest:
        names = _names(deepcopy(deck).draw(Rehearsal(moves.draft(table).shelf), deck.latest)) + names
    return list(dict.fromkeys(names))


def _names(*questions: Question | None) -> list[str]:
    return [name for each in questions if each for name in (each.media, each.answer_media) if name]
