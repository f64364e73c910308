"""The code that joins the hotspot, with its name and password for typing."""

from pi_app.api.words import _
from pi_app.render.tv.screens import invitation
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT
from pi_app.render.tv.toolkit.stage import Stage


def draw(stage: Stage, box: Box, name: str, password: str) -> None:
    """Neither name nor password has a letter that the code would have to escape."""
    invitation.code(stage, Box.around(box.cx, box.cy - 8, 440), f"WIFI:T:WPA;S:{name};P:{password};;")
    foot = box.band(box.h - 112, 92).inset(24, 0)
    stage.text(name, foot.band(-8, 64), 52, GILT)
    words = _("Password: {password}", password=password)
    stage.text(words, foot.band(56, 40), 32, stage.look.soft, face="regular")
