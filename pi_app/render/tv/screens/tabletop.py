"""The on-screen table: the ring and every button, to the right of the scoreboard."""

from collections.abc import Sequence

from pi_app.api.words import _
from pi_app.engine.controls import PODIUMS
from pi_app.render.link import keymap
from pi_app.render.link.link import Showing
from pi_app.render.tv.screens import leds
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import WIDTH, Box
from pi_app.render.tv.toolkit.palette import INK, SILVER, WHITE, Colour, faded
from pi_app.render.tv.toolkit.stage import Stage

FULL_WIDTH = WIDTH + 480

_TOP = Box(WIDTH - 24, 36, 468, 1008)
_INNER = _TOP.inset(26)
_RING = Box.around(_TOP.cx, _TOP.y + 234, 416)
_GREY = (170, 178, 198)
_KEYS = {button: key.upper() for key, button in keymap.BUTTONS.items()}
_HOUSING = '<circle cx="50" cy="50" r="49" fill="#07080d" stroke="#434a60" stroke-width=".7"/>'
_DOME = (
    icons.fall("dome", "#ffffff", "#9aa6c4")
    + '<circle cx="50" cy="50" r="49" fill="#59627e"/><circle cx="50" cy="50" r="46" fill="url(#dome)"/>'
)


def places(showing: Showing) -> dict[str, Box]:
    """Where each button is. There is a podium for every seat, wired or not."""
    count = max(4, showing.podiums, *(seat["podium"] or 0 for seat in showing.view["seating"]))
    rows = _INNER.band(478, 140).rows(1 if count == 4 else 2, 10, 110)
    podiums = [cell for row in rows for cell in row.columns(4, 12)]
    pad = (Box.around(cell.cx, cell.cy, 88) for cell in _INNER.band(646, 88).columns(4, 12))
    return {
        "timer": _RING.inset(84),
        **dict(zip(PODIUMS[:count], podiums, strict=False)),
        **dict(zip(icons.PAD, pad, strict=True)),
        "menu": _INNER.band(800, 64),
    }


def draw(stage: Stage, showing: Showing, lights: Sequence[Colour]) -> None:
    stage.panel(_TOP, ((38, 42, 58), (18, 20, 30)), 32, faded(WHITE, 0.2))
    stage.art(_RING, _HOUSING)
    leds.draw(stage, _RING.inset(2), lights, 76)
    stage.text(_("Podiums"), _INNER.band(436, 36), 28, _GREY, face="regular")
    for button, box in places(showing).items():
        is_down = button in showing.down
        with stage.layer(y=5 * is_down, alpha=0.6 if is_down else 1):
            _button(stage, button, box)
    note = _("No wired buttons: click, or use the keys") if showing.mock else _("Click, or use the keys")
    stage.text(note, _INNER.band(_INNER.h - 76, 76), 28, _GREY, face="regular", lines=2)


def _button(stage: Stage, button: str, box: Box) -> None:
    if button == "timer":
        stage.art(box, _DOME)
        stage.text(_("Timer"), box.inset(24).shifted(0, -16), 52, INK)
        stage.text(_("Space"), box.inset(40).shifted(0, 38), 28, INK, face="regular")
    elif button in icons.PAD:
        stage.art(box, icons.PAD[button])
        stage.text(_KEYS[button], box.band(box.h + 6, 36), 28, _GREY)
    elif button == "menu":
        stage.panel(box, ((76, 84, 112), (48, 54, 76)), 32, faded(WHITE, 0.3))
        stage.text(f"{_('Menu')} ({keymap.MENU.upper()})", box, 32)
    else:
        stage.panel(box, SILVER, 16)
        stage.text(_KEYS[button], box, 44, INK)
