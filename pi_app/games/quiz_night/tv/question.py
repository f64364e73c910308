"""A question while answers lock in, and its reveal."""

from math import ceil

from pi_app.api.view import Record, View
from pi_app.api.words import _, figure
from pi_app.render.tv.blocks import media, simple
from pi_app.render.tv.toolkit import dial, icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.motion import overshoot
from pi_app.render.tv.toolkit.palette import GILT, GOLD, GREEN, INK, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_GAP, _FOOT, _DIAL = 18, 124, 290
_MOST_NAMED, _MOST_GROUPS = 8, 8
_CLOSE = icons.coin(
    "#ffe680", "#f2a818", icons.line("M37 40C37 23 64 23 64 40C64 50 50 49 50 58M50 73V74", "#3a2600", 9)
)
_VERDICTS = {"right": icons.RIGHT_GREEN, "close": _CLOSE, "wrong": icons.WRONG}
_LOCK = (
    icons.line("M34 46V34A16 16 0 0 1 66 34V46", width=9)
    + '<rect x="22" y="44" width="56" height="42" rx="9" fill="#fff"/>'
)


def draw(stage: Stage, view: View) -> None:
    board, room = view["board"], BODY.trimmed(bottom=_FOOT + _GAP)
    teams = [team for team in board["players"] if not board["tied"] or team["name"] in board["tied"]]
    is_revealed = view["phase"] == "reveal"
    stage.part(
        _named if len(teams) <= _MOST_NAMED else _hall, BODY.band(BODY.h - _FOOT, _FOOT), teams, is_revealed
    )
    if (media.shown(board) or {}).get("kind") == "picture":
        room = stage.part(media.beside, room, board, 0.42)
    if is_revealed:
        stage.part(_reveal, room, board)
        return
    top = room.band(0, _DIAL) if board["choices"] else room
    if view["clock"]:
        stage.part(dial.draw, Box(top.right - _DIAL, top.cy - _DIAL / 2, _DIAL, _DIAL), view["clock"])
        top = top.trimmed(right=_DIAL + _GAP)
    if board["media"] and board["media"]["kind"] == "sound":
        top = stage.part(media.beside, top, board)
    stage.part(_question, top, board["title"], board["question"] or _("Paused"))
    if board["choices"]:
        choices: Record = {"options": board["choices"], "right": None, "chosen": None, "struck": []}
        stage.part(simple.choices, room.trimmed(top=_DIAL + _GAP), choices)


def _question(stage: Stage, box: Box, title: str, text: str) -> None:
    stage.panel(box, radius=26, edge=stage.look.accent, edge_width=3)
    stage.text(title.upper(), box.band(12, 40).inset(32, 0), 28, GOLD)
    with stage.layer(alpha=0.3 + 0.7 * stage.motion.changed("question", text, 200)):
        stage.text(text, box.trimmed(36, 52 if title else 20, 36, 20), 72 if box.h > _DIAL else 60, lines=8)


def _reveal(stage: Stage, box: Box, board: Record) -> None:
    stage.text(board["question"], box.band(0, 104), 44, stage.look.soft, lines=3)
    share = stage.motion.changed("answer", board["number"], 320) * stage.motion.arrival(320, curve=overshoot)
    bar = Box.around(box.cx, box.y + 160, min(box.w, stage.measure(board["answer"], 72) + 160), 100)
    with stage.layer(y=30 * (1 - share), alpha=share):
        stage.halo(bar, faded(GOLD, 0.6))
        stage.panel(bar, GILT, 50)
        stage.text(board["answer"], bar.inset(40, 4), 72, INK, lines=2)
    stage.text(board["note"] or "", box.band(216, 66), 28, WHITE, face="regular", lines=2)
    groups = _by_choice(board) if board["choices"] else board["groups"]
    if len(groups) > _MOST_GROUPS:
        rest = sum(group["count"] for group in groups[_MOST_GROUPS - 1 :])
        others = {"text": _("Other answers"), "verdict": None, "count": rest, "who": ""}
        groups = [*groups[: _MOST_GROUPS - 1], others]
    across, total = 2 if len(groups) > 1 else 1, sum(group["count"] for group in groups)
    rows = box.trimmed(top=288 if board["note"] else 236).rows(ceil(len(groups) / across), 10, 120)
    cells = [cell for row in rows for cell in row.columns(across, 14, 1000)]
    for at, (group, cell) in enumerate(zip(groups, cells, strict=False)):
        _group(stage, cell, group, group["count"] / max(1, total) * stage.motion.arrival(600, 200 + 60 * at))


def _by_choice(board: Record) -> list[Record]:
    given = {group["text"]: group for group in board["groups"]}
    return [
        given.get(text)
        or {"text": text, "verdict": "right" if text == board["answer"] else None, "count": 0, "who": ""}
        for text in board["choices"]
    ]


def _group(stage: Stage, box: Box, group: Record, share: float) -> None:
    """An answer, over a bar for its share of the teams."""
    colour = {"right": GREEN, "close": GOLD}.get(group["verdict"])
    stage.panel(box, radius=16, edge=colour, edge_width=4 if colour else 2)
    if (width := round(share * 40) * (box.w - 12) / 40) > 20:
        stage.panel(
            Box(box.x + 6, box.y + 6, width, box.h - 12), faded(colour or stage.look.accent, 0.28), 11
        )
    if group["verdict"]:
        stage.art(Box.around(box.x + 46, box.cy, min(56, box.h - 14)), _VERDICTS[group["verdict"]])
    stage.text(str(group["count"]), box.trimmed(left=box.w - 110, right=22), 52, GILT, "right")
    words = box.trimmed(90, 2, 116, 2)
    who = group["who"] if group["count"] <= 3 else ""
    if who and box.h > 90:
        stage.text(who, words.band(words.h - 44, 36), 28, stage.look.soft, "left", "regular")
        words = words.trimmed(bottom=40)
    elif who:
        covered = stage.text(who, words.trimmed(left=words.w * 0.5), 28, stage.look.soft, "right", "regular")
        words = words.trimmed(right=covered.w + 12)
    stage.text(group["text"], words, 44, align="left", lines=2)


def _named(stage: Stage, box: Box, teams: list[Record], is_revealed: bool) -> None:
    for team, plate in zip(teams, box.columns(len(teams), 12, 340), strict=True):
        is_lit = team["verdict"] == "right" if is_revealed else team["answered"]
        stage.places[team["name"]] = plate
        with stage.layer(
            y=-14 * (1 - stage.motion.changed(("in", team["seat"]), is_lit, 260, curve=overshoot))
        ):
            stage.panel(plate, stage.look.lit if is_lit else None, 18, WHITE if is_lit else None, 3)
            stage.text(team["name"], plate.band(4, 70).inset(8, 0), 38, lines=2)
            below = plate.band(74, 44).inset(14, 0)
            points = figure(team["points"]) + " ×2" * team["joker"]
            if picture := _VERDICTS.get(team["verdict"]) if is_revealed else team["answered"] and _LOCK:
                stage.art(Box(below.x, below.y + 2, 40, 40), picture)
            stage.text(points, below.trimmed(left=44) if below.w < 220 and picture else below, 38, GILT)


def _hall(stage: Stage, box: Box, teams: list[Record], is_revealed: bool) -> None:
    """A bulb for each team, which is hollow until it has answered, or been right."""
    lit = [team["verdict"] == "right" if is_revealed else team["answered"] for team in teams]
    stage.panel(box, radius=22)
    count = Box(box.x + 20, box.y + 14, 300, 62)
    stage.text(f"{sum(lit)} / {len(teams)}", count, 52, GILT)
    stage.text(
        _("were right") if is_revealed else _("have answered"), count.band(58, 34), 28, stage.look.soft
    )
    room = box.trimmed(340, 10, 24, 10)
    missing = [team["name"] for team in teams if not team["answered"]]
    if not is_revealed and 0 < len(missing) <= 5:
        stage.text(_("Still to answer: {names}", names=", ".join(missing)), room, 38, lines=2)
        return
    down = ceil(len(teams) / 34)
    cells = [cell for row in room.rows(down) for cell in row.columns(ceil(len(teams) / down), 0, 70)]
    for is_lit, cell in zip(lit, cells, strict=False):
        bulb = Box.around(cell.cx, cell.cy, min(cell.w, cell.h) * 0.82)
        fill = (GREEN if is_revealed else GOLD) if is_lit else faded(INK, 0.5)
        stage.panel(bulb, fill, bulb.w, WHITE if is_lit else stage.look.edge)
