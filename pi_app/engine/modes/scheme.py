"""The one way to choose: a podium's tap moves on, its hold goes back, and the timer picks."""

from pi_app.api.words import _
from pi_app.engine.controls import SHORT_HOLD_MS, Control
from pi_app.engine.roles import ANYBODY, small

MOVES_BY_KEY = {
    "left": "previous",
    "previous": "previous",
    "right": "next",
    "next": "next",
    "pick": "pick",
    "back": "back",
}


def controls(word: str, back: str = "") -> list[Control]:
    """Each command is `word` and a move. A handset's third button is the timer, so it picks."""
    back = back or _("Back")
    return [
        Control(small(0), _("Previous"), (word, "previous")),
        Control(ANYBODY, _("Next"), (word, "next")),
        Control(small(1), _("Next"), (word, "next")),
        Control("timer", _("Pick"), (word, "pick")),
        Control(ANYBODY, back, (word, "back"), "hold", SHORT_HOLD_MS),
        Control(small(3), back, (word, "back")),
    ]


def timer_alone(word: str) -> list[Control]:
    return [Control("timer", _("Next"), (word, "round")), Control("timer", _("Pick"), (word, "pick"), "hold")]
