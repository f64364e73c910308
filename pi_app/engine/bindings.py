"""From a game's actions to the buttons. Here `buttons=own` and `buttons=shared` are two tables."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pi_app.api.actions import Action, Intent, Slot, value_of, words_of
from pi_app.api.controls import HOLD_MS, SHORT_HOLD_MS, Control, Kind
from pi_app.api.game import Game
from pi_app.api.roles import ANYBODY, SEAT, choice, naming, place
from pi_app.api.scene import Scene
from pi_app.api.words import _


class Binding(NamedTuple):
    role: str
    gesture: Kind = "tap"
    hold_ms: float = HOLD_MS


_TAP, _HOLD, _DOUBLE = Binding(SEAT), Binding(SEAT, "hold", SHORT_HOLD_MS), Binding(SEAT, "double")

_ON_ANY_TABLE: dict[Intent | None, Sequence[Binding]] = {
    Intent.GO: [Binding("timer")],
    Intent.RIGHT: [Binding("right")],
    Intent.WRONG: [Binding("wrong")],
    Intent.BANK: [Binding("bank")],
    Intent.BUZZ: [Binding(SEAT, "press")],
    Intent.ME: [_TAP],
    Intent.CLAIM: [Binding(SEAT, "hold")],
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


def controls(game: Game[Any], scene: Scene[Any], plan: Sequence[int | None]) -> list[Control]:
    """Where two want one gesture of one button, the earlier has it."""
    found: list[Control] = list(game.legacy_controls(scene))
    for action in sorted(game.actions, key=lambda action: action.intent != Intent.SHOW):
        if (action.intent or action.slot is not None) and action.when(scene):
            for seat in action.seats(scene):
                found += _controls(action, replace(scene, seat=seat), seat is None or plan[seat] is not None)
    if not scene.company.own:
        return found
    # The timer steps back while the players have a move of their own to make.
    moves = {c.command for c in found if c.role in (SEAT, ANYBODY) and c.label and c.gesture != "press"}
    return [
        replace(c, is_aside=True) if c.role == "timer" and moves and c.command not in moves else c
        for c in found
    ]


def is_on_podium(action: Action[Any], scene: Scene[Any]) -> bool:
    """Whether the players can do this themselves, and need nobody with the pad."""
    return bool(_on_podiums(action, scene, 0))


def lesson(game: Game[Any], scene: Scene[Any]) -> list[Control]:
    """The presses that a guest with a podium of their own must know."""
    found: list[Control] = list(game.legacy_lesson(scene))
    for action in game.actions:
        bindings = _OWN.get(action.intent) or _ON_ANY_TABLE.get(action.intent) or [_TAP]
        if label := words_of(action.lesson, scene):
            found.append(Control(bindings[0].role, label, (), bindings[0].gesture))
    undo = Control(ANYBODY, _("Any two of us: undo"), (), "together")
    return [*found, undo][: max(len(found), _LESSON_PRESSES)] if found else []


def _controls(action: Action[Any], scene: Scene[Any], has_podium: bool) -> Iterator[Control]:
    if not has_podium and action.intent in (Intent.BUZZ, Intent.ME, Intent.CLAIM, Intent.VOTE):
        return
    label, is_aside = words_of(action.label, scene), value_of(action.is_aside, scene)
    for number, option in enumerate(action.commands(scene)):
        at = number if option.at is None else option.at
        bindings = [*_on_podiums(action, scene, at), *_ON_ANY_TABLE.get(action.intent, ())]
        if action.intent in (Intent.CHOOSE, Intent.VOTE):
            bindings.append(Binding(choice(at) if action.intent == Intent.CHOOSE else naming(at)))
        for role, gesture, hold_ms in bindings:
            yield Control(
                ANYBODY if role == SEAT and scene.seat is None else role,
                label or option.label,
                () if action.dialog else option.command,
                gesture,
                hold_ms,
                scene.seat,
                action.dialog and partial(action.dialog, scene),
                words_of(action.confirm, scene),
                is_aside=is_aside or (action.intent == Intent.SHOW and gesture == "hold"),
                is_race=action.intent == Intent.BUZZ and bool(label),
            )


def _on_podiums(action: Action[Any], scene: Scene[Any], at: int) -> Sequence[Binding]:
    if scene.company.own:
        return _OWN.get(action.intent, ())
    slot = value_of(action.slot, scene)
    slots = _SHARED.get(action.intent, ()) if slot is None else [slot]
    return [Binding(place(s + at) if isinstance(s, int) else s) for s in slots if s != "none"]
