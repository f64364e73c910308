"""A short question: a column for each podium, with its tap above and its hold below."""

from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.render.tv.screens import buttons
from pi_app.render.tv.toolkit import dial
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import GILT, INK, SILVER, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage


def advice(view: View) -> str:
    if view["choosing"]["takes_text"]:
        return _("Press the button under your choice, or type on a keyboard")
    return _("Press the button under your choice")


def draw(stage: Stage, view: View) -> None:
    asked = view["choosing"]
    columns, choices = asked["columns"], asked["choices"]
    head = BODY.band(0, 96)
    if view["clock"] and view["clock"]["state"] == "running":
        dial.digits(stage, head.trimmed(left=head.w - 200), dial.remaining_ms(stage, view["clock"]), 72)
    stage.text(asked["title"], head.inset(220, 0), 60, SILVER, face=stage.look.face)
    floor = BODY.trimmed(top=116)
    if asked["text"]:
        field = Box.around(
            BODY.cx, floor.y + 40, max(500, min(BODY.w, stage.measure(asked["text"], 60) + 80)), 88
        )
        stage.panel(field, SILVER, 16)
        stage.text(asked["text"].strip(), field.inset(24, 0), 60, INK)
        floor = floor.trimmed(top=108)
    rows = floor.rows(1 + (len(choices) > columns), 20, 340)
    cells = [cell for row in rows for cell in row.columns(min(columns, len(choices)), 20, 520)]
    share = stage.motion.changed("asked", (asked["title"], choices), 160)
    for at, (label, cell) in enumerate(zip(choices, cells, strict=False)):
        is_hold, is_chosen = at >= columns, at == asked["at"]
        if is_chosen:
            stage.halo(cell, faded(stage.look.accent, 0.9), 22)
        stage.panel(cell, stage.look.lit if is_chosen else None, 24, WHITE if is_chosen else None)
        with stage.layer(alpha=share):
            stage.text(
                label, cell.trimmed(18, 10, 18, 84), 60 if max(map(len, choices)) < 10 else 44, lines=3
            )
        how = buttons.words("hold" if is_hold else "tap")
        key = Box(cell.cx - (stage.measure(how, 38) + 72) / 2, cell.bottom - 78, 58, 58)
        buttons.draw(stage, buttons.choice(stage, at % columns + 1), key)
        words = Box(key.right + 14, key.y, cell.right - key.right - 20, key.h)
        stage.text(how, words, 38, GILT if is_hold else stage.look.soft, "left")
