"""Chooses the ring's glow: a press that is being made, or else the top mode's."""

from math import inf

from pi_app.api.leds import BLACK, GOLD, VIOLET, WHITE, LedPattern, dimmed
from pi_app.engine.table import Table

_ACK_MS = 150
ACK = (150, 190, 255)
_ACK = LedPattern(colours=(ACK,))


def glow(table: Table, now_ms: float) -> tuple[LedPattern, float]:
    """The glow, and when it must be chosen again even if nothing else happens."""
    presses = table.presses
    if now_ms < presses.timer_down_ms + _ACK_MS:
        return _ACK, presses.timer_down_ms + _ACK_MS
    if filling := presses.filling():
        is_undo = filling.control.gesture == "together"
        colours = (dimmed(WHITE, 0.3), VIOLET) if filling.is_further else (BLACK, GOLD if is_undo else WHITE)
        return LedPattern("fill", colours, since_ms=filling.since_ms, span_ms=filling.span_ms), inf
    return table.stack.top.glow(now_ms)
