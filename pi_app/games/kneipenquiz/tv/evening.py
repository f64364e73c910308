"""How the evening stands: the five rounds, the count of right answers, whose turn it is, and the result."""

from pi_app.api.view import Record, View
from pi_app.api.words import _, ngettext
from pi_app.games.kneipenquiz.tv.look import AMBER, CREAM, LOOK, OWL, slate
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_HEART = '<path d="M50 88C-14 46 22-6 50 30C78-6 114 46 50 88Z" fill="#ff7a5c"/>'
_SPOTLIT_OWL = (
    icons.light(50, 52, 50, 48, AMBER, 0.55) + f'<g transform="translate(10 10) scale(.8)">{OWL}</g>'
)
_CROWN = (
    icons.fall("crown", "#fff0b0", "#f4a81c", 0, 20)
    + '<path d="M39 20 36 6 44 12 50 2 56 12 64 6 61 20Z" fill="url(#crown)"/>'
)


def rounds(stage: Stage, box: Box, view: View) -> None:
    board = view["board"]
    for at, mat in enumerate(box.columns(board["rounds"], 20)):
        is_now = at + 1 == view["round"] and view["phase"] != "over"
        marks = board["closed"][at] if at < len(board["closed"]) else None
        if is_now:
            stage.halo(mat, faded(AMBER, 0.8), 22)
            stage.panel(mat, LOOK.lit, 22, WHITE, 3)
        else:
            stage.panel(mat, radius=22)
        label = _("Round {number}", number=at + 1)
        is_closed = at < len(board["closed"])
        stage.text(
            label,
            mat.inset(12).trimmed(bottom=48 * is_closed),
            38,
            WHITE if is_now else LOOK.soft,
            face="serif",
        )
        foot = mat.band(mat.h - 64, 44).inset(16, 0)
        for mark, place in zip(marks or (), foot.columns(len(marks or ()), 8, 44), strict=True):
            stage.art(place, icons.RIGHT_GREEN if mark else icons.WRONG)
        if is_closed and not marks:
            stage.text(_("played"), foot, 28, LOOK.soft, face="regular")


def family(stage: Stage, box: Box, name: str) -> None:
    stage.panel(box, edge=faded(AMBER, 0.7))
    stage.art(Box(box.x + 22, box.cy - 28, 56, 56), _HEART)
    words = Box(box.x + 96, box.cy - 42, box.w - 112, 86)
    stage.text(_("Family & Friends"), words.band(0, 36), 28, LOOK.soft, "left", "regular")
    stage.text(name, words.trimmed(top=34), 44, CREAM, "left", "serif")


def tally(stage: Stage, box: Box, board: Record) -> None:
    """The owl, and beside it the count if anybody is keeping one."""
    if not board["has_marks"]:
        stage.art(Box.around(box.cx, box.cy, min(box.w, box.h)), _SPOTLIT_OWL)
        return
    slate(stage, box)
    inner = Box.around(box.cx, box.cy, min(box.w - 48, 700), min(box.h - 40, 320))
    side = min(inner.h, inner.w * 0.46)
    stage.art(Box(inner.x, inner.cy - side / 2, side, side), _SPOTLIT_OWL)
    count = inner.trimmed(left=side)
    stage.text(
        str(board["right"]), count.trimmed(bottom=80), 200 if count.h > 300 else 104, GILT, face="serif"
    )
    words = ngettext("right answer", "right answers", board["right"])
    stage.text(words, count.band(count.h - 96, 80), 38, CREAM, face="serif", lines=2)


def result(stage: Stage, box: Box, outcome: str | None, has_owl: bool) -> None:
    words = {"won": _("The owl wins!"), "lost": _("The owl is beaten")}.get(outcome or "", _("Last orders!"))
    if has_owl:
        side = box.h - 110
        stage.art(Box(box.cx - side / 2, box.y, side, side), _SPOTLIT_OWL + _CROWN * (outcome == "won"))
        box = box.trimmed(top=side - 10)
    stage.text(words, box, 88, GILT if outcome == "won" else CREAM, face="serif", lines=2)
