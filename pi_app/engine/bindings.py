"""From a game's actions to the buttons. Here `buttons=own` and `buttons=shared` are two tables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from pi_app.api.actions import Action, Intent, Slot, value_of, words_of
from pi_app.api.game import Game
from pi_app.api.scene import Scene
from pi_app.api.words import _
from pi_app.engine.controls import HOLD_MS, MOST_PODIUMS, SHORT_HOLD_MS, Control, Kind
from pi_app.engine.roles import ANYBODY, CHOICES, SEAT, choice, naming, place, small


class Binding(NamedTuple):
    role: str
    gesture: Kind = "tap"
    hold_ms: float = HOLD_MS


_TAP, _HOLD, _DOUBLE = Binding(SEAT), Binding(SEAT, "hold", SHORT_HOLD_MS), Binding(SEAT, "double")
_PRESS, _LONG_HOLD = Binding(SEAT, "press"), Binding(SEAT, "hold")
_COUNT = Binding(SEAT, "count")

_OFF_PODIUM: dict[Intent | None, str] = {
    Intent.GO: "timer",
    Intent.RIGHT: "right",
    Intent.WRONG: "wrong",
    Intent.BANK: "bank",
}
_ON_ANY_TABLE: dict[Intent | None, Sequence[Binding]] = {
    Intent.BUZZ: [_PRESS],
    Intent.EARLY_BUZZ: [_PRESS],
    Intent.ME: [_TAP],
    Intent.CLAIM: [_LONG_HOLD],
    Intent.STOP: [_LONG_HOLD],
    Intent.PICK: [_COUNT],
    Intent.NAME: [_COUNT],
}
_BY_OPTION: dict[Intent | None, Callable[[int], str]] = {
    Intent.CHOOSE: choice,
    Intent.POINT: place,
    Intent.VOTE: naming,
}
_OWN: dict[Intent | None, Sequence[Binding]] = {
    Intent.MAIN: [_TAP],
    Intent.OTHER: [_HOLD],
    Intent.EXTRA: [_DOUBLE],
    Intent.RIGHT: [_TAP],
    Intent.WRONG: [_HOLD],
    Intent.BANK: [_DOUBLE],
    Intent.SHOW: [_TAP, _HOLD],
}
_SHARED: dict[Intent | None, Sequence[Slot]] = {
    Intent.MAIN: [0],
    Intent.OTHER: [1],
    Intent.EXTRA: [2],
    Intent.RIGHT: [0],
    Intent.WRONG: [1],
    Intent.BANK: [2],
    Intent.SHOW: [0, 1],
    Intent.SKIP: [3],
}
_LESSON_PRESSES = 3


class Bindings:
    """The buttons of a game's actions at one moment."""

    def __init__(self, game: Game[Any], scene: Scene[Any], is_own: bool) -> None:
        self._game, self._scene, self._is_own = game, scene, is_own

    def is_shown(self, action: Action[Any]) -> bool:
        return bool(action.when(self._scene) and action.is_shown(self._scene))

    @cached_property
    def shown(self) -> list[Action[Any]]:
        return list(filter(self.is_shown, self._game.actions))

    @cached_property
    def _can_mark(self) -> bool:
        """Players cannot mark an answer that is hidden, or that they are to pick."""
        return not any(a.intent in (Intent.SHOW, Intent.CHOOSE, Intent.PICK) for a in self.shown)

    def controls(self, plan: Sequence[int | None]) -> list[Control]:
        """Where two want one gesture of one button, the earlier has it."""
        found: list[Control] = []
        for action in self._on_buttons():
            for seat in action.seats(self._scene):
                if seat is None or plan[seat] is not None or not action.names_player:
                    found += self._controls(action, replace(self._scene, seat=seat))
        if not self._is_own:
            return found
        # The timer's hint is small while the players have another move of their own to make.
        hinted = (c for c in found if c.label and not c.is_aside)
        moves = {c.command for c in hinted if c.role in (SEAT, ANYBODY) and c.gesture != "press"}
        return [
            replace(c, is_aside=True) if c.role == "timer" and moves and c.command not in moves else c
            for c in found
        ]

    def awaited(self) -> list[int]:
        """The seats that have a move to make."""
        leading = (action for action in self._on_buttons() if not value_of(action.is_aside, self._scene))
        return sorted({seat for action in leading for seat in action.seats(self._scene) if seat is not None})

    def is_on_podium(self, action: Action[Any]) -> bool:
        """Whether the players can do this themselves, and need nobody with the pad or the timer."""
        return any(binding.role != "timer" for binding in self._on_podiums(action, self._scene, 0))

    def _on_buttons(self) -> Iterator[Action[Any]]:
        return (a for a in self.shown if (a.intent or a.slot is not None) and a.on_buttons(self._scene))

    def _controls(self, action: Action[Any], scene: Scene[Any]) -> Iterator[Control]:
        intent, is_aside = action.intent, value_of(action.is_aside, scene)
        # A press that is too early or too late is noted, but has no hint.
        is_unhinted = intent == Intent.EARLY_BUZZ or (intent == Intent.BUZZ and is_aside)
        label, confirm = words_of(action.label, scene), words_of(action.confirm, scene)
        is_ones_own = not self._is_own and len(action.seats(self._scene)) == 1
        elsewhere = [Binding(_OFF_PODIUM[intent])] if intent in _OFF_PODIUM else []
        for number, option in enumerate(action.commands(scene)):
            at = number if option.at is None else option.at
            for role, gesture, hold_ms in (*self._on_podiums(action, scene, at), *elsewhere):
                yield Control(
                    ANYBODY if role == SEAT and scene.seat is None else role,
                    "" if is_unhinted else label or option.label,
                    () if action.dialog else option.command,
                    gesture,
                    hold_ms,
                    None if role.startswith("place") else scene.seat,
                    action.dialog and partial(action.dialog, scene),
                    confirm,
                    is_aside=is_aside or (intent == Intent.SHOW and gesture == "hold"),
                    is_race=intent == Intent.BUZZ or gesture == "count",
                    taps=at + 1 if gesture == "count" else 0,
                    named_seat=scene.seat if is_ones_own else None,
                )

    def _on_podiums(self, action: Action[Any], scene: Scene[Any], at: int) -> Sequence[Binding]:
        intent, slot = action.intent, None if self._is_own else value_of(action.slot, scene)
        if slot == "none" or (intent in (Intent.RIGHT, Intent.WRONG) and not self._can_mark):
            return []
        if slot is not None:
            return [_in_slot(slot, at)]
        if intent == Intent.PICK and at < CHOICES:
            return [_COUNT, Binding(small(at))]
        if intent == Intent.NAME:
            return [_COUNT, Binding(naming(at))]
        if intent in _BY_OPTION:
            return [Binding(_BY_OPTION[intent](at))] if intent == Intent.VOTE or at < MOST_PODIUMS else []
        if intent in _ON_ANY_TABLE:
            return _ON_ANY_TABLE[intent]
        return _OWN.get(intent, ()) if self._is_own else [_in_slot(s, at) for s in _SHARED.get(intent, ())]


def lesson(game: Game[Any], scene: Scene[Any]) -> list[Control]:
    """The presses that a guest with a podium of their own must know."""
    found = []
    for action in game.actions:
        if label := words_of(action.lesson, scene):
            usual = Binding("timer") if action.intent == Intent.GO else _TAP
            binding = (_OWN.get(action.intent) or _ON_ANY_TABLE.get(action.intent) or [usual])[0]
            found.append(Control(binding.role, label, (), binding.gesture))
    undo = Control(ANYBODY, _("Any two of us: undo"), (), "together")
    return [*found, undo] if 0 < len(found) < _LESSON_PRESSES else found


def _in_slot(slot: Slot, at: int) -> Binding:
    return Binding(place(slot + at) if isinstance(slot, int) else slot)
