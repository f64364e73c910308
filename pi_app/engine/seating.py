"""The seating plan: who sits at which podium, and so which button has each role.

Handset N stands at podium N. Its big button is that podium, and its small ones are `handN.1` to `handN.4`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pi_app.api import roles
from pi_app.api.controls import PODIUMS, Control, Kind
from pi_app.api.dialog import Dialog, Option
from pi_app.api.words import N_, _
from pi_app.engine.match import common
from pi_app.engine.match.match import Match

PAD = ("right", "wrong", "bank", "undo")

_SMALL = {"right": 1, "wrong": 2, "bank": 4}  # the chips' colours
_SMALL_TIMER = ".3"
# A handset has four small buttons for up to eight players.
_NAMING: tuple[Kind, ...] = ("tap", "hold", "double")
_NAMES = {
    "timer": N_("Timer"),
    "right": N_("Right"),
    "wrong": N_("Wrong"),
    "bank": N_("Bank"),
    "undo": N_("Undo"),
    "big": N_("Big button"),
}


class Bound(NamedTuple):
    button: str
    control: Control


def is_podium(button: str) -> bool:
    return button in PODIUMS or button.endswith(".big")


def button_name(button: str) -> str:
    if button in PODIUMS:
        return _("Podium {number}", number=PODIUMS.index(button) + 1)
    if button.startswith("hand"):
        return _("A button of handset {number}", number=button[4])
    return _(_NAMES[button]) if button in _NAMES else _("Answer {number}", number=button)


class Seating:
    def __init__(self, podiums: int, pad: Iterable[str] = PAD) -> None:
        self.handsets: dict[int, str] = {}  # the kind at each podium that has one
        self.in_use = "podium"  # or the kind of handset that was last plugged in or pressed
        self._built_in = {"timer", *PODIUMS[:podiums], *pad}
        self.fit(())

    def fit(self, taught: Iterable[str]) -> None:
        """The buttons that taught devices add to the table's own."""
        self._fitted = self._built_in.union(taught)
        self.wired = max((at for at, podium in enumerate(PODIUMS, 1) if podium in self._fitted), default=0)
        self.pad = tuple(button for button in PAD if button in self._fitted)

    @property
    def podiums(self) -> int:
        return max([self.wired, *(podium + 1 for podium in self.handsets)])

    def has(self, button: str) -> bool:
        """Whether it is on the table. The others can still be played from a keyboard."""
        return button in self._fitted or button.startswith("hand")

    def set_handsets(self, handsets: dict[int, str]) -> None:
        joined = [kind for podium, kind in handsets.items() if podium not in self.handsets]
        self.handsets = handsets
        if joined or self.in_use not in handsets.values():
            self.in_use = next(iter(joined or handsets.values()), "podium")

    def note_press(self, button: str) -> None:
        if button in PODIUMS:
            self.in_use = "podium"
        elif button.startswith("hand"):
            self.in_use = self.handsets.get(int(button[4]) - 1, self.in_use)

    def plan(self, match: Match) -> list[int]:
        """Each seat's podium, from 0. With their own buttons, those for whom there is none share one."""
        seats = len(match.state.seats)
        plan = common.numbers(match.options, "podiums")[:seats]
        if not plan:
            sharing = min(max(0, seats - self.podiums), self.podiums) if match.is_own else 0
            return sorted([*range(seats - sharing), *range(self.podiums - sharing, self.podiums)])
        while len(plan) < seats:
            # A late player is last in the order, so looks for room from the last player on.
            clockwise = [(plan[-1] + step) % len(PODIUMS) for step in range(1, len(PODIUMS) + 1)]
            plan.append(min(clockwise, key=lambda at: (at >= self.podiums, plan.count(at))))
        return plan

    def is_timer(self, button: str, bound: Iterable[Bound]) -> bool:
        """A handset's third button is, unless the small buttons are choices."""
        return button.endswith(_SMALL_TIMER) and not _has_choices(control for _button, control in bound)

    def bind(self, controls: Sequence[Control], plan: Sequence[int], names: Sequence[str]) -> list[Bound]:
        """Where two want one gesture of one button the first has it, but a hold by two players asks which."""
        found: dict[tuple[str, str, float], Bound] = {}
        has_choices = bool(self.handsets) and _has_choices(controls)
        for control in controls:
            if control.role.startswith("naming"):
                control = _as_named(control, plan)
            for button in self._buttons(control, plan, has_choices):
                key = (button, control.gesture, control.hold_ms if control.role.startswith("place") else 0)
                first = found.setdefault(key, Bound(button, control)).control
                if first.role == control.role == roles.SEAT and control.hold and first.seat != control.seat:
                    found[key] = Bound(button, _either(first, control, names))
        return list(found.values())

    def _buttons(self, control: Control, plan: Sequence[int], has_choices: bool) -> list[str]:
        role, _colon, number = control.role.partition(":")
        own = list(range(len(PODIUMS))) if control.seat is None else [plan[control.seat]]
        hands = [f"hand{podium + 1}" for podium in own if podium in self.handsets]
        match role:
            case roles.SEAT | roles.ANYBODY:
                return [*(PODIUMS[podium] for podium in own), *(f"{hand}.big" for hand in hands)]
            case "place":
                return [
                    PODIUMS[int(number)],
                    *[f"hand{int(number) + 1}.big"] * (int(number) in self.handsets),
                ]
            case "choice":
                return [PODIUMS[int(number)], *(f"{hand}.{int(number) + 1}" for hand in hands)]
            case "naming":
                return [f"{hand}.{plan[int(number)] % roles.CHOICES + 1}" for hand in hands]
        return [role, *(f"{hand}.{_SMALL[role]}" for hand in hands if role in _SMALL and not has_choices)]


def _has_choices(controls: Iterable[Control]) -> bool:
    return any(control.role.startswith(("choice", "naming")) for control in controls)


def _as_named(control: Control, plan: Sequence[int]) -> Control:
    """Of the players whose podiums have the same small button, the first is a tap and the second a hold."""
    named = int(control.role.partition(":")[2])
    before = sum(podium % roles.CHOICES == plan[named] % roles.CHOICES for podium in plan[:named])
    return replace(control, gesture=_NAMING[min(before, len(_NAMING) - 1)])


def _either(first: Control, second: Control, names: Sequence[str]) -> Control:
    def fork() -> Dialog:
        branches = [Option(f"{names[c.seat or 0]}: {c.label}", c.command, c.fork) for c in (first, second)]
        return Dialog(_("Which of you?"), branches)

    label = first.label if first.label == second.label else f"{first.label} / {second.label}"
    return replace(first, label=label, command=(), fork=fork)
