"""Who asks the table for a seat, the host's role or the sight of the code."""

from pi_app.api.view import Record
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import GILT, faded
from pi_app.render.tv.toolkit.stage import Stage

_PHONE = (
    '<rect x="26" y="6" width="48" height="88" rx="9" fill="#0b1440" stroke="#fff" stroke-width="4"/>'
    + icons.line("M41 40C41 29 60 29 60 40 60 47 50 47 50 55M50 65V66", "#ffcc48", 5)
)


def draw(stage: Stage, request: Record) -> None:
    box = BODY.inset(200, 40)
    stage.panel(box, radius=28, edge=faded(stage.look.accent, 0.9), edge_width=3)
    stage.art(Box.around(box.cx, box.y + 140, 200), _PHONE)
    stage.text(request["text"], box.band(260, 200).inset(48, 0), 72, GILT, lines=3)
    stage.text(request["detail"], box.band(470, 100).inset(48, 0), 38, face="regular", lines=2)
