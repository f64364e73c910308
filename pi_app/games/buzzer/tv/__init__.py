"""The buzzer game on the TV."""

from pi_app.api.view import Record, View
from pi_app.api.words import _, figure
from pi_app.games.buzzer.tv.look import BUTTON, LOOK
from pi_app.render.tv.screens import question
from pi_app.render.tv.show import Show
from pi_app.render.tv.toolkit import confetti, icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.motion import overshoot
from pi_app.render.tv.toolkit.palette import (
    BLACK,
    GILT,
    GOLD,
    INK,
    RED,
    SILVER,
    WHITE,
    Gradient,
    blend,
    faded,
)
from pi_app.render.tv.toolkit.stage import Stage

_TOP, _DESKS = BODY.band(0, 380), BODY.band(404, 280)


def _draw(stage: Stage, view: View) -> None:
    board, players = view["board"], view["board"]["players"]
    if board["question"]:
        question.draw(stage, _TOP, board["question"])
    else:
        _headline(stage, view)
    for player, desk in zip(players, _DESKS.columns(len(players), 14, 400), strict=True):
        stage.part(_desk, desk, player, board)
    if view["phase"] == "over" and not view["gentle"]:
        confetti.draw(stage)


def _headline(stage: Stage, view: View) -> None:
    board, last, share = view["board"], view["board"]["last"], stage.motion.arrival(260, curve=overshoot)
    if board["winner"]:
        words, picture = _("{name} wins", name=board["winner"]), icons.GOLD_STAR
    elif board["answering"] or view["phase"] == "open":
        words, picture = board["answering"] or _("Buzz!"), BUTTON
    elif last and last["scorer"]:
        words, picture = _("A point to {name}", name=last["scorer"]), icons.RIGHT_GREEN
    else:
        words, picture = _("No point") if last else _("Fingers ready"), BUTTON
    answer = last and last["answer"]
    row = _TOP.trimmed(bottom=110 if answer else 0)
    w = min(row.w - 260, stage.measure(words, 128))
    with stage.layer(y=30 * (1 - share)):
        stage.art(Box(row.cx - w / 2 - 130, row.cy - 110, 220, 220), picture)
        stage.text(
            words,
            Box(row.cx - w / 2 + 130, row.y, w, row.h),
            128,
            GILT if board["winner"] else SILVER,
            lines=2,
        )
    if answer:
        bar = Box.around(row.cx, row.bottom + 40, min(row.w, stage.measure(answer, 44) + 120), 80)
        stage.panel(bar, GILT, 40)
        stage.text(answer, bar.inset(28, 2), 44, INK, lines=2)


def _desk(stage: Stage, box: Box, player: Record, board: Record) -> None:
    colour, seat = tuple(player["colour"]), player["seat"]
    stage.places[player["name"]] = box
    lit = stage.motion.follow(("first", seat), player["name"] in (board["answering"], board["winner"]), 90)
    with stage.layer(alpha=0.45 if player["out"] else 1):
        if lit < 1:
            stage.panel(box, radius=22, edge=faded(colour, 0.9), edge_width=3)
        with stage.layer(alpha=lit):
            fill: Gradient = (blend(colour, BLACK, 0.15), blend(colour, BLACK, 0.5))
            stage.halo(box, faded(colour, 0.95), 26)
            stage.panel(box, fill, 22, WHITE, 4)
        stage.text(player["name"], box.band(8, 80).inset(10, 0), 44, lines=2)
        stage.text(stage.number(seat), Box(box.x + 10, box.y + 126, 40, 40), 28, LOOK.soft)
        with stage.layer(y=-24 * (1 - stage.motion.changed(("points", seat), player["points"], 300))):
            stage.text(str(player["points"]), box.band(88, 116).inset(50, 0), 104, GILT)
        track = box.band(208, 12).inset(18, 0)
        stage.panel(track, faded(BLACK, 0.5), 6)
        if player["points"]:
            stage.panel(
                track.trimmed(right=track.w * max(0, 1 - player["points"] / board["target"])), GOLD, 6
            )
    foot = box.band(228, 44).inset(8, 0)
    if player["margin_ms"] is not None:
        stage.text(_("+{number} ms", number=figure(player["margin_ms"])), foot, 38, SILVER)
    elif player["out"] or player["early"]:
        stage.text(_("Out for now") if player["out"] else _("Too early"), foot, 32, blend(RED, WHITE, 0.3))


def _caption(view: View) -> str:
    return _("First to {number}", number=view["board"]["target"])


def _goal(view: View) -> str:
    return _("A right answer is a point. After a wrong one the others may try")


SHOW = Show(LOOK, _draw, _caption, _goal)
