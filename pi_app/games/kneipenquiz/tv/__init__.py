"""Kneipenquiz on the TV."""

from pi_app.api.view import Record, View
from pi_app.api.words import N_, _
from pi_app.games.kneipenquiz.tv import card, evening, glass, race, tiles
from pi_app.games.kneipenquiz.tv.look import CREAM, LOOK
from pi_app.render.tv.screens import invitation
from pi_app.render.tv.theme import Theme
from pi_app.render.tv.toolkit import confetti
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.stage import Stage

_TOP, _FOOT = BODY.band(0, 456), BODY.band(474, 210)
_LEFT, _RIGHT = _TOP.trimmed(right=948), _TOP.trimmed(left=816)
_ROUNDS = BODY.band(BODY.h - 136, 136)


def _draw(stage: Stage, view: View) -> None:
    if view["phase"] == "over":
        _over(stage, view)
    elif view["phase"] == "marking":
        _marking(stage, view)
    elif view["board"]["picking"] and view["clock"]["state"] == "running":
        _picking(stage, view)
    elif any(line["text"] for line in view["board"]["card"]):
        _reading(stage, view)
    elif view["board"]["has_race"]:
        _racing(stage, view)
    else:
        _timing(stage, view)


def _timing(stage: Stage, view: View) -> None:
    """The tiles are on the table, so the clock is the show."""
    board, top = view["board"], BODY.trimmed(bottom=_ROUNDS.h + 28)
    stage.part(glass.draw, top.trimmed(left=30, right=600), view["clock"])
    side = top.trimmed(left=1200)
    if _invites(view):
        invitation.draw(stage, side.band(30, 340), view)
    else:
        evening.tally(stage, side.trimmed(bottom=132), board)
    evening.family(stage, side.band(side.h - 112, 112), board["family"])
    stage.part(evening.rounds, _ROUNDS, view)


def _racing(stage: Stage, view: View) -> None:
    board = view["board"]
    stage.part(glass.draw, _LEFT.trimmed(bottom=124), view["clock"])
    evening.family(stage, _LEFT.band(_LEFT.h - 104, 104), board["family"])
    track = _RIGHT
    if _invites(view):
        invitation.draw(stage, track.trimmed(left=track.w - 300, top=60), view)
        track = track.trimmed(right=320)
    stage.part(race.draw, track, board)
    if board["tiles"]:
        tiles.draw(stage, _FOOT.columns(tiles.QUESTIONS, 20), view)
    else:
        stage.part(evening.rounds, _ROUNDS, view)


def _reading(stage: Stage, view: View) -> None:
    side = BODY.trimmed(left=1270)
    stage.part(card.questions, BODY.trimmed(right=side.w + 28), view)
    stage.part(glass.draw, side.band(0, 230), view["clock"])
    _standing(stage, side.trimmed(top=254), view["board"])


def _picking(stage: Stage, view: View) -> None:
    board, side = view["board"], _TOP.trimmed(left=1270)
    stage.part(card.picking, _TOP.trimmed(right=side.w + 28), board["card"][board["picking"] - 1])
    stage.part(glass.draw, side.band(40, 230), view["clock"])
    evening.family(stage, side.band(side.h - 112, 112), board["family"])
    tiles.draw(stage, _FOOT.columns(tiles.QUESTIONS, 20), view)


def _marking(stage: Stage, view: View) -> None:
    board = view["board"]
    line = board["card"][len(board["marks"]) % tiles.QUESTIONS]
    if len(board["marks"]) < tiles.QUESTIONS and card.has_words(line):
        line = line | {"options": []} if board["has_choices"] else line
        stage.part(card.marking, _TOP.trimmed(right=708), line)
        _standing(stage, _TOP.trimmed(left=1044), board)
    elif board["has_race"]:
        stage.part(race.draw, _TOP, board)
    else:
        stage.text(_("Pens down!"), _LEFT.shifted(100, 0), 128, CREAM, face="serif", lines=2)
        evening.tally(stage, _TOP.trimmed(left=1044), board)
    tiles.draw(stage, _FOOT.columns(tiles.QUESTIONS, 20), view)


def _over(stage: Stage, view: View) -> None:
    board, top = view["board"], BODY.trimmed(bottom=_ROUNDS.h + 28)
    if board["has_race"] or board["has_marks"]:
        stage.part(evening.result, Box(top.x, top.y, 760, top.h), board["result"], has_owl=board["has_race"])
        stage.part(race.story if board["has_race"] else evening.tally, top.trimmed(left=800), board)
    else:
        stage.part(evening.result, top, None, has_owl=True)
    stage.part(evening.rounds, _ROUNDS, view)
    if board["result"] == "won" and not view["gentle"]:
        confetti.draw(stage)


def _standing(stage: Stage, box: Box, board: Record) -> None:
    stage.part(race.draw if board["has_race"] else evening.tally, box, board)


def _invites(view: View) -> bool:
    return view["round"] == 1 and view["clock"]["state"] == "ready" and invitation.is_open_to_phones(view)


THEME = Theme(
    LOOK,
    N_("Together you are the owl. A right answer moves you 1, and its tile moves you or a rival"),
    draw=_draw,
)
