"""How home offers the matches that can be carried on."""

from typing import TYPE_CHECKING, Any

from pi_app.api.dialog import Dialog, Option
from pi_app.api.game import Game
from pi_app.api.words import _, ngettext
from pi_app.engine.match.saved import Unfinished
from pi_app.engine.modes.home.tiles import Tile

if TYPE_CHECKING:
    from pi_app.engine.table import Table

CARRY_ON = "carry-on"
MOST_ON_PHONE = 3


def of(table: "Table", game: Game[Any]) -> list[Unfinished]:
    return [match for match in table.matches.unfinished() if match.game == game.id]


def label(table: "Table", match: Unfinished) -> str:
    title = table.factory.games[match.game].title
    return f"{title}, {_progress(match)}: {_who(match)}"


def choice(table: "Table", matches: list[Unfinished]) -> Dialog:
    branches = [Option(label(table, match), ("home", CARRY_ON, match.key)) for match in matches]
    return Dialog(_("Carry on which match?"), branches)


def tiles(table: "Table", game: Game[Any]) -> list[Tile]:
    if not (matches := of(table, game)):
        return []
    count = ngettext("{count} unfinished match", "{count} unfinished matches", len(matches))
    return [
        Tile(
            CARRY_ON,
            _("Carry on"),
            _who(matches[0]),
            game.colour,
            count if matches[1:] else _progress(matches[0]),
        )
    ]


def _progress(match: Unfinished) -> str:
    return _("Round {number}", number=match.round) if match.round else _("In play")


def _who(match: Unfinished) -> str:
    return ", ".join(match.names[:3]) + ", …" * bool(match.names[3:])
