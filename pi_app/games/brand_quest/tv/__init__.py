"""The Brand Quest on the TV."""

from pi_app.api.view import View
from pi_app.api.words import N_
from pi_app.games.brand_quest.tv import agencies, desk, die, quiz, track
from pi_app.games.brand_quest.tv.beat import Beat, beat_of
from pi_app.games.brand_quest.tv.look import LOOK, PLUM
from pi_app.render.tv.screens import invitation
from pi_app.render.tv.theme import Theme
from pi_app.render.tv.toolkit import confetti
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import WHITE
from pi_app.render.tv.toolkit.stage import Stage

_GAP = 24
_SHORT_ROW = 150
_TALLY_W = 216
_PAYMENTS_W = 420
_NEWS_W = 500


def _draw(stage: Stage, view: View) -> None:
    board = view["board"]
    beat = beat_of(stage, board)
    # The roll is seen first, and then what it led to.
    phase = "turn" if beat.wait_ms else view["phase"]
    stage.keeps_suspense = bool(beat.wait_ms)
    dealt = stage.motion.changed("dealt", phase == "quiz", 240)
    if phase == "turn" and board["track"]:
        _on_the_board(stage, view, beat)
        return
    if not board["prices"] or phase in ("quiz", "over"):
        height = _SHORT_ROW if board["prices"] else _SHORT_ROW + 20
    else:
        height = 290
    top = BODY.trimmed(bottom=height + _GAP)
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
    stage.part(agencies.draw, BODY.band(BODY.h - height, height), board, beat)
    if board["track"]:
        track.follow_pieces(stage, board, beat)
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
    elif board["prices"]:
        told, paid = _split(rest, rest.w - _PAYMENTS_W - _GAP)
        stage.part(desk.outcome, told, board, beat)
        stage.part(desk.payments, paid, board, beat)
    else:
        stage.part(desk.outcome, rest, board, beat)
    die.draw(stage, rolled, board, beat, view["gentle"])


def _on_the_board(stage: Stage, view: View, beat: Beat) -> None:
    board, strip = view["board"], BODY.band(BODY.h - _SHORT_ROW + 6, _SHORT_ROW)
    rolled, told, seated = _split(strip, strip.h, _NEWS_W)
    stage.part(desk.latest, told, board, beat)
    die.draw(stage, rolled, board, beat, view["gentle"])
    stage.part(agencies.draw, seated, board, beat)
    track.draw(stage, board, beat)
    if board["die"] is None and invitation.is_open_to_phones(view):
        invited = Box.around(BODY.cx, track.AREA.y + 136, 660, 250)
        stage.panel(invited, PLUM, 22, WHITE, 4)
        invitation.draw_wide(stage, invited.inset(20, 15), view)


def _split(box: Box, *widths: float) -> list[Box]:
    """Columns of these widths, and one of what is left."""
    widths = (*widths, box.w - sum(widths) - len(widths) * _GAP)
    return [Box(box.x + sum(widths[:at]) + at * _GAP, box.y, w, box.h) for at, w in enumerate(widths)]


THEME = Theme(
    LOOK, N_("Buy the four properties of your colour and build on them. The others pay you rent"), draw=_draw
)
