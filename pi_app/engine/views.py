"""What a screen is sent. Each view is built up from what its viewer may see; nothing is deleted from it."""

from pi_app.api.controls import PUBLIC, Viewer
from pi_app.api.view import Record, View
from pi_app.api.words import _, currency
from pi_app.engine.input.gestures import TOGETHER_MS
from pi_app.engine.match import common
from pi_app.engine.match.codec import plain
from pi_app.engine.offers import offers
from pi_app.engine.seating import PAD
from pi_app.engine.table import Table

_RECENT_MS = 60_000


def view(table: Table, now_ms: float, viewer: Viewer = PUBLIC) -> View:
    match, you = table.match, _you(table, viewer)
    viewer = Viewer(viewer.host, viewer.seat)
    held = table.presses.before_hold if you else None
    scene = held or table.referee.scene()
    seating, plan = table.room.seating, table.room.seating.plan(match)
    lit = table.stack.top.lamps()
    shown: View = {
        "game": match.game.id,
        "title": match.game.title,
        "colour": match.game.colour,
        "phase": scene.state.phase,
        "round": scene.state.round,
        "clock": scene.clock and scene.clock.view(now_ms),
        "asleep": False,
        "menu": None,
        "menu_page": None,
        "prompt": _("Somebody is holding the timer") if held else table.stack.top.prompt(viewer),
        "controls": _hints(table),
        "notice": table.outbox.notice,
        "board": match.game.board(scene, viewer),
        "address": table.address,
        "pairing": None,
        "home": None,
        "choosing": None,
        "seating": [
            {"name": name, "podium": plan[seat] + 1, "child": seat in scene.company.children}
            for seat, name in enumerate(match.names)
        ],
        "kit": {
            "own": match.is_own,
            "podiums": seating.podiums,
            "pad": list(seating.pad),
            "handsets": [seating.handsets.get(podium) for podium in _with_handsets(table)],
            "in_use": seating.in_use,
        },
        "lamps": [podium in lit and podium in seating.handsets for podium in _with_handsets(table)],
        "gesture": _gesture(table, now_ms),
        "buzzed_ms": round(since_ms) if (since_ms := now_ms - table.referee.ended_ms) < _RECENT_MS else None,
        "league": _league(table, viewer),
        "language": table.preferences.language,
        "currency": currency(),
        "gentle": table.preferences.gentle,
    }
    for mode in table.stack.modes:
        shown |= mode.view(viewer)
    if you:
        found = offers(table.room, viewer) + (table.stack.on_phone.offers() if viewer.host else [])
        shown |= {"you": you, "step": table.referee.step, "offers": [] if held else plain(found)}
    if viewer.host:
        tap = None if held else table.play.timer_tap()
        shown["timer"] = tap and {"label": tap.label, "command": tap.command, "confirm": tap.confirm}
        shown["knock"] = table.pairing.is_asked_for
    return shown


def _you(table: Table, viewer: Viewer) -> Record | None:
    """None for a phone that has no part in the match. At home its owner may yet join."""
    if table.room.memory.lobby and viewer.person:
        names = {person: name for name, person in table.room.here()}
        return {"host": viewer.host, "name": names.get(viewer.person)}
    if viewer.seat is not None:
        return {"host": viewer.host, "name": table.room.casting.names(table.match)[viewer.seat]}
    return {"host": True, "name": None} if viewer.host else None


def setup_view(table: Table) -> list[Record]:
    """Each game with its options, for a host's phone to set one up."""
    factory, games = table.evening.factory, []
    for game in factory.games.values():
        match = table.evening.matches.get(game.id)
        values = {**factory.defaults.get(game.id, {}), **(match.options_now if match else {})}
        asks = common.options(game, factory.shelf)
        games.append(
            {
                "id": game.id,
                "title": game.title,
                "colour": game.colour,
                "seats": [game.seats[0], game.seats[-1]],
                "unfinished": bool(match and not match.is_over and not match.is_untouched),
                "players": (match or table.match).names,
                "options": {
                    k: plain(ask) | {"default": values.get(k, ask.default)} for k, ask in asks.items()
                },
            }
        )
    return games


def _league(table: Table, viewer: Viewer) -> Record | None:
    """Between matches, and for a paired phone at any time."""
    is_wanted = table.room.memory.lobby or table.match.is_over or viewer != PUBLIC
    return table.room.league.summary(table.now_ms, table.preferences.language) if is_wanted else None


def _with_handsets(table: Table) -> range:
    return range(max(table.room.seating.handsets, default=-1) + 1)


def _gesture(table: Table, now_ms: float) -> Record | None:
    if not (filling := table.presses.filling()):
        return None
    return {
        "buttons": filling.buttons,
        "kind": filling.control.gesture,
        "label": _(filling.control.label) if filling.control.label else "",
        "is_further": filling.is_further,
        "elapsed_ms": round(now_ms - filling.since_ms),
        "span_ms": round(filling.span_ms),
    }


def _hints(table: Table) -> list[Record]:
    """Only for the parts that this table has."""
    match, seating, restart_ms = table.match, table.room.seating, table.room.habits.restart_hold_ms
    hints: dict[tuple[str, str], Record] = {}
    for button, control in table.controls():
        if not (control.label and seating.has(button)):
            continue
        hold_ms = (
            TOGETHER_MS
            if control.gesture == "together"
            else restart_ms
            if button == "timer"
            else control.hold_ms
        )
        hint = hints.setdefault(
            (control.label, control.gesture),
            {
                "buttons": [],
                "hold": control.hold,
                "label": control.label,
                "gesture": "tap" if control.gesture == "press" else control.gesture,
                "hold_ms": round(hold_ms) if control.hold else 0,
                "action": control.command[0] if control.command else "choose",
                "players": [],
                "leads": False,
            },
        )
        hint["buttons"].append(button)
        hint["leads"] |= not (control.is_aside or (match.is_own and button in PAD))
        if control.seat is not None and match.names[control.seat] not in hint["players"]:
            hint["players"].append(match.names[control.seat])
    return list(hints.values())
