"""The final: two rows of five, and sudden death after them."""

from pi_app.api.view import Record, View
from pi_app.api.words import _
from pi_app.games.weakest_link.tv import panel
from pi_app.games.weakest_link.tv.look import LOOK, money
from pi_app.render.tv.toolkit import dial, icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.motion import overshoot
from pi_app.render.tv.toolkit.palette import GILT, RED, SILVER, WHITE, blend, css, faded
from pi_app.render.tv.toolkit.stage import Stage

_EACH = 5
_MOST_EXTRA = 3
_NAME_WIDTH, _SCORE_WIDTH = 600, 170
_ALARM = (WHITE, blend(RED, WHITE, 0.1))


def draw(stage: Stage, view: View) -> None:
    board = view["board"]
    by_name = {player["name"]: player for player in board["players"]}
    finalists = [by_name[name] for name in board["finalists"]]
    top = BODY.band(0, 400 if board["is_picked"] else 380 if panel.is_needed(view) else 190)
    if panel.is_needed(view):
        panel.draw(stage, top.trimmed(right=350), view)
        title, pot, clock = Box(top.right - 330, top.y, 330, top.h).rows(3, 12)
    else:
        title, pot, clock = (
            top.inset(370, 0),
            Box(top.right - 330, top.cy - 70, 330, 140),
            Box(top.x, top.cy - 70, 330, 140),
        )
    if board["sudden_death"]:
        stage.text(_("Sudden death"), title, 104, _ALARM)
    else:
        stage.text(_("Best of five"), title, 104, SILVER)
    if board["has_money"]:
        money(stage, pot, "pot", _("Pot"), board["pot"], is_gold=True)
    if view["clock"] and view["clock"]["state"] != "ready":
        stage.panel(clock)
        dial.digits(stage, clock.inset(24), dial.remaining_ms(stage, view["clock"]), 88)
    asked = max(len(player["final_marks"]) + (player["name"] == board["turn"]) for player in finalists)
    extra = range(_EACH, asked)[-_MOST_EXTRA:]
    for player, row in zip(finalists, BODY.trimmed(top=top.h + 20).rows(2, 24, 210), strict=True):
        _row(stage, row, player, player["name"] == board["turn"], [*range(_EACH), *extra])


def _row(stage: Stage, box: Box, player: Record, is_turn: bool, numbers: list[int]) -> None:
    stage.panel(box, radius=28)
    plate, marks = Box(box.x, box.y, _NAME_WIDTH, box.h), player["final_marks"]
    with stage.layer(alpha=stage.motion.follow(("turn", player["seat"]), is_turn, 160)):
        stage.halo(plate, faded(LOOK.accent, 0.9), 22)
        stage.panel(plate, LOOK.lit, 28, WHITE, 3)
    words = Box.around(plate.cx, plate.cy, plate.w - 56, min(plate.h - 12, 150))
    stage.text(player["name"], words.trimmed(top=6, bottom=38), 72, align="left", lines=2)
    stage.text(
        player["why"], words.band(words.h - 40, 36), 28, WHITE if is_turn else LOOK.soft, "left", "regular"
    )
    cells = box.trimmed(left=_NAME_WIDTH + 30, right=_SCORE_WIDTH).columns(len(numbers), 0, 196)
    for number, cell in zip(numbers, cells, strict=True):
        slot = Box.around(cell.cx, cell.cy, min(cell.w - 20, cell.h - 36, 150))
        mark = marks[number] if number < len(marks) else None
        share = stage.motion.changed(("mark", player["seat"], number), mark, 300, curve=overshoot)
        if mark is None:
            is_next = is_turn and number == len(marks)
            stage.art(slot, _empty(css(WHITE if is_next else RED if number >= _EACH else (58, 84, 156))))
            stage.text(str(number + 1), slot.inset(12), 52, WHITE if is_next else (110, 138, 200))
        else:
            with stage.layer(y=-30 * (1 - share), alpha=share):
                stage.art(slot, icons.RIGHT if mark else icons.WRONG)
        if number == _EACH - 1 and len(numbers) > _EACH:
            stage.panel(Box(cell.right - 2, box.y + 20, 4, box.h - 40), RED, 2)
    score = Box(box.right - _SCORE_WIDTH, box.y, _SCORE_WIDTH - 20, box.h)
    stage.text(str(player["final"]), score, 128 if box.h > 160 else 88, GILT)


def _empty(rim: str) -> str:
    return f'<circle cx="50" cy="50" r="46" fill="#050a26" stroke="{rim}" stroke-width="3.5"/>'
