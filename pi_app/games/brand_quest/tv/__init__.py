"""The Brand Quest on the TV."""

from pi_app.api.view import Record, View
from pi_app.api.words import N_
from pi_app.games.brand_quest.tv import agencies, desk, die, quiz, track
from pi_app.games.brand_quest.tv.beat import Beat, beat_of
from pi_app.games.brand_quest.tv.look import LOOK
from pi_app.render.tv.screens import invitation
from pi_app.render.tv.theme import Theme
from pi_app.render.tv.toolkit import confetti
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.stage import Stage

_GAP = 24
_SHORT_ROW, _NAMES_ROW = 150, 88
_TALLY_W = 216
_PAYMENTS_W = 420


def _draw(stage: Stage, view: View) -> None:
    board = view["board"]
    beat, floor = beat_of(stage, board), track.inside(tuple(board["track"])) if board["track"] else BODY
    # The roll is seen first, and then what it led to.
    phase = "turn" if beat.wait_ms else view["phase"]
    stage.keeps_suspense = bool(beat.wait_ms)
    if phase == "quiz" and board["quiz"]["card"]:
        height = _NAMES_ROW  # The card has the board to itself.
    elif not board["prices"] or phase in ("quiz", "over"):
        height = _SHORT_ROW if board["prices"] else _SHORT_ROW + 20
    else:
        height = 244 if board["track"] else 290
    top = floor.trimmed(bottom=height + _GAP - 4 * bool(board["track"]))
    dealt = stage.motion.changed("dealt", phase == "quiz", 240)
    if phase == "over":
        story = top.trimmed(left=top.w - (680 if board["prices"] else 380))
        if board["prices"]:
            stage.part(desk.story, story, board)
        else:
            stage.part(die.tally, story, board, beat)
        stage.part(desk.winner, top.trimmed(right=story.w + _GAP), board)
    elif phase == "debt":
        desk.debt(stage, top, board)
    elif phase == "quiz":
        with stage.layer(y=60 * (1 - dealt)):
            quiz.draw(stage, top, board)
    else:
        _turn(stage, top, view, beat)
    stage.part(agencies.draw, floor.band(floor.h - height, height), board, beat)
    if board["track"]:
        track.draw(stage, board, beat)
    if phase == "over" and not view["gentle"]:
        confetti.draw(stage)


def _turn(stage: Stage, top: Box, view: View, beat: Beat) -> None:
    board = view["board"]
    rolled, rest = _split(top, min(440, top.h + 20) if board["prices"] else 760)
    stage.part(die.corner, rest.trimmed(left=rest.w - _TALLY_W).band(0, 150), board, beat)
    rest = rest.trimmed(right=_TALLY_W + _GAP)
    if board["die"] is None and invitation.is_open_to_phones(view):
        stage.panel(rest, radius=22)
        if board["prices"]:
            invitation.draw_wide(stage, Box.around(rest.cx, rest.cy, 620, 220), view)
        else:
            invitation.draw(stage, Box.around(rest.cx, rest.cy + 10, min(rest.w - 40, 500), 340), view)
    elif board["track"]:
        stage.part(_on_the_board, rest, board, beat)
    elif board["prices"]:
        told, paid = _split(rest, rest.w - _PAYMENTS_W - _GAP)
        stage.part(desk.outcome, told, board, beat)
        stage.part(desk.payments, paid, board, beat)
    else:
        stage.part(desk.outcome, rest, board, beat)
    die.draw(stage, rolled, board, beat, view["gentle"])


def _on_the_board(stage: Stage, box: Box, board: Record, beat: Beat) -> None:
    told, deed = _split(box, box.w - 330 - _GAP)
    desk.outcome(stage, told if not beat.wait_ms and desk.deed(stage, deed, board) else box, board, beat)


def _split(box: Box, *widths: float) -> list[Box]:
    """Columns of these widths, and one of what is left."""
    widths = (*widths, box.w - sum(widths) - len(widths) * _GAP)
    return [Box(box.x + sum(widths[:at]) + at * _GAP, box.y, w, box.h) for at, w in enumerate(widths)]


THEME = Theme(
    LOOK, N_("Buy the four properties of your colour and build on them. The others pay you rent"), draw=_draw
)
