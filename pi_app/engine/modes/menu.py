"""The menu. `pages` walks through it, and `menu_pages` says what is on it."""

from functools import partial
from math import inf

from pi_app.api.controls import Command, Control, Viewer
from pi_app.api.leds import VIOLET, LedPattern, dimmed
from pi_app.api.roles import choice
from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.engine.modes import menu_pages
from pi_app.engine.modes.mode import Act, Mode
from pi_app.engine.modes.pages import Walk
from pi_app.engine.room import Room

CLOSE_MS = 20_000

_ROWS = 7
_KEYS = {"menu": "close", "left": "back", "right": "pick"}


class Menu(Mode):
    yields_to_moves = True
    leads_to_menu = heeds_buzzer = False

    def __init__(self, room: Room, act: Act) -> None:
        self._room, self._act = room, act
        self.actions = {"menu": self._move}
        room.referee.stop_clock()
        room.pairing.close()
        self.walk = Walk(partial(menu_pages.root, room))
        room.outbox.play("menu")
        room.outbox.spoken.append(self.walk.item.label)

    def controls(self) -> list[Control]:
        moves = {"previous": _("Previous"), "next": _("Next"), "pick": _("Pick"), "back": _("Back")}
        return [
            Control("timer", _("Next"), ("menu", "round")),
            Control("timer", _("Pick"), ("menu", "pick"), "hold"),
            *(Control(choice(at), label, ("menu", move)) for at, (move, label) in enumerate(moves.items())),
        ]

    def prompt(self, viewer: Viewer) -> str:
        return _("Type on the keyboard, then pick") if self.walk.page.typed else _("Choose, then pick")

    def glow(self, now_ms: float) -> tuple[LedPattern, float]:
        """A game's own colour all round; otherwise a bright arc that says how far down the page we are."""
        walk, arcs = self.walk, min(8, len(self.walk.page.items))
        if walk.item.colour != VIOLET:
            return LedPattern(colours=(walk.item.colour,)), inf
        levels = (1 if arc == walk.at % arcs else 0.3 for arc in range(arcs))
        return LedPattern(colours=tuple(dimmed(VIOLET, level) for level in levels)), inf

    def view(self, viewer: Viewer) -> View:
        walk, items = self.walk, self.walk.page.items
        first = max(0, min(walk.at - _ROWS // 2, len(items) - _ROWS))
        rows = [
            {"label": i.label, "detail": i.detail, "colour": i.colour} for i in items[first : first + _ROWS]
        ]
        page = {
            "title": walk.page.title,
            "note": walk.page.note,
            "items": rows,
            "at": walk.at - first,
            "above": first,
            "below": len(items) - first - len(rows),
            "takes_text": bool(walk.page.typed),
            "text": walk.text,
        }
        return {"menu": walk.item.id, "menu_page": page}

    def key(self, key: str) -> Command:
        return ("menu", _KEYS.get(key, key)) if key != "home" else ()

    def type(self, text: str) -> None:
        self.walk.type(text)

    def next_ms(self) -> float:
        return self._room.input_ms + CLOSE_MS

    def _move(self, what: str) -> None:
        walk, room, cue = self.walk, self._room, None
        room.input_ms = room.now_ms
        if what == "rub-out":
            walk.rub_out()
            return
        if what == "close" or (what == "back" and walk.is_at_root):
            self.is_over, cue = True, "back"
        elif what == "back":
            walk.back()
            cue = "back"
        elif what == "pick":
            self._pick()
            cue = "pick"
        elif what == "round":
            walk.go_to(self._next_for_timer())
        else:
            walk.go_to(walk.at + (1 if what == "next" else -1))
        room.outbox.play(cue or walk.item.cue)
        if not self.is_over:
            room.outbox.spoken.append(walk.item.label)

    def _next_for_timer(self) -> int:
        """The timer keeps to the games and `new-match`, unless it is the only way to the rest."""
        walk, room = self.walk, self._room
        if not walk.is_at_root or not room.seating.podiums:
            return walk.at + 1
        ids = [item.id for item in walk.page.items]
        reach = list(range(ids.index("new-match") + 1))
        if "pair" in ids and room.pairing.is_asked_for:
            reach.append(ids.index("pair"))
        return next((at for at in reach if at > walk.at), 0)

    def _pick(self) -> None:
        item = self.walk.item
        if item.page:
            self.walk.enter(item.page)
            return
        if item.confirm:
            self.walk.enter(partial(menu_pages.asking_first, item))
            return
        if item.command:
            self._act(item.command)
        if item.stays:
            self.walk.go_home()
        else:
            self.is_over = True
