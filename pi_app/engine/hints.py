"""What the screens say about the buttons: what each does now, and a hold that is being made."""

from typing import TYPE_CHECKING

from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.engine.input.gestures import TOGETHER_MS
from pi_app.engine.seating import PAD

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def hints(table: "Table") -> list[Record]:
    """One for each label and gesture, and only for the buttons that this table has."""
    match = table.match
    found: dict[tuple[str, str], Record] = {}
    for button, control in table.presses.bound():
        if not (control.label and table.seating.has(button)):
            continue
        hold_ms = (
            control.timer_hold_ms(table.config.restart_hold_ms) if button == "timer" else control.hold_ms
        )
        hint = found.setdefault(
            (control.label, control.gesture),
            {
                "buttons": [],
                "hold": control.hold,
                "label": control.label,
                "gesture": "tap" if control.gesture == "press" else control.gesture,
                "hold_ms": {"together": TOGETHER_MS, "hold": round(hold_ms)}.get(control.gesture, 0),
                "action": control.command[0] if control.command else "choose",
                "players": [],
                "leads": False,
            },
        )
        if button not in hint["buttons"]:
            hint["buttons"].append(button)
        hint["leads"] |= not (control.is_aside or (match.is_own and button in PAD))
        seat = control.named_seat if control.seat is None else control.seat
        if seat is not None and (name := match.state.seats[seat].name) not in hint["players"]:
            hint["players"].append(name)
    return list(found.values())


def gesture(table: "Table", now_ms: float) -> Record | None:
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
