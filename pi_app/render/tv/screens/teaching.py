"""Teaching a device: its buttons in a row, with the one to press now lit."""

from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import SILVER, WHITE, css, faded
from pi_app.render.tv.toolkit.stage import Stage

_TAUGHT = icons.RIGHT_GREEN
_WANTED = icons.coin("#ffffff", "#b9c4da")


def draw(stage: Stage, view: View) -> None:
    lesson, look = view["teaching"], stage.look
    stage.text(lesson["title"], BODY.band(30, 110), 88, SILVER, face=look.face)
    cards = BODY.band(200, 330).columns(len(lesson["buttons"]), 20, 300)
    waiting = f'<circle cx="50" cy="50" r="44" fill="none" stroke="{css(look.soft)}" stroke-width="4"/>'
    for at, (button, card) in enumerate(zip(lesson["buttons"], cards, strict=True)):
        is_now = at == lesson["at"]
        if is_now:
            stage.halo(card, faded(look.accent, 0.8), 20)
            stage.panel(card, look.lit, edge=WHITE, edge_width=3)
        else:
            stage.panel(card)
        art = _WANTED if is_now else _TAUGHT if at < lesson["at"] else waiting
        stage.art(Box.around(card.cx, card.y + 120, 130), art)
        stage.text(button, card.band(215, 95).inset(20, 0), 32 if len(cards) > 5 else 38, lines=2)
    if len(cards) > 1:
        note = _("Stop when you have no more buttons. Those taught so far are kept")
        stage.text(note, BODY.band(580, 60), 36, look.soft, face="regular")
