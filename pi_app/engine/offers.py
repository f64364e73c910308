"""All that can be done now, as the menu and the phones list it: the game's offers and the table's own."""

from dataclasses import replace

from pi_app.api.controls import Offer, Viewer
from pi_app.api.words import _
from pi_app.engine.match import common
from pi_app.engine.people.person import rename_asks
from pi_app.engine.room import Room


def offers(room: Room, viewer: Viewer) -> list[Offer]:
    if not viewer.host and viewer.seat is None:
        return []
    match = room.match
    renames = [
        Offer(
            _("Rename {name}", name=name),
            ("rename", name),
            rename_asks(name, room.people[person], person in room.pairing.owners),
            "names",
        )
        for seat, (name, person) in enumerate(zip(room.casting.names(match), match.people, strict=False))
        if viewer.host or seat == viewer.seat
    ]
    found = match.game.offers(room.referee.scene(), viewer) + renames
    if not viewer.host:
        return found
    own = room.referee.questions.offers() + room.league.offers() + room.settings.offers()
    return _match_offers(room) + found + own


def option_offers(room: Room) -> list[Offer]:
    match, factory = room.match, room.evening.factory
    now = {**factory.defaults.get(match.game.id, {}), **match.options_now}
    return [
        Offer(ask.label, ("option", key), (replace(ask, default=now.get(key, ask.default)),))
        for key, ask in common.options(match.game, factory.shelf).items()
    ]


def _match_offers(room: Room) -> list[Offer]:
    match, found = room.match, []
    if match.can_undo:
        found.append(Offer(_("Undo: {what}", what=match.undoable), ("undo",)))
    if match.can_redo:
        found.append(Offer(_("Redo"), ("redo",)))
    if match.can_restart:
        found.append(Offer(_("Restart the round"), ("restart",)))
    return found
