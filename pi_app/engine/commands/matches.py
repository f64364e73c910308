"""Beginning a match, changing how one is set up, and going back to one."""

from typing import TYPE_CHECKING

from pi_app.api.asks import whole_number
from pi_app.api.refusal import NeedsConsent
from pi_app.api.words import N_, _
from pi_app.engine import moves, setup_form
from pi_app.engine.match import common, setup
from pi_app.engine.match.match import Match

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def set_up(table: "Table", game: str, *options: str) -> None:
    """Every way of setting up ends here: home, the host's form and a script."""
    players, chosen = setup.read_words(options)
    if "way" not in chosen:
        chosen = _carried(table, players, chosen.get("buttons") == "own") | chosen
    _begin(table, game, players, chosen)


def begin_afresh(table: "Table", game: str, *options: str) -> None:
    """It takes nothing from the last match, and undo cannot leave it."""
    _begin(table, game, *setup.read_words(options))
    table.match.replaced = None


def choose_game(table: "Table", game: str) -> None:
    """Return to that game's unfinished match, or begin one with the people who are here."""
    seats, match = table.factory.game(game).seats, table.matches.by_game.get(game)
    if match and not match.is_over:
        table.matches.switch_to(match, table.now_ms)
        moves.after_jump(table)
    elif match:
        begin_like(table, match, table.owners.names(match))
    else:
        names = table.owners.names(table.match)
        players = setup.resized(names, min(max(len(names), seats[0]), seats[-1]))
        _begin(table, game, players, common.carried(table.match.options, names, players))


def carry_on(table: "Table", key: str) -> None:
    table.matches.carry_on(key, table.now_ms)
    moves.after_jump(table)


def new_match(table: "Table") -> None:
    begin_like(table, table.match, table.owners.names(table.match))
    table.outbox.play("new-match")


def change_option(table: "Table", key: str, value: str, *restart: str) -> None:
    match, asks = table.match, setup_form.as_they_stand(table)
    if restart == ("restart",) or not match.is_unfinished or key not in asks:
        begin_like(table, match, table.owners.names(match), {key: value})
        return
    if (value := asks[key].check(value, key)) == asks[key].default:
        return
    if key not in match.game.live_options:
        raise NeedsConsent(_("That needs a new match. Begin one?"), ("option", key, value, "restart"))
    move = moves.draft(table)
    match.game.live_options[key](move, value)
    move.enter(N_("the change of option"))
    move.tell(move.notice or _("Changed: {option}", option=asks[key].label))
    moves.commit(table, move, ("option", key, value))


def change_seats(table: "Table", count: str) -> None:
    match = table.match
    seats = whole_number(count, _("Players"), match.game.seats[0], match.game.seats[-1])
    begin_like(table, match, setup.resized(table.owners.names(match), seats))


def begin_like(
    table: "Table", match: Match, players: list[str], changed: dict[str, str] | None = None
) -> None:
    """Begin a match with that one's options, but for any whose pack or file has since been removed."""
    changed, options = changed or {}, match.options_now
    gone = setup.no_longer_allowed(match.game, options | changed, table.factory.shelf) - changed.keys()
    kept = {key: value for key, value in options.items() if key not in gone}
    _begin(table, match.game.id, players, kept | changed, table.owners.seated(match))
    for key in gone:
        notice = _("{name} has been removed, so this match is played without it", name=options[key])
        table.outbox.tell(
            _("This match is played with all topics") if key == "topics" else notice, table.now_ms
        )


def _begin(
    table: "Table", game: str, players: list[str], options: dict[str, str], ids: dict[str, str] | None = None
) -> None:
    """`ids` says who is meant by each name, if not those who are here."""
    ids = ids or table.here()
    table.matches.begin(table.factory.game(game), players, options, table.now_ms)
    table.owners.fill(table.match, ids)
    moves.after_jump(table)
    table.outbox.spoken += table.match.game.narration.opening(table.scene())


def _carried(table: "Table", players: list[str], is_own: bool) -> dict[str, str]:
    """The podiums and children that a new match of these players takes from home or the last match."""
    if not (lobby := table.memory.lobby) or not lobby.places:
        return common.carried(table.match.options, table.owners.names(table.match), players) if is_own else {}
    chosen = lobby.options(table.people) | {"way": "options"}
    kept = chosen if is_own else {"children": chosen.get("children", "")}
    return common.carried(kept, list(table.here()), players)
