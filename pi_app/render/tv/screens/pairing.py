"""The way in for phones: the address and the code, or the four colours of a phone that is being paired."""

from math import cos, sin, tau

from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.render.tv.screens import hotspot, invitation
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import GILT, GOLD, Colour, css, faded
from pi_app.render.tv.toolkit.stage import Stage

_PHONE = (
    '<rect x="39" y="31" width="22" height="38" rx="4" fill="none" stroke="#dfe9ff" stroke-width="2"/>'
    + icons.line("M47 64H53", "#dfe9ff", 2)
)


def draw(stage: Stage, view: View) -> None:
    address, pattern = view["address"] or "", view["pairing"]["pattern"]
    network = view.get("hotspot")
    labels = [_("Join this Wi-Fi")] * bool(network) + [_("Open this address")]
    labels.append(_("Compare the colours") if pattern else _("The code"))
    *_joining, left, right = boxes = BODY.columns(len(labels), 48, 760)
    for box, label in zip(boxes, labels, strict=True):
        is_now = bool(pattern) == (box is right)
        stage.panel(box, radius=28, edge=faded(stage.look.accent, 0.9) if is_now else None, edge_width=3)
        stage.text(label, box.band(24, 64).inset(24, 0), 44, face=stage.look.face)
    if network:
        hotspot.draw(stage, boxes[0], network["name"], network["password"])
    if address:
        invitation.code(stage, Box.around(left.cx, left.cy - 8, 440), invitation.link(view))
    foot = left.band(left.h - 112, 92).inset(24, 0)
    if named := view.get("named_address"):
        other = _("or {address}", address=invitation.in_words(named))
        stage.text(other, foot.band(56, 40), 32, stage.look.soft, face="regular")
        foot = foot.band(-8, 64)
    stage.text(invitation.in_words(address), foot, 52, GILT, lines=2)
    if not pattern:
        stage.text(view.get("join_code") or "", right.band(right.h / 2 - 120, 200).inset(24, 0), 160, GILT)
        warning = view.get("hotspot_warning", "")
        stage.text(warning, right.band(right.h - 112, 92).inset(24, 0), 32, GOLD, lines=2)
        return
    ring = Box.around(right.cx, right.cy - 8, 440)
    stage.art(ring, _quarters([stage.look.plate[0]] * 4) + _PHONE)
    with stage.layer(alpha=stage.motion.changed("pattern", pattern)):
        stage.art(ring, _quarters(pattern))
    words = _("A phone is waiting")
    stage.text(words, right.band(right.h - 112, 92).inset(24, 0), 38, stage.look.soft, face="regular")


def _quarters(colours: list[Colour]) -> str:
    """Clockwise from the top, as on the ring."""

    def point(turns: float) -> str:
        return f"{50 + 40 * sin(tau * turns):.2f} {50 - 40 * cos(tau * turns):.2f}"

    arcs = [f"M{point(at / 4 + 0.036)}A40 40 0 0 1 {point(at / 4 + 0.214)}" for at in range(4)]
    return "".join(
        icons.line(arc, "#5f6f9f", 14) + icons.line(arc, css(colour), 13)
        for arc, colour in zip(arcs, colours, strict=True)
    )
