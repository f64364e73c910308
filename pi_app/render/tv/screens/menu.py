"""A page of the menu or of a short question: rows, tiles, or a field while text is typed."""

from pi_app.api.view import Record, View
from pi_app.api.words import _
from pi_app.render.tv.screens import choosing, invitation
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import GOLD, INK, SILVER, WHITE, blend, css, faded
from pi_app.render.tv.toolkit.stage import Stage

_SIDE = Box(BODY.x, BODY.y + 24, 600, BODY.h - 24)
_LIST = BODY.trimmed(left=680)
_ROW, _GAP = 78, 10
_MOST_PROBLEMS = 6


def draw(stage: Stage, view: View, page: Record) -> None:
    if page["shape"] == "tiles":
        choosing.draw(stage, view, page)
        return
    _side(stage, view, page)
    if page["shape"] == "field":
        _field(
            stage, _LIST.band(200, 170), page["items"][0]["label"] if page["text"] is None else page["text"]
        )
    else:
        _list(stage, _LIST, page)


def _list(stage: Stage, area: Box, page: Record) -> None:
    for count, at, path in (
        (page["above"], 0, "M20 64 50 36 80 64"),
        (page["below"], area.h - 36, "M20 36 50 64 80 36"),
    ):
        if count:
            stage.art(Box(area.cx - 18, area.y + at, 36, 36), icons.line(path, css(stage.look.soft), 14))
    rows = [area.band(38 + at * (_ROW + _GAP), _ROW) for at in range(len(page["items"]))]
    for row in rows:
        stage.panel(row.inset(16, 0))
    with stage.layer(y=stage.motion.follow(("row", page["title"]), page["at"], 130) * (_ROW + _GAP)):
        stage.halo(rows[0], faded(stage.look.accent, 0.8), 20)
        stage.panel(rows[0], stage.look.lit, edge=WHITE, edge_width=3)
    for at, (item, row) in enumerate(zip(page["items"], rows, strict=True)):
        _row(stage, row.inset(40, 2), item, at == page["at"])


def _row(stage: Stage, box: Box, item: Record, is_chosen: bool) -> None:
    stage.art(Box(box.x, box.cy - 19, 38, 38), icons.timer(blend(item["colour"], WHITE, 0.1)))
    box = box.trimmed(left=62)
    if item["detail"]:
        colour = WHITE if is_chosen else stage.look.soft
        covered = stage.text(
            item["detail"], box.trimmed(left=box.w * 0.55), 32, colour, "right", "regular", 2
        )
        box = box.trimmed(right=covered.w + 24)
    stage.text(item["label"], box, 44 if is_chosen else 38, align="left", lines=2)


def _field(stage: Stage, box: Box, text: str) -> None:
    keys = f"{_('Enter picks')}  ·  {_('Esc goes back')}"
    stage.text(keys, box.band(box.h + 20, 50), 32, stage.look.soft, face="regular")
    stage.halo(box, faded(stage.look.accent, 0.8), 24)
    stage.panel(box, SILVER)
    covered = stage.text(text, box.inset(44, 4), 72, INK, "left", lines=2)
    gap = stage.measure("n", 38) if text.endswith(" ") else 6
    stage.panel(Box(covered.right + gap, box.cy - 38, 6, 76), stage.look.lit[1], 3)


def _side(stage: Stage, view: View, page: Record) -> None:
    look = stage.look
    title = Box(
        _SIDE.x, _SIDE.y, _SIDE.w, 110 if stage.measure(page["title"], 72, look.face) < _SIDE.w else 180
    )
    stage.text(page["title"], title, 88, SILVER, "left", look.face, 3)
    stage.panel(Box(_SIDE.x, title.bottom + 8, 140, 8), look.accent, 4)
    stage.text(
        page["note"], Box(_SIDE.x, title.bottom + 30, _SIDE.w, 90), 32, look.soft, "left", "regular", 2
    )
    if not view["menu_page"]:
        return
    problems = list(dict.fromkeys(problem["text"] for problem in view.get("problems", ())))[:_MOST_PROBLEMS]
    for at, problem in enumerate(reversed(problems)):
        row = _SIDE.band(_SIDE.h - 70 * (at + 1), 70)
        stage.art(Box(row.x, row.cy - 20, 40, 40), icons.WARNING)
        stage.text(problem, row.trimmed(left=56), 28, GOLD, "left", lines=2)
    if not problems and invitation.is_open_to_phones(view):
        invitation.draw_wide(stage, _SIDE.band(_SIDE.h - 224, 190), view)
