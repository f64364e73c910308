"""What is on the menu."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pi_app.api import errata
from pi_app.api.controls import HOST, Offer, number
from pi_app.api.game import Game
from pi_app.api.leds import WHITE
from pi_app.api.words import _
from pi_app.engine.modes import teaching
from pi_app.engine.modes.pages import Item, Page, asking
from pi_app.engine.offers import offers, option_offers
from pi_app.engine.room import Room


def root(room: Room) -> Page:
    games, found = room.evening.factory.games.values(), offers(room, HOST)
    items = [_game(room, game) for game in games if game.is_in_timers_round]
    items.append(Item("new-match", _("New match"), ("new-match",), colour=WHITE, cue="new-match"))
    items += [_item(offer) for offer in found if offer.command[0] in ("undo", "redo")]
    if moves := _moves(room, found):
        items.append(Item("moves", _("Game actions"), page=lambda: Page(_("Game actions"), moves)))
    items += [
        Item("players", _("Who plays"), page=partial(_players, room), detail=str(len(room.match.names))),
        Item("names", _("Names"), page=_group(room, _("Names"), "names")),
        Item("options", _("Options"), page=partial(_options, room)),
    ]
    if any(offer.group == "correct" for offer in found):
        items.append(
            Item("correct", _("Correct a total"), page=_group(room, _("Correct a total"), "correct"))
        )
    items += [_item(offer) for offer in found if offer.command[0] in room.match.game.headlines]
    if room.address:
        items.append(Item("pair", _("Pair a phone"), ("pair",)))
    items += [_item(offer, stays=bool(offer.asks)) for offer in found if offer.group == "device"]
    # "Shut down" stays last, one step back from the first game. These come just before it.
    last = items.pop()
    items += [_game(room, game) for game in games if not game.is_in_timers_round]
    if room.seating.podiums:
        items.append(Item("home", _("Home"), ("home",), detail=_("Players and games")))
    items += [*teaching.menu_items(room), last]
    # A guest who came from home most likely wants to go back there.
    start = "home" if room.match.is_from_home and room.seating.podiums else room.match.game.id
    return Page(_("Menu"), items, start=[item.id for item in items].index(start), is_home=True)


def _game(room: Room, game: Game[Any]) -> Item:
    detail = _progress(room, game.id)
    return Item(game.id, game.title, ("game", game.id), detail=detail, colour=game.colour, cue=game.id)


def _item(offer: Offer, stays: bool = False) -> Item:
    detail = ""
    if stays and len(offer.asks) == 1 and offer.command[0] not in ("rename", "add", "hand-over", "approve"):
        ask = offer.asks[0]
        detail = next((choice.label for choice in ask.choices if choice.value == ask.default), ask.default)
    item = Item(
        ":".join(offer.command), offer.label, offer.command, stays=stays, detail=detail, confirm=offer.confirm
    )
    return asking(item, offer.asks)


def asking_first(item: Item) -> Page:
    answers = [Item("no", _("No"), stays=True), Item("yes", _("Yes"), item.command, stays=item.stays)]
    return Page(item.label, answers, item.confirm)


def _progress(room: Room, game_id: str) -> str:
    match = room.evening.matches.get(game_id)
    if match is None or match.is_over or match.is_untouched:
        return ""
    return _("Round {number}", number=match.state.round) if match.state.round else _("In play")


def _moves(room: Room, found: list[Offer]) -> list[Item]:
    at_root = ("undo", "redo", *room.match.game.headlines)
    hidden = (*at_root, errata.MEND)  # its form would put the answer on the TV
    return [_item(o) for o in found if o.group in ("play", "more") and o.command[0] not in hidden]


def _group(room: Room, title: str, group: str) -> Callable[[], Page]:
    def page() -> Page:
        items = [_item(offer, stays=True) for offer in offers(room, HOST) if offer.group == group]
        return Page(
            title, items or [Item("back", _("Nothing to change now"), stays=True)], is_home=bool(items)
        )

    return page


def _players(room: Room) -> Page:
    match, label = room.match, _("Number of players")
    seats = number(label, match.game.seats[0], match.game.seats[-1], len(match.names))
    confirm = _("That needs a new match. Begin one?") if match.is_unfinished else ""
    found = [
        Offer(label, ("seats",), (seats,), confirm=confirm),
        *(o for o in offers(room, HOST) if o.group == "players"),
    ]
    return Page(_("Who plays"), [_item(offer, stays=True) for offer in found], is_home=True)


def _options(room: Room) -> Page:
    return Page(_("Options"), [_item(offer, stays=True) for offer in option_offers(room)], is_home=True)
