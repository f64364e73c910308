"""A round: the ladder, the clock, the money and whose turn it is."""

from math import ceil

from pi_app.api.view import Record, View
from pi_app.api.words import _, cash
from pi_app.games.weakest_link.tv import panel
from pi_app.games.weakest_link.tv.look import LOOK, banked_label, money, tokens
from pi_app.render.tv.screens import invitation
from pi_app.render.tv.toolkit import dial
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import GILT, GOLD, INK, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_SIDE = 330


def draw(stage: Stage, view: View) -> None:
    board = view["board"]
    floor = BODY
    if board["has_money"]:
        stage.part(_ladder, Box(BODY.x, BODY.y, _SIDE - 30, BODY.h), board)
        floor = BODY.trimmed(left=_SIDE + 10)
    top = floor.trimmed(bottom=_contestants(stage, floor, view) + 24)
    side = Box(top.right - _SIDE, top.y, _SIDE, top.h)
    if panel.is_needed(view):
        panel.draw(stage, top.trimmed(right=_SIDE + 24), view)
        if board["has_money"]:
            banked, pot = side.band(side.h - 160, 160).rows(2, 10)
            money(stage, banked, "banked", banked_label(board), board["banked"], is_gold=True)
            money(stage, pot, "pot", _("Pot"), board["pot"])
            side = side.trimmed(bottom=172)
        stage.part(dial.draw, Box.around(side.cx, side.cy, min(side.w, side.h)), view["clock"])
        return
    stage.part(dial.draw, Box.around(BODY.cx, top.cy - 6, top.h + 12), view["clock"])
    if board["has_money"]:
        banked, pot = side.rows(2, 24, 190)
        money(stage, banked, "banked", banked_label(board), board["banked"], is_gold=True)
        money(stage, pot, "pot", _("Pot"), board["pot"])
    elif view["round"] == 1 and view["clock"]["state"] == "ready" and invitation.is_open_to_phones(view):
        invitation.draw(stage, side.rows(1, tallest=340)[0], view)


def _ladder(stage: Stage, box: Box, board: Record) -> None:
    steps = board["ladder"]
    reached = sum(step <= board["chain"] for step in steps)
    height = stage.motion.follow("chain", reached, 260)
    rungs = box.rows(len(steps), 12 if len(steps) < 10 else 7, 84)[::-1]
    size = 44 if rungs[0].h > 64 else 32
    stage.panel(Box(box.cx - 4, rungs[-1].cy, 8, rungs[0].cy - rungs[-1].cy), faded(LOOK.accent, 0.45), 0)
    for at, (step, rung) in enumerate(zip(steps, rungs, strict=True)):
        is_top, lit = at + 1 == reached, min(1, max(0, height - at))
        if lit < 1:
            stage.panel(rung.inset(14, 0), radius=rung.h)
            stage.text(cash(step), rung.inset(30, 0), size, WHITE if at == reached else LOOK.soft)
        if not lit:
            continue
        with stage.layer(alpha=lit):
            if is_top:
                stage.halo(rung.inset(10, 2), faded(GOLD, 0.9))
                stage.panel(rung, GILT, rung.h, WHITE)
                stage.text(cash(step), rung.inset(20, 0), size + 8, INK)
            else:
                stage.panel(rung.inset(14, 0), LOOK.lit, rung.h, faded(WHITE, 0.5))
                stage.text(cash(step), rung.inset(30, 0), size)


def _contestants(stage: Stage, floor: Box, view: View) -> float:
    """Name plates along the foot of `floor`. Returns how high they stand."""
    board = view["board"]
    players = [player for player in board["players"] if not player["out"]]
    if len(players) == 2:
        floor = floor.trimmed(right=floor.x - BODY.x)
    across = len(players) if len(players) <= 4 else ceil(len(players) / 2)
    height = 104 if across == len(players) else 168
    rows = floor.band(floor.h - height, height).rows(ceil(len(players) / across), 12)
    plates = [
        plate
        for at, row in enumerate(rows)
        for plate in row.columns(
            min(across, len(players) - at * across), 16, min(440, (floor.w + 16) / across - 16)
        )
    ]
    # Without marks nobody tells the device whose turn it is.
    is_known = (
        stage.is_own or board["is_marked"] or panel.is_needed(view) or view["clock"]["state"] == "ready"
    )
    for player, plate in zip(players, plates, strict=True):
        is_turn = bool(is_known and player["name"] == board["turn"])
        stage.part(_plate, plate, player, is_turn, player["name"] == board["reader"])
    return height


def _plate(stage: Stage, box: Box, player: Record, is_turn: bool, is_reader: bool) -> None:
    lit = stage.motion.follow(("turn", player["seat"]), is_turn, 160)
    if lit < 1:
        stage.panel(box)
    with stage.layer(alpha=lit):
        stage.halo(box, faded(LOOK.accent, 0.9), 22)
        stage.panel(box, LOOK.lit, edge=WHITE, edge_width=3)
    inner = box.inset(16, 4)
    stage.places[player["name"]] = box
    stage.text(
        stage.number(player["seat"]),
        Box(inner.x - 4, inner.y, 38, inner.h),
        28,
        WHITE if is_turn else LOOK.soft,
    )
    inner = inner.trimmed(left=38)
    if count := player["tokens"]:
        w = 40 if count == 1 else 84
        tokens(stage, Box(inner.right - w, inner.cy - 19, w, 38), count, "right")
        inner = inner.trimmed(right=w + 10)
    if is_reader:
        stage.text(_("reads"), inner.band(inner.h / 2, 34), 28, GOLD, "left", "regular")
        inner = inner.band(inner.h / 2 - 36, 38)
    stage.text(
        player["name"], inner, 44 if inner.h > 80 else 38 if inner.h > 40 else 32, align="left", lines=2
    )
