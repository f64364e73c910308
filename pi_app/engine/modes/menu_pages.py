"""What is on the menu."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pi_app.api import errata
from pi_app.api.asks import number
from pi_app.api.dialog import Dialog, Option
from pi_app.api.game import Game
from pi_app.api.leds import WHITE
from pi_app.api.viewer import HOST
from pi_app.api.words import _
from pi_app.engine import setup_form
from pi_app.engine.controls import Offer
from pi_app.engine.modes import teaching
from pi_app.engine.modes.walk import asking
from pi_app.engine.offers import offers

if TYPE_CHECKING:
    from pi_app.engine.table import Table

_WITHOUT_VALUE = ("rename", "add", "hand-over", "approve", "remove-guest")  # their defaults are only guesses


def root(table: "Table") -> Dialog:
    games, found = table.factory.games.values(), offers(table, HOST)
    options = [_game(table, game) for game in games if game.is_boxed]
    options.append(Option(_("New match"), ("new-match",), id="new-match", colour=WHITE, cue="new-match"))
    options += [_option(offer) for offer in found if offer.command[0] in ("undo", "redo")]
    if moves := _moves(found):
        options.append(Option(_("Game actions"), then=partial(Dialog, _("Game actions"), moves), id="moves"))
    options += [
        Option(
            _("Who plays"), then=partial(_players, table), id="players", detail=str(len(table.match.names))
        ),
        Option(_("Names"), then=partial(_group, table, _("Names"), "names"), id="names"),
        Option(_("Options"), then=partial(_game_options, table), id="options"),
    ]
    if any(offer.group == "correct" for offer in found):
        label = _("Correct a total")
        options.append(Option(label, then=partial(_group, table, label, "correct"), id="correct"))
    options += [_option(offer) for offer in found if offer.group == "menu"]
    if table.device.address:
        options.append(Option(_("Join on a phone"), ("pair",), id="pair"))
    options += [_option(offer, stays=bool(offer.asks)) for offer in found if offer.group == "device"]
    # "Shut down" stays last, one step back from the first game. These come just before it.
    last = options.pop()
    options += [_game(table, game) for game in games if not game.is_boxed]
    if table.seating.podiums:
        options.append(Option(_("Home"), ("home",), id="home", detail=_("Players and games")))
    options += [*teaching.menu_options(table), last]
    # A guest who came from home most likely wants to go back there.
    start = "home" if table.match.is_from_home and table.seating.podiums else table.match.game.id
    return Dialog(_("Menu"), options, start=[option.id for option in options].index(start), is_hub=True)


def _game(table: "Table", game: Game[Any]) -> Option:
    match, detail = table.matches.by_game.get(game.id), ""
    if match and match.is_unfinished:
        detail = _("Round {number}", number=match.state.round) if match.state.round else _("In play")
    return Option(game.title, ("game", game.id), id=game.id, detail=detail, colour=game.colour, cue=game.id)


def _option(offer: Offer, stays: bool = False) -> Option:
    detail = ""
    if stays and len(offer.asks) == 1 and offer.command[0] not in _WITHOUT_VALUE:
        ask = offer.asks[0]
        detail = next((choice.label for choice in ask.choices if choice.value == ask.default), ask.default)
    option = Option(
        offer.label,
        offer.command,
        id=":".join(offer.command),
        detail=detail,
        confirm=offer.confirm,
        stays=stays,
    )
    return asking(option, offer.asks)


def _moves(found: list[Offer]) -> list[Option]:
    hidden = ("undo", "redo", errata.MEND)  # A correction's form would put the answer on the TV.
    return [_option(o) for o in found if o.group in ("play", "more") and o.command[0] not in hidden]


def _group(table: "Table", title: str, group: str) -> Dialog:
    options = [_option(offer, stays=True) for offer in offers(table, HOST) if offer.group == group]
    nothing = Option(_("Nothing to change now"), id="back", stays=True)
    return Dialog(title, options or [nothing], is_hub=bool(options))


def _players(table: "Table") -> Dialog:
    match, label = table.match, _("Number of players")
    seats = number(label, match.game.seats[0], match.game.seats[-1], len(match.names))
    confirm = _("That needs a new match. Begin one?") if match.is_unfinished else ""
    found = [Offer(label, ("seats",), (seats,), confirm=confirm)]
    found += [offer for offer in offers(table, HOST) if offer.group == "players"]
    return Dialog(_("Who plays"), [_option(offer, stays=True) for offer in found], is_hub=True)


def _game_options(table: "Table") -> Dialog:
    asks = setup_form.as_they_stand(table)
    found = [Offer(ask.label, ("option", key), (ask,)) for key, ask in asks.items()]
    return Dialog(_("Options"), [_option(offer, stays=True) for offer in found], is_hub=True)
