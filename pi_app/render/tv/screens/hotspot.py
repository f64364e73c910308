"""The code that joins the hotspot, with its name and password for typing."""

from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.render.tv.screens import invitation
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT, GOLD
from pi_app.render.tv.toolkit.stage import Stage


def advice() -> str:
    return _("Stay connected, and turn mobile data off")


def draw_wide(stage: Stage, box: Box, network: Record, warning: str) -> None:
    invitation.code(stage, Box(box.x, box.cy - 110, 220, 220), _link(network["name"], network["password"]))
    words = box.trimmed(left=244)
    stage.text(_("First join this Wi-Fi"), words.band(0, 36), 28, stage.look.soft, "left", "regular")
    stage.text(network["name"], words.band(36, 44), 32, GILT, "left")
    stage.text(network["password"], words.band(78, 36), 28, align="left", face="regular")
    stage.text(advice(), words.band(116, 72), 28, align="left", face="regular", lines=2)
    stage.text(warning, words.band(188, 72), 28, GOLD, "left", lines=2)


def _link(name: str, password: str) -> str:
    """Neither has a letter that the code would have to escape."""
    return f"WIFI:T:WPA;S:{name};P:{password};;"


def draw(stage: Stage, box: Box, name: str, password: str) -> None:
    invitation.code(stage, Box.around(box.cx, box.cy + 10, 400), _link(name, password))
    stage.text(advice(), box.band(84, 66).inset(16, 0), 28, face="regular", lines=2)
    foot = box.band(box.h - 112, 92).inset(24, 0)
    stage.text(name, foot.band(-8, 64), 52, GILT)
    words = _("Password: {password}", password=password)
    stage.text(words, foot.band(56, 40), 32, stage.look.soft, face="regular")
