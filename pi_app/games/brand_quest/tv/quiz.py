"""A question with an answer for each podium: Client Blockage's quiz, or a Chance card."""

from math import ceil

from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.games.brand_quest.rules.quiz import QUESTIONS
from pi_app.games.brand_quest.tv import look
from pi_app.games.brand_quest.tv.look import ALARM, GREY, MIST, ORANGE, PLUM, glossy, sheet
from pi_app.render.tv.blocks import media, question
from pi_app.render.tv.screens import buttons
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import INK, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_SIDE = 400
_GAIN = (8, 124, 62)


def draw(stage: Stage, box: Box, board: Record) -> None:
    quiz = board["quiz"]
    turned = stage.motion.changed("card", (quiz["question"], len(quiz["marks"])), 260)
    sheet(stage, box)
    side = Box(box.x, box.y, _SIDE, box.h).inset(8)
    if quiz["card"]:
        _chance(stage, side, quiz["card"])
    else:
        _blockage(stage, side, quiz, board["news"])
    inner = box.trimmed(_SIDE + 20, 14, 24, 20)
    if not quiz["question"]:
        stage.text(_("Ask a question of your own"), inner, 60, GREY, lines=3)
        return
    inner, options = media.beside(stage, inner, quiz["question"], 0.34), quiz["question"]["options"]
    if not options:
        _aloud(stage, inner, quiz["question"])
        return
    rows = ceil(len(options) / 2)
    grid = inner.band(inner.h - rows * inner.h * 0.25, rows * inner.h * 0.25)
    cells = [cell for row in grid.rows(rows, 12) for cell in row.columns(2, 12)]
    text, above = quiz["question"]["text"], inner.trimmed(12, 0, 12, grid.h + 10)
    beside = cells[0].trimmed(86, 0, 12)
    if not (question.fits(text, above) and all(question.fits(option, beside) for option in options)):
        text, above, cells = question.with_options(quiz["question"], "1234"), inner, []
    with stage.layer(x=40 * (1 - turned), alpha=turned):
        stage.text(text, above, 60, INK, lines=9)
    for number, (option, cell) in enumerate(zip(options, cells, strict=False), 1):
        stage.panel(cell, MIST, 16)
        key = Box(cell.x + 14, cell.cy - 28, 56, 56)
        stage.panel(key, PLUM, 12)
        if stage.handset:
            buttons.draw(stage, buttons.choice(stage, number), key.inset(4))
        else:
            stage.text(str(number), key, 38)
        with stage.layer(alpha=turned):
            stage.text(option, cell.trimmed(86, 0, 12), 38, INK, "left", lines=3)


def _aloud(stage: Stage, box: Box, asked: Record) -> None:
    stage.text(asked["text"], box.trimmed(12, 0, 12, 110), 60, INK, lines=8)
    if asked["answer"]:
        bar = box.band(box.h - 96, 96)
        stage.panel(bar, PLUM, 16)
        stage.text(asked["answer"], bar.inset(24, 2), 52, lines=2)


def _chance(stage: Stage, box: Box, card: Record) -> None:
    stage.panel(box, look.LOOK.lit, 16)
    inner = box.inset(14)
    stage.text(_("Chance"), inner.band(0, inner.h * 0.3), 72)
    stakes = ((icons.RIGHT_GREEN, card["bonus"], _GAIN), (icons.WRONG, card["penalty"], ALARM))
    for (icon, text, colour), row in zip(stakes, inner.trimmed(top=inner.h * 0.32).rows(2, 12), strict=True):
        stage.panel(row, look.PAPER, 14)
        stage.art(Box(row.x + 14, row.cy - 28, 56, 56), icon)
        stage.text(text, row.trimmed(84, 2, 10, 2), 38, colour, "left", lines=3)


def _blockage(stage: Stage, box: Box, quiz: Record, news: list[str]) -> None:
    stage.panel(box, glossy(ORANGE), 16)
    inner = box.inset(16, 12)
    head = inner.band(0, inner.h * 0.22)
    stage.art(Box(head.x, head.cy - 42, 84, 84), look.BARRIER)
    stage.text(_("Client Blockage"), head.trimmed(left=98), 44, align="left", lines=2)
    for at, slot in enumerate(inner.band(head.h + 8, 76).columns(QUESTIONS, 18, 76)):
        if at < len(quiz["marks"]):
            stage.panel(slot.inset(-2), WHITE, 40 if quiz["marks"][at] else 18)
            stage.art(slot, icons.RIGHT_GREEN if quiz["marks"][at] else icons.WRONG)
        else:
            is_now = at == len(quiz["marks"])
            stage.panel(slot, WHITE if is_now else faded(PLUM, 0.3), slot.w)
            stage.text(str(at + 1), slot, 38, PLUM if is_now else WHITE)
    foot = box.trimmed(10, head.h + 116, 10, 10)
    stage.panel(foot, look.PAPER, 12)
    if news and quiz["marks"]:
        stage.text(
            _("Question {number}", number=len(quiz["marks"])), foot.band(8, 36), 28, GREY, face="regular"
        )
        stage.text(news[-1], foot.trimmed(10, 42, 10, 6), 38, PLUM, lines=6)
    else:
        stage.text(_("Two right out of three"), foot.inset(14, 6), 38, PLUM, lines=3)
