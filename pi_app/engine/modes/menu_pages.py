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
from pi_app.engine.modes.asking import asking, options_page, shown
from pi_app.engine.offers import offers

if TYPE_CHECKING:
    from pi_app.engine.table import Table

_WITHOUT_VALUE = ("rename", "add", "hand-over", "approve", "remove-guest")  # their defaults are only guesses


def short(table: "Table") -> Dialog:
    """What a guest needs. The rest is a page further on."""
    found = offers(table, HOST)
    if not table.memory.lobby:
        options = [_home(), *_history(found), *_actions(found, _repairs(table, found))]
        options += [_new_match(), _options(table)]
    elif table.matches.unfinished():
        options = [Option(_("Unfinished matches"), ("home", "carry-on"), id="carry-on")]
    else:
        options = []
    games = [_game(table, game) for game in table.factory.games.values()]
    options += [
        *_pair(table),
        Option(
            _("Settings"), then=partial(_settings, table), id="settings", detail=_("Players, sound, language")
        ),
        Option(_("Games"), then=partial(Dialog, _("Games"), games), id="games"),
        _device(found)[-1],
    ]
    return Dialog(_("Menu"), options, is_hub=True)


def whole(table: "Table") -> Dialog:
    """For the timer alone, which has no way back from a page. The boxed games come first."""
    games, found = table.factory.games.values(), offers(table, HOST)
    *settings, shut_down = _device(found)
    options = [
        *(_game(table, game) for game in games if game.is_boxed),
        _new_match(),
        *_history(found),
        *_actions(found, []),
        *_people(table),
        _options(table),
        *_repairs(table, found),
        *_pair(table),
        *settings,
        *(_game(table, game) for game in games if not game.is_boxed),
        *[_home()] * bool(table.seating.podiums),
        *teaching.menu_options(table),
        shut_down,  # one step back from the first game
    ]
    start = [option.id for option in options].index(table.match.game.id)
    return Dialog(_("Menu"), options, start=start, is_hub=True)


def _settings(table: "Table") -> Dialog:
    options = [*_device(offers(table, HOST))[:-1], *_people(table), *teaching.menu_options(table)]
    return Dialog(_("Settings"), options, is_hub=True)


def _home() -> Option:
    return Option(_("Home"), ("home",), id="home", detail=_("Players and games"))


def _new_match() -> Option:
    return Option(_("New match"), ("new-match",), id="new-match", colour=WHITE, cue="new-match")


def _options(table: "Table") -> Option:
    def page() -> Dialog:
        game = table.match.game
        title = _("Options for {game}", game=game.title)
        return options_page(title, setup_form.offered(table, game), ("option",))

    return Option(_("Options"), then=page, id="options")


def _pair(table: "Table") -> list[Option]:
    return [Option(_("Join on a phone"), ("pair",), id="pair")] if table.device.address else []


def _history(found: list[Offer]) -> list[Option]:
    return [_option(offer) for offer in found if offer.command[0] in ("undo", "redo")]


def _actions(found: list[Offer], more: list[Option]) -> list[Option]:
    label, moves = _("Game actions"), _moves(found) + more
    return [Option(label, then=partial(Dialog, label, moves), id="moves")] if moves else []


def _repairs(table: "Table", found: list[Offer]) -> list[Option]:
    label = _("Correct a total")
    correct = Option(label, then=partial(_group, table, label, "correct"), id="correct")
    can_correct = any(offer.group == "correct" for offer in found)
    return [correct] * can_correct + [_option(offer) for offer in found if offer.group == "menu"]


def _people(table: "Table") -> list[Option]:
    return [
        Option(
            _("Who plays"), then=partial(_players, table), id="players", detail=str(len(table.match.names))
        ),
        Option(_("Names"), then=partial(_group, table, _("Names"), "names"), id="names"),
    ]


def _device(found: list[Offer]) -> list[Option]:
    """Shutting down is the last."""
    return [_option(offer, stays=bool(offer.asks)) for offer in found if offer.group == "device"]


def _game(table: "Table", game: Game[Any]) -> Option:
    match, detail = table.matches.by_game.get(game.id), ""
    if match and match.is_unfinished:
        detail = _("Round {number}", number=match.state.round) if match.state.round else _("In play")
    return Option(game.title, ("game", game.id), id=game.id, detail=detail, colour=game.colour, cue=game.id)


def _option(offer: Offer, stays: bool = False) -> Option:
    detail = ""
    if stays and len(offer.asks) == 1 and offer.command[0] not in _WITHOUT_VALUE:
        detail = shown(offer.asks[0])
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
