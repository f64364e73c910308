"""Which key is which button, in the window and in the terminal."""

from pi_app.engine.controls import PODIUMS

BUTTONS = {
    " ": "timer",
    **{str(number): podium for number, podium in enumerate(PODIUMS, 1)},
    "r": "right",
    "w": "wrong",
    "b": "bank",
    "u": "undo",
}
MENU = "m"
HOME = "g"
