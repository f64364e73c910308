"""The players: a desk each for a few, and name plates, a page at a time, for many."""

from math import ceil

from pi_app.api.view import Record
from pi_app.api.words import figure
from pi_app.render.tv.blocks import simple
from pi_app.render.tv.screens import buttons
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import BLACK, GILT, GOLD, RED, SILVER, WHITE, blend, faded
from pi_app.render.tv.toolkit.stage import Stage

_MOST_DESKS = 8
_DESK, _PLATE, _GAP = 280, 72, 10
_WIDE_DESK = 300  # has room for the podium's number beside the name
_ACROSS = 5
_PAGE_MS = 5000
_COUNTS = {"right": icons.RIGHT, "wrong": icons.WRONG, "bank": icons.BANK, "token": icons.GOLD_STAR}


def height(block: Record, is_tight: bool) -> float:
    """What they need beside other blocks."""
    count = len(block["players"])
    if count <= _MOST_DESKS and not is_tight:
        return _DESK
    return min(2 if is_tight else 3, ceil(count / _ACROSS)) * (_PLATE + _GAP) - _GAP


def draw(stage: Stage, box: Box, block: Record) -> None:
    players = block["players"]
    if len(players) <= _MOST_DESKS and box.h >= _DESK:
        desks = box.rows(1, tallest=_DESK)[0].columns(len(players), 14, 400)
        for player, desk in zip(players, desks, strict=True):
            stage.part(_desk, desk, player, block["target"])
        return
    down = max(1, min(ceil(len(players) / _ACROSS), int((box.h + _GAP) // (_PLATE + _GAP))))
    across = min(_ACROSS, ceil(len(players) / down))
    plates = [plate for row in box.rows(down, _GAP, _PLATE) for plate in row.columns(across, _GAP, 420)]
    if len(players) > len(plates):
        players = sorted(players, key=lambda player: not player["is_lit"])
    first = len(plates) * stage.motion.page(ceil(len(players) / max(1, len(plates))), _PAGE_MS)
    for player, plate in zip(players[first:], plates, strict=False):
        stage.part(_plate, plate, player)


def _panel(stage: Stage, box: Box, player: Record, radius: int) -> None:
    colour = tuple(player["colour"])
    stage.places[player["name"]] = box
    lit = stage.motion.follow(("lit", player["seat"]), player["is_lit"], 90)
    if lit < 1:
        stage.panel(box, radius=radius, edge=faded(colour, 0.9), edge_width=3)
    with stage.layer(alpha=lit):
        stage.halo(box, faded(colour, 0.95), radius + 4)
        stage.panel(box, (blend(colour, BLACK, 0.15), blend(colour, BLACK, 0.5)), radius, WHITE, 4)


def _desk(stage: Stage, box: Box, player: Record, target: int | None) -> None:
    score, number = player["score"], stage.number(player["seat"] + 1)
    with stage.layer(alpha=0.45 if player["is_out"] else 1):
        _panel(stage, box, player, 22)
        stage.text(
            player["name"],
            box.band(8, 80).inset(10 if score is None or box.w < _WIDE_DESK else 58, 0),
            44,
            lines=2,
        )
        middle = box.band(88, 116).inset(50, 0)
        if score is None:
            stage.text(number, middle, 88, stage.look.soft)
        else:
            if number:
                buttons.draw(
                    stage, number, Box(box.x + 8, box.y + (126 if box.w < _WIDE_DESK else 26), 42, 42)
                )
            with stage.layer(y=-24 * (1 - stage.motion.changed(("score", player["seat"]), score, 300))):
                right = stage.text(figure(score), middle, 104, GILT).right + 4
            if target and right + 50 < box.right:
                beside = Box(right, box.y + 156, box.right - right - 4, 40)
                stage.text(f"/{target}", beside, 32, stage.look.soft, "left")
        if target:
            track = box.band(208, 12).inset(18, 0)
            stage.panel(track, faded(BLACK, 0.5), 6)
            if score and score > 0:
                stage.panel(track.trimmed(right=track.w * max(0, 1 - score / target)), GOLD, 6)
    _foot(stage, box.band(228, 44).inset(8, 0), player)


def _foot(stage: Stage, box: Box, player: Record) -> None:
    """It has room for one of the note, the marks and the counts."""
    if words := player["note"] or player["art"]:
        stage.text(words, box, 38, blend(RED, WHITE, 0.3) if player["is_out"] else SILVER)
    elif player["marks"]:
        simple.marks(stage, box, player["marks"])
    elif counts := player["counts"]:
        for (name, count), cell in zip(counts.items(), box.columns(len(counts), 4, 84), strict=True):
            stage.art(Box(cell.x, cell.cy - 14, 28, 28), _COUNTS[name])
            stage.text(str(count), cell.trimmed(left=32), 32, align="left")


def _plate(stage: Stage, box: Box, player: Record) -> None:
    with stage.layer(alpha=0.45 if player["is_out"] else 1):
        _panel(stage, box, player, 14)
        inner = box.inset(16, 2)
        if player["score"] is not None:
            covered = stage.text(figure(player["score"]), inner, 44, GILT, "right")
            inner = inner.trimmed(right=covered.w + 12)
        if player["note"]:
            stage.text(player["note"], inner.band(inner.h - 34, 32), 28, SILVER, "left", "regular")
            inner = inner.trimmed(bottom=32)
        stage.text(player["name"], inner, 32 if player["note"] else 38, align="left", lines=2)
