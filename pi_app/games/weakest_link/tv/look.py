"""Weakest Link's set, and the pieces that its screens share."""

from pi_app.api.view import Record
from pi_app.api.words import _, cash
from pi_app.render.tv.toolkit import backdrops, icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT, SILVER, Look, faded
from pi_app.render.tv.toolkit.stage import Align, Stage

_ACCENT = (40, 150, 255)
_LINK = '<rect x="{x}" y="35" width="54" height="30" rx="15" fill="none" stroke="{colour}" stroke-width="9"/>'

LOOK = Look(
    accent=_ACCENT,
    soft=(164, 192, 240),
    plate=((26, 44, 104), (10, 18, 56)),
    lit=((44, 146, 255), (8, 70, 204)),
    backdrop=backdrops.studio(_ACCENT),
    emblem='<g transform="rotate(-40 50 50)">'
    + _LINK.format(x=4, colour="#2896ff")
    + _LINK.format(x=42, colour="#eaf2ff")
    + "</g>",
)


EMBER = (255, 130, 56)

# A link that has snapped.
TOKEN = icons.coin(
    "#ff9a4a",
    "#cf3c12",
    icons.line("M45 35 51 29C64 17 83 36 71 49L65 55M55 65 49 71C36 83 17 64 29 51L35 45", width=9),
)


def tokens(stage: Stage, box: Box, count: int, align: Align = "centre") -> None:
    """Side by side while there is room, and otherwise one with the number."""
    step = box.h + 4
    is_counted = count * step > box.w + 4
    w = step + stage.measure(f"×{count}", 28) if is_counted else count * step - 4
    x = {"left": box.x, "centre": box.cx - w / 2, "right": box.right - w}[align]
    for at in range(1 if is_counted else count):
        stage.art(Box(x + at * step, box.y, box.h, box.h), TOKEN)
    if is_counted:
        stage.text(f"×{count}", Box(x + step, box.y, w - step, box.h), 28, align="left")


def banked_label(board: Record) -> str:
    return _("Banked ×3") if board["is_treble"] else _("Banked")


def money(stage: Stage, box: Box, key: str, label: str, amount: int, is_gold: bool = False) -> None:
    """A plate whose sum counts up."""
    stage.panel(box, edge=faded(GILT[1], 0.8) if is_gold else None)
    shown, colour = cash(stage.motion.follow(key, amount, 500)), GILT if is_gold else SILVER
    inner = box.inset(22, 8)
    if box.h < 110:
        covered = stage.text(label, inner.trimmed(right=inner.w * 0.45), 28, LOOK.soft, "left", "regular")
        stage.text(shown, inner.trimmed(left=covered.w + 10), 44 if box.h > 60 else 38, colour, "right")
    else:
        stage.text(label.upper(), inner.band(inner.h * 0.1, 40), 28, LOOK.soft)
        stage.text(shown, inner.trimmed(top=inner.h * 0.1 + 34), 88 if box.h > 160 else 60, colour)
