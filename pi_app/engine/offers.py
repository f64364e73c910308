"""All that a phone or the menu can do now. A seat's phone may send nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from pi_app.api.actions import Action, Intent, value_of, words_of
from pi_app.api.asks import Ask, Choice, number, pick
from pi_app.api.game import Game
from pi_app.api.scene import Scene
from pi_app.api.viewer import Viewer
from pi_app.api.words import _
from pi_app.engine.bindings import Bindings
from pi_app.engine.controls import Offer
from pi_app.engine.people.person import rename_asks
from pi_app.engine.preferences import languages, switch, voices

if TYPE_CHECKING:
    from pi_app.engine.table import Table

_MARKS = (Intent.SHOW, Intent.RIGHT, Intent.WRONG, Intent.BANK)
_MOVES = (Intent.MAIN, Intent.OTHER, Intent.EXTRA)
_OF_SEATS = ("play", "more")
_LONGEST_LABEL = 80


def offers(table: "Table", viewer: Viewer) -> list[Offer]:
    if not viewer.host and viewer.seat is None:
        return []
    scene = replace(table.scene(), viewer=Viewer(viewer.host, viewer.seat))
    found = game_offers(table.match.game, scene, table.match.is_own) + _renames(table, viewer)
    if not viewer.host:
        return found
    return _history(table) + found + _bans(table) + table.league.offers() + _settings(table) + _phones(table)


def game_offers(game: Game[Any], scene: Scene[Any], is_own: bool = False) -> list[Offer]:
    viewer, bindings = scene.viewer, Bindings(game, scene, is_own)
    found: list[Offer] = []
    # A hall asks for a hundred seats' at once, so the host's rows are left out before they are tested.
    rows = (
        a for a in game.actions if a.group and (viewer.host or a.phones or (a.who and a.group in _OF_SEATS))
    )
    for action in filter(bindings.is_shown, rows):
        if viewer.host and value_of(action.is_for_host, scene):
            found += _for_host(action, scene)
        if viewer.seat is not None and _is_for_seat(action, scene, viewer.seat, bindings):
            given = {(offer.command, offer.group) for offer in found}
            own = _for_seat(action, replace(scene, seat=viewer.seat))
            found += [offer for offer in own if (offer.command, offer.group) not in given]
    return found


def _is_for_seat(action: Action[Any], scene: Scene[Any], seat: int, bindings: Bindings) -> bool:
    if action.phones and seat in action.phones(scene):
        return True
    # A player with no podium marks on the phone, even in a game that keeps marks off the others' phones.
    if action.phones and not (action.intent in _MARKS and seat in scene.company.podiumless):
        return False
    if action.group not in _OF_SEATS or seat not in action.seats(scene):
        return False
    # Players mark themselves on a phone only where they could on a podium.
    return action.intent not in _MARKS or bindings.is_on_podium(action)


def _for_seat(action: Action[Any], scene: Scene[Any]) -> Iterator[Offer]:
    for offer in _offers(action, scene):
        # On a podium a claim takes a long hold, so on a phone one tap is not enough either.
        needs_question = action.intent == Intent.CLAIM and not offer.confirm
        yield replace(offer, confirm=_("Are you sure?")) if needs_question else offer


def _for_host(action: Action[Any], scene: Scene[Any]) -> Iterator[Offer]:
    if action.intent == Intent.GO and not action.who:
        return  # The host's phone has the timer's button.
    seats = action.seats(scene)
    if action.host_label:
        # They are listed in seat order, and the first of `who` is the default.
        names = {seat: scene.state.seats[seat].name for seat in seats if seat is not None}
        label = _(action.host_label)
        who = pick(_("Who?"), (names[seat] for seat in sorted(names)), next(iter(names.values()), ""))
        for offer in _offers(action, scene, label) if seats else ():
            yield replace(offer, asks=(who, *offer.asks))
        return
    # The host has several players' buttons side by side, so each says whose it is.
    says_name = isinstance(action.label, str) and "{name}" in action.label
    needs_name = action.who and (action.names_player or action.intent in _MOVES) and not says_name
    for own in (replace(scene, seat=seat) for seat in seats):
        for offer in _offers(action, own):
            yield replace(offer, label=f"{own.name}: {offer.label}") if needs_name else offer


def _offers(action: Action[Any], scene: Scene[Any], host_label: str = "") -> Iterator[Offer]:
    assert action.group
    asks, confirm = tuple(action.asks(scene) if action.asks else ()), words_of(action.confirm, scene)
    intent = Intent.BUZZ if action.intent == Intent.EARLY_BUZZ else action.intent or ""
    for option in action.commands(scene):
        if label := option.label or host_label or words_of(action.label, scene):
            yield Offer(label, option.command, option.asks or asks, action.group, confirm, intent)


def _renames(table: "Table", viewer: Viewer) -> list[Offer]:
    owners = {phone.person for phone in table.phones.paired.values()}
    seated = table.seated().items() if viewer.seat is None or viewer.host else [table.seated_at(viewer.seat)]
    return [
        Offer(
            _("Rename {name}", name=name),
            ("rename", name),
            rename_asks(name, table.people[person], person in owners),
            "names",
        )
        for name, person in seated
    ]


def _history(table: "Table") -> list[Offer]:
    match, found = table.match, []
    if match.can_undo:
        found.append(Offer(_("Undo: {what}", what=match.undoable), ("undo",)))
    if match.can_redo:
        found.append(Offer(_("Redo"), ("redo",)))
    if match.can_restart:
        found.append(Offer(_("Restart the round"), ("restart",)))
    return found


def _bans(table: "Table") -> list[Offer]:
    """The list gives no answers."""
    choices = [
        Choice(question_id, shorten(text, _LONGEST_LABEL, placeholder=" …") or _("From a removed pack"))
        for question_id, text in table.factory.shelf.dealer.bans().items()
    ]
    if not choices:
        return []
    if len(choices) > 1:
        choices.append(Choice("all", _("All of them"), confirm=_("Lift every ban?")))
    which = Ask("choice", _("Which may be asked again?"), choices[0].value, tuple(choices))
    return [Offer(_("Lift a ban"), ("unban",), (which,))]


def _settings(table: "Table") -> list[Offer]:
    chosen = table.preferences
    asks = {
        "volume": number(_("Volume"), 0, 100, chosen.volume, 10),
        "mute": switch(_("Mute"), chosen.mute),
        "language": languages(table.config.languages(), chosen.language),
        "gentle": switch(_("Gentle lights"), chosen.gentle),
        "voice": voices(chosen.voice),
    }
    if table.device.can_open_network:
        asks["lan"] = switch(_("Let phones join"), chosen.lan)
    if table.device.can_make_hotspot:
        asks["hotspot"] = switch(_("Hotspot"), chosen.hotspot)
    found = [Offer(ask.label, (name,), (ask,), "device") for name, ask in asks.items()]
    if table.device.prepare_card:
        card = table.device.card
        question = _("Put Quizring on {card}?", card=card) if card else ""
        found.append(Offer(_("Prepare a Pi's card"), ("prepare-card", card or "-"), (), "device", question))
    return found


def _phones(table: "Table") -> list[Offer]:
    """And last of all, shutting down."""
    phones, here, owners, found = table.phones, table.here(), table.phones.owners, []
    away = _("That phone is not connected, so nobody would be host. Hand over anyway?")
    heirs = tuple(
        Choice(name, name, confirm="" if ticket in phones.connected else away)
        for name, person in here.items()
        if (ticket := owners.get(person)) and not phones.paired[ticket].host
    )
    if heirs:
        to_whom = Ask("choice", _("To whom?"), heirs[0].value, heirs)
        found.append(Offer(_("Hand over the host's role"), ("hand-over",), (to_whom,), "device"))
    if phones.waiting and here:
        whose = pick(_("Whose is it?"), here)
        found.append(Offer(_("Give the waiting phone a seat"), ("approve",), (whose,), "device"))
    if guests := table.door.with_phones():
        who = pick(_("Who?"), guests)
        found.append(Offer(_("Remove a guest"), ("remove-guest",), (who,), "device", _("Are you sure?")))
    if table.memory.door.is_shut:
        found.append(Offer(_("Open the door to new guests"), ("door", "open"), (), "device"))
    elif table.door.is_served:
        found.append(Offer(_("Shut the door to new guests"), ("door", "shut"), (), "device"))
    if phones.paired:
        found.append(Offer(_("Forget phones"), ("forget-phones",), (), "device", _("Are you sure?")))
    return [*found, Offer(_("Shut down"), ("shut-down",), (), "device", _("Are you sure?"))]
