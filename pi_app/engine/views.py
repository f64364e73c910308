"""What a screen is sent: a part that everybody shares, and for a paired phone a part of its own.

Each part is built up from what its viewer may see; nothing is deleted from it.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from pi_app.api.actions import Intent
from pi_app.api.blocks import Screen
from pi_app.api.view import Record, View
from pi_app.api.viewer import Viewer
from pi_app.api.words import _, currency
from pi_app.engine import media
from pi_app.engine.hints import gesture, hints
from pi_app.engine.match.codec import plain
from pi_app.engine.offers import offers

if TYPE_CHECKING:
    from pi_app.engine.table import Table

_RECENT_MS = 60_000


class Views:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._kept: dict[Viewer, View] = {}  # the seats' own parts, in a game with `seat_screen`

    def forget(self, seat: int | None) -> None:
        """Something has changed for that seat alone, or with None for anybody."""
        self._kept = {v: view for v, view in self._kept.items() if v.seat != seat} if seat is not None else {}

    def shared(self, now_ms: float) -> View:
        table, match, scene = self._table, self._table.match, self._table.scene()
        seating, device, lit = table.seating, table.device, table.lamps()
        with_handsets = range(max(seating.handsets, default=-1) + 1)
        clock = match.game.shown_clock(match.clock)
        since_ms = now_ms - table.progress.ended_ms
        view: View = {
            "game": match.game.id,
            "title": match.game.title,
            "colour": match.game.colour,
            "phase": match.state.phase,
            "round": match.state.round,
            "clock": clock and clock.view(now_ms),
            "asleep": False,
            "menu": None,
            "menu_page": None,
            "pairing": None,
            "home": None,
            "choosing": None,
            "controls": hints(table),
            "notice": table.outbox.notice,
            "address": device.address,
            "has_screen": device.has_screen,
            "can_open_network": device.can_open_network and not table.preferences.lan,
            "seating": [
                {
                    "name": name,
                    "podium": None if at is None else at + 1,
                    "child": seat in scene.company.children,
                }
                for seat, (name, at) in enumerate(zip(match.names, seating.plan(match), strict=True))
            ],
            "kit": {
                "own": match.is_own,
                "podiums": seating.podiums,
                "pad": list(seating.pad),
                "handsets": [seating.handsets.get(podium) for podium in with_handsets],
                "in_use": seating.in_use,
            },
            "lamps": [podium in lit and podium in seating.handsets for podium in with_handsets],
            "gesture": gesture(table, now_ms),
            "buzzed_ms": round(since_ms) if since_ms < _RECENT_MS else None,
            "league": self._league() if table.memory.lobby or match.is_over else None,
            "language": table.preferences.language,
            "currency": currency(),
            "gentle": table.preferences.gentle,
        }
        view |= self._fields(match.game.screen(scene), scene.viewer)
        if device.named_address:
            view["named_address"] = device.named_address
        if device.hotspot:
            view["hotspot"] = {"name": device.hotspot["name"]}
        for mode in table.modes.open:
            view |= mode.view()
        return view

    def own(self, viewer: Viewer) -> View:
        """Empty for a phone that is not paired."""
        if viewer in self._kept:
            return self._kept[viewer]
        view = self._own(viewer)
        if self._table.match.game.seat_screen and viewer.seat is not None and not viewer.host:
            self._kept[viewer] = view
        return view

    def whole(self, shared: View, viewer: Viewer) -> View:
        if not (own := self.own(viewer)):
            return shared
        board = shared["board"] | own.get("board", {})
        if me := board.pop("me", None):
            board["players"] = [row | me if row["name"] == me["name"] else row for row in board["players"]]
        return shared | own | {"board": board, "step": self._table.step}

    def _own(self, viewer: Viewer) -> View:
        table, game = self._table, self._table.match.game
        you = self._you(viewer)
        if not you or not (viewer.host or viewer.seat is not None):
            return self._unseated(viewer, you) if viewer.person else {}
        guest = self._guest(viewer)
        viewer, held = Viewer(viewer.host, viewer.seat), table.presses.before_hold
        scene = replace(held or table.scene(), viewer=viewer, seat=viewer.seat)
        is_partial = viewer.seat is not None and not (viewer.host or held)
        screen = (game.seat_screen if game.seat_screen and is_partial else game.screen)(scene)
        found = offers(table, viewer) + (table.modes.on_phone.offers() if viewer.host else [])
        view: View = self._fields(screen, viewer) | {
            "you": you,
            "offers": plain(found),
            "league": self._league(),
        }
        view |= table.room_view() | guest
        if any(action.intent == Intent.BUZZ for action in game.actions):
            view["race"] = table.progress.race_step
        if viewer.host:
            tap = None if held else table.play.timer_tap()
            view["timer"] = tap and {"label": tap.label, "command": tap.command, "confirm": tap.confirm}
            view["knock"] = table.phones.is_asked_for
            view["request"] = table.door.requests.describe()
        if held:
            view |= {"phase": held.state.phase, "round": held.state.round, "offers": []}
            view |= {"clock": held.clock and held.clock.view(0), "prompt": _("Somebody is holding the timer")}
        return view

    def _unseated(self, viewer: Viewer, you: Record | None) -> View:
        """It has no secrets, so the shared part serves for the game."""
        view = self._table.room_view() | self._guest(viewer)
        if you:
            view |= {"you": you, "offers": [], "league": self._league()}
            if prompt := self._table.modes.top.prompt(viewer):
                view["prompt"] = prompt
        return view

    def _guest(self, viewer: Viewer) -> View:
        """Whose phone it is, while they have no seat or are at home."""
        table = self._table
        if not viewer.person or (viewer.seat is not None and not table.memory.lobby):
            return {}
        is_waiting = viewer.person in table.memory.door.waiting
        return {"guest": {"name": table.people[viewer.person].name, "is_waiting": is_waiting}}

    def _fields(self, screen: Screen, viewer: Viewer) -> View:
        prompt = self._table.modes.top.prompt(viewer) or screen.prompt
        blocks = plain(screen.blocks)
        board = screen.board
        if "media" not in board and media.dealt(self._table):
            board = board | {"media": next(media.shown_in([blocks, board]), None)}
        return {"prompt": prompt, "heading": screen.heading, "blocks": blocks, "board": board}

    def _you(self, viewer: Viewer) -> Record | None:
        """At home a phone's owner may yet join, so it is known even without a seat."""
        table = self._table
        if table.memory.lobby and viewer.person:
            names = {person: name for name, person in table.here().items()}
            return {"host": viewer.host, "name": names.get(viewer.person)}
        if viewer.seat is not None:
            return {"host": viewer.host, "name": table.seated_at(viewer.seat)[0]}
        return {"host": True, "name": None} if viewer.host else None

    def _league(self) -> Record | None:
        return self._table.league.summary(self._table.now_ms, self._table.preferences.language)
