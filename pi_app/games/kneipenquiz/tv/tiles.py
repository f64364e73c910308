"""The round's five tiles. They slide when swapped, and turn over when their question is marked."""

from math import cos, pi

from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.games.kneipenquiz.tv.look import AMBER, CREAM, LOOK, OAK, STOUT, figure
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.motion import ease_both
from pi_app.render.tv.toolkit.palette import WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

QUESTIONS = 5

_TURNED = {True: ((44, 132, 72), (16, 76, 40)), False: ((128, 34, 30), (66, 14, 14))}
_GREEN, _RED, _YELLOW = (16, 112, 52), (176, 24, 32), (150, 88, 0)


def draw(stage: Stage, boxes: list[Box], view: View) -> None:
    """Low boxes get small tiles, without a heading."""
    board = view["board"]
    tiles, marks = board["tiles"] or [None] * QUESTIONS, board["marks"]
    dealt = stage.motion.changed("deal", (view["round"], sorted(map(str, tiles))), 420)
    for at, (tile, box) in enumerate(zip(tiles, boxes, strict=True)):
        mark = marks[at] if at < len(marks) else None
        is_now = view["phase"] == "marking" and at == len(marks)
        is_now |= board["picking"] == at + 1
        if box.h > 150:
            label = _("Family & Friends") if at == QUESTIONS - 1 else _("Question {number}", number=at + 1)
            stage.text(label, box.band(0, 40), 28, WHITE if is_now else LOOK.soft, face="serif")
            box = box.trimmed(top=46)
        behind = stage.motion.follow(("tile", tile, tiles[:at].count(tile)), at, 320, 0, ease_both) - at
        turn = stage.motion.follow(("marked", view["round"], at), mark is not None, 380, 0, ease_both)
        slide = (behind * (boxes[1].x - boxes[0].x), behind * (boxes[1].y - boxes[0].y))
        with stage.layer(*slide), stage.turned(box.cx, abs(cos(pi * turn)) * dealt):
            if turn > 0.5 and mark is not None:
                stage.part(_marked, box, tile, mark)
            else:
                stage.part(_unmarked, box, tile, at + 1, is_now)


def _parts(tile: str) -> tuple[str, int, int]:
    """Whose it is, and how far they move after a right and after a wrong answer."""
    name, numbers = tile.split(":")
    green, _slash, red = numbers.partition("/")
    return name, int(green), int(red or 0)


def _unmarked(stage: Stage, box: Box, tile: str | None, number: int, is_now: bool) -> None:
    if is_now:
        stage.halo(box, AMBER, 24)
    stage.panel(box, CREAM, 22, WHITE if is_now else OAK, 4)
    if not tile:
        stage.text(str(number), box, 104, STOUT, face="serif")
        return
    name, green, red = _parts(tile)
    inner = box.inset(box.w * 0.07, box.h * 0.09)
    side = min(inner.h, inner.w * 0.42)
    figure(stage, Box(inner.x, inner.cy - side / 2, side, side), name)
    moves = [(icons.RIGHT_GREEN, green, _GREEN), (icons.WRONG, red, _RED)]
    if name == "owl":
        moves = [(icons.RIGHT_GREEN, green, _YELLOW)]
    rows = inner.trimmed(left=side + box.w * 0.06).rows(len(moves), 0, inner.h / 2)
    for (icon, steps, colour), row in zip(moves, rows, strict=True):
        badge = row.h * 0.66
        stage.art(Box(row.x, row.cy - badge / 2, badge, badge), icon)
        stage.text(
            f"+{steps}", row.trimmed(left=badge + 6, right=-10), 52 if row.h > 60 else 38, colour, "left"
        )


def _marked(stage: Stage, box: Box, tile: str | None, is_right: bool) -> None:
    stage.panel(box, _TURNED[is_right], 22, faded(WHITE, 0.45), 3)
    moves: dict[str, int] = {}
    if tile:
        name, green, red = _parts(tile)
        moves = {"owl": int(is_right)}
        moves[name] = moves.get(name, 0) + (green if is_right else red)
    moves = {name: steps for name, steps in moves.items() if steps}
    badge = Box.around(box.x + box.w * (0.25 if moves else 0.5), box.cy, min(box.h * 0.66, box.w * 0.34))
    stage.art(badge, icons.RIGHT_GREEN if is_right else icons.WRONG)
    rows = box.trimmed(box.w * 0.48, 12, 10, 12).rows(len(moves), 0, (box.h - 24) / 2)
    for (name, steps), row in zip(moves.items(), rows, strict=True):
        figure(stage, Box(row.x, row.cy - 29, 58, 58), name)
        stage.text(f"+{steps}", row.trimmed(left=66), 52, align="left")
