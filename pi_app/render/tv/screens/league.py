"""The league at home: the table, tonight's champion and the records."""

from math import ceil

from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT, GOLD, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_ROW = 38
_PAGE_MS = 6000


def draw(stage: Stage, box: Box, league: Record) -> None:
    stage.panel(box, radius=26, edge=faded(GOLD, 0.7))
    inner, players, records = box.inset(22, 12), league["players"], league["records"]
    head = inner.band(0, 48)
    if champions := league["champions"]:
        stage.art(Box(head.x, head.cy - 19, 38, 38), icons.GOLD_STAR)
        stage.text(_("Tonight: {names}", names=", ".join(champions)), head.trimmed(left=48), 38, GILT, "left")
    else:
        stage.text(_("The league"), head, 38, GILT, "left")
    rows = [inner.band(head.h + at * _ROW, _ROW) for at in range(int((inner.h - head.h) // _ROW))]
    if records:
        record = records[stage.motion.page(len(records), _PAGE_MS)]
        *rows, title, holder = rows
        stage.text(record["label"], title, 28, GOLD, "left", "regular")
        _line(stage, holder, ", ".join(record["names"]), record["shown"], True)
    first = len(rows) * stage.motion.page(ceil(len(players) / len(rows)), _PAGE_MS)
    for place, (player, row) in enumerate(zip(players[first:], rows, strict=False), first + 1):
        score = _("{won} won of {played}", won=player["won"], played=player["played"])
        # Drawn apart, or a name that runs from the right would take the number to that side.
        number = stage.text(f"{place}.", row, 32, stage.look.soft, "left", "regular")
        _line(stage, row.trimmed(left=max(46, number.w + 8)), player["name"], score, False)


def _line(stage: Stage, box: Box, name: str, figure: str, is_record: bool) -> None:
    colour, face = (GOLD, "bold") if is_record else (stage.look.soft, "regular")
    covered = stage.text(figure, box, 28, colour, "right", face)
    stage.text(name, box.trimmed(right=covered.w + 14), 28 if is_record else 32, WHITE, "left")
