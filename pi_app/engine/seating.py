"""The seating plan: who sits at which podium, and so which button has each role.

Handset N stands at podium N. Its big button is that podium, and its small ones are `handN.1` to `handN.4`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pi_app.api.dialog import Dialog, Option
from pi_app.api.words import N_, _
from pi_app.engine import roles
from pi_app.engine.controls import MOST_PODIUMS, PODIUMS, Control, Kind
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
        self.is_wiring_assumed = False  # nobody has configured or pressed a wired button
        self._built_in = {"timer", *PODIUMS[:podiums], *pad}
        self.fit(())

    def fit(self, taught: Iterable[str]) -> None:
        """The buttons that taught devices add to the table's own."""
        self._taught = tuple(taught)
        self._fitted = {"timer", *self._taught, *(() if self.has_only_handsets else self._built_in)}
        self.wired = max((at for at, podium in enumerate(PODIUMS, 1) if podium in self._fitted), default=0)
        self.pad = tuple(button for button in PAD if button in self._fitted)

    @property
    def has_only_handsets(self) -> bool:
        return self.is_wiring_assumed and bool(self.handsets)

    def assume_wiring(self, is_assumed: bool) -> None:
        self.is_wiring_assumed = is_assumed
        self.fit(self._taught)

    @property
    def podiums(self) -> int:
        return max([self.wired, *(podium + 1 for podium in self.handsets)])

    def has(self, button: str) -> bool:
        """Whether it is on the table. The others can still be played from a keyboard."""
        return button in self._fitted or button.startswith("hand")

    def set_handsets(self, handsets: dict[int, str]) -> None:
        joined = [kind for podium, kind in handsets.items() if podium not in self.handsets]
        self.handsets = handsets
        self.fit(self._taught)
        if joined or self.in_use not in handsets.values():
            self.in_use = next(iter(joined or handsets.values()), "podium")

    def note_press(self, button: str) -> None:
        if button in PODIUMS:
            self.in_use = "podium"
        elif button.startswith("hand"):
            self.in_use = self.handsets.get(int(button[4]) - 1, self.in_use)

    def plan(self, match: Match) -> list[int | None]:
        """Each seat's podium, from 0, or None. With their own buttons, two may share one."""
        seats = len(match.state.seats)
        plan = common.podiums(match.options)[:seats]
        if not plan:
            placed = min(seats, MOST_PODIUMS)
            sharing = min(max(0, placed - self.podiums), self.podiums) if match.is_own else 0
            plan += sorted([*range(placed - sharing), *range(self.podiums - sharing, self.podiums)])
        while len(plan) < min(seats, MOST_PODIUMS) and (last := plan[-1]) is not None:
            # A late player is last in the order, so looks for room from the last player on.
            clockwise = [(last + step) % MOST_PODIUMS for step in range(1, MOST_PODIUMS + 1)]
            plan.append(min(clockwise, key=lambda at: (at >= self.podiums, plan.count(at))))
        return plan + [None] * (seats - len(plan))

    def podiums_of(self, match: Match, seats: Sequence[int]) -> list[int]:
        plan = self.plan(match) if seats else []
        return [podium for seat in seats if (podium := plan[seat]) is not None]

    def is_timer(self, button: str, bound: Iterable[Bound]) -> bool:
        """A handset's third button is, unless the small buttons are choices."""
        return button.endswith(_SMALL_TIMER) and not _has_choices(control for _button, control in bound)

    def bind(
        self, controls: Sequence[Control], plan: Sequence[int | None], names: Sequence[str]
    ) -> list[Bound]:
        """Where two want one gesture of one button the first has it, but a hold by two players asks which."""
        found: dict[tuple[str, str, float], Bound] = {}
        has_choices = bool(self.handsets) and _has_choices(controls)
        for control in controls:
            if control.role.startswith("naming"):
                control = _as_named(control, plan)
            for button in self._buttons(control, plan, has_choices):
                length = control.hold_ms if control.role.startswith("place") else control.taps
                key = (button, control.gesture, length)
                first = found.setdefault(key, Bound(button, control)).control
                if first.role == control.role == roles.SEAT and control.hold and first.seat != control.seat:
                    found[key] = Bound(button, _either(first, control, names))
        # A podium that is marking an answer is not also its partner's buzzer.
        busy = {
            button
            for button, control in found.values()
            if control.gesture != "press" and control.seat is not None and not control.is_aside
        }
        return [
            bound
            for bound in found.values()
            if bound.control.gesture != "press" or not is_podium(bound.button) or bound.button not in busy
        ]

    def _buttons(self, control: Control, plan: Sequence[int | None], has_choices: bool) -> list[str]:
        role, _colon, number = control.role.partition(":")
        own = [at for at in range(MOST_PODIUMS) if control.seat is None or at == plan[control.seat]]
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
            case "small":
                return [f"{hand}.{int(number) + 1}" for hand in hands]
            case "naming":
                return [f"{hand}.{_small_button(plan, int(number)) + 1}" for hand in hands]
        return [role, *(f"{hand}.{_SMALL[role]}" for hand in hands if role in _SMALL and not has_choices)]


def _has_choices(controls: Iterable[Control]) -> bool:
    return any(control.role.startswith(("choice", "small", "naming")) for control in controls)


def _small_button(plan: Sequence[int | None], seat: int) -> int:
    podium = plan[seat]
    return (seat if podium is None else podium) % roles.CHOICES


def _as_named(control: Control, plan: Sequence[int | None]) -> Control:
    """Of the players whose podiums have the same small button, the first is a tap and the second a hold."""
    named = int(control.role.partition(":")[2])
    before = sum(_small_button(plan, seat) == _small_button(plan, named) for seat in range(named))
    return replace(control, gesture=_NAMING[min(before, len(_NAMING) - 1)])


def _either(first: Control, second: Control, names: Sequence[str]) -> Control:
    def dialog() -> Dialog:
        branches = [Option(f"{names[c.seat or 0]}: {c.label}", c.command, c.dialog) for c in (first, second)]
        return Dialog(_("Which of you?"), branches)

    label = first.label if first.label == second.label else f"{first.label} / {second.label}"
    return replace(first, label=label, command=(), dialog=dialog)
