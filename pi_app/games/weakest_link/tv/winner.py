"""The winner, beside the evening in figures."""

from pi_app.api.view import Record, View
from pi_app.api.words import _, cash, figure
from pi_app.games.weakest_link.tv.look import LOOK, tokens
from pi_app.render.tv.toolkit import confetti, icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import GILT, GOLD, SILVER, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_TROPHY = (
    icons.light(50, 46, 50, 46, GOLD, 0.5)
    + icons.fall("cup", "#fff2b8", "#e8960e", 10, 80)
    + icons.line("M30 23H17C17 40 23 46 35 49M70 23H83C83 40 77 46 65 49", "#f4b62e", 4.5)
    + '<path d="M28 14H72V32C72 48 63 56 54 59V70L64 77H36L46 70V59C37 56 28 48 28 32Z" fill="url(#cup)"/>'
    + '<rect x="30" y="77" width="40" height="11" rx="2" fill="#16286a" stroke="#f4b62e" stroke-width="1.2"/>'
    + f'<path d="{icons.STAR}" fill="#c97c08" transform="translate(38 22) scale(.24)"/>'
    + icons.line("M33.5 20V32C33.5 38 35 42 38 46", "#fffbe6", 1.8)
)
_MOST_LABELLED = 10


def draw(stage: Stage, view: View) -> None:
    board, recap = view["board"], view["board"]["recap"]
    columns = [
        key
        for key in ("accuracy", "votes", "tokens")
        if any(row[key] is not None for row in recap["players"])
    ]
    if not any(row["tokens"] for row in recap["players"]):
        columns.remove("tokens")
    if any(row["guesses"] for row in recap["players"]):
        columns.append("guesses")
    has_chart = board["has_money"] and any(recap["money"])
    body = BODY if has_chart or columns[1:] else BODY.inset(150, 0)
    figures = body.trimmed(left=700)
    stage.part(_winner, Box(body.x, body.y, 660, body.h) if columns or has_chart else BODY, board)
    table_h = min(72 * len(recap["players"]) + 84, 400 if has_chart else BODY.h) if columns else -20
    if has_chart and stage.motion.has_come(120):
        stage.part(_chart, figures.trimmed(bottom=table_h + 20), recap["money"])
    if columns and stage.motion.has_come(240):
        table = (
            figures.band(figures.h - table_h, table_h) if has_chart else figures.rows(1, tallest=table_h)[0]
        )
        stage.part(_table, table, recap["players"], columns, board["winner"])
    if not view["gentle"]:
        confetti.draw(stage)


def _winner(stage: Stage, box: Box, board: Record) -> None:
    side = 370 if board["has_money"] else 460
    stage.art(Box(box.cx - side / 2, box.y, side, side), _TROPHY)
    stage.text(board["winner"], box.band(side - 20, 150), 128, SILVER, lines=2)
    if board["has_money"]:
        stage.text(cash(board["pot"]), box.band(side + 126, 124), 104, GILT)
    scores = sorted((p["final"] for p in board["players"] if p["name"] in board["finalists"]), reverse=True)
    how = (
        _("Won in sudden death")
        if board["sudden_death"]
        else _("Won the final {won}–{lost}", won=scores[0], lost=scores[-1])
    )
    stage.text(how, box.band(box.h - 62, 50), 38, LOOK.soft, face="regular")


def _chart(stage: Stage, box: Box, sums: list[int]) -> None:
    stage.panel(box)
    inner, best = box.inset(28, 12), max(sums)
    title, peak = inner.band(0, 40).columns(2)
    stage.text(_("Banked each round"), title, 28, LOOK.soft, "left", "regular")
    stage.text(_("Best: {money}", money=cash(best)), peak, 28, GOLD, "right")
    plot = inner.trimmed(top=48, bottom=40)
    slots = plot.columns(len(sums), widest=170)
    has_sums = len(sums) <= _MOST_LABELLED and stage.measure(figure(best), 28) <= slots[0].w
    every = next(step for step in (1, 2, 5, 10, 20) if step * slots[0].w >= 56)
    stage.panel(Box(plot.x, plot.bottom, plot.w, 2), LOOK.edge, 0)
    for number, (amount, slot) in enumerate(zip(sums, slots, strict=True), 1):
        h = max(3, (plot.h - 36 * has_sums) * amount / best)
        bar = Box(slot.x + slot.w * 0.15, slot.bottom - h, slot.w * 0.7, h)
        stage.panel(bar, GILT if amount == best else LOOK.lit, 6 if slot.w > 30 else 0)
        if has_sums:
            stage.text(figure(amount), slot.band(slot.h - h - 36, 34), 28)
        if number % every == 0:
            stage.text(
                str(number), Box.around(slot.cx, plot.bottom + 22, 60, 34), 28, LOOK.soft, face="regular"
            )


def _table(stage: Stage, box: Box, players: list[Record], columns: list[str], winner: str) -> None:
    stage.panel(box)
    inner = box.inset(28, 12)
    headings = {
        "accuracy": _("Right in the rounds"),
        "votes": _("Votes"),
        "tokens": _("Tokens"),
        "guesses": _("Guessed along"),
    }
    widths = {"accuracy": 330, "votes": 140, "tokens": 170 if columns[1:] else 240, "guesses": 200}
    if len(columns) == len(widths):
        widths |= {"accuracy": 280, "votes": 120, "tokens": 130}
    rows = inner.trimmed(top=46).rows(len(players))
    x, size = inner.right - sum(widths[key] for key in columns), 38 if rows[0].h > 52 else 28
    for at, (player, row) in enumerate(zip(players, rows, strict=True)):
        if at % 2 == 0:
            stage.panel(row.inset(-14, 0), faded(WHITE, 0.05), 8)
        stage.text(
            player["name"],
            Box(row.x, row.y, x - row.x - 16, row.h),
            size,
            GOLD if player["name"] == winner else WHITE,
            "left",
        )
    for key in columns:
        stage.text(headings[key], Box(x, inner.y, widths[key], 42), 28, LOOK.soft, face="regular")
        for player, row in zip(players, rows, strict=True):
            cell = Box(x, row.y, widths[key], row.h)
            if key == "guesses" and player[key]:
                stage.text(f"{player['right_guesses']}/{player[key]}", cell, size)
            else:
                _cell(stage, cell, key, player[key], size)
        x += widths[key]


def _cell(stage: Stage, box: Box, key: str, value: int | None, size: int) -> None:
    if value is None or (key in ("tokens", "guesses") and not value):
        stage.text("–", box, size, LOOK.soft)
    elif key == "tokens":
        tokens(stage, Box.around(box.cx, box.cy, box.w - 10, size + 4), value)
    elif key == "votes":
        stage.text(str(value), box, size)
    else:
        bar = Box(box.x, box.cy - 8, box.w - 124, 16)
        stage.panel(bar, (4, 8, 32), 8)
        if value:
            stage.panel(Box(bar.x, bar.y, max(16, bar.w * value / 100), bar.h), LOOK.lit, 8)
        stage.text(f"{value}%", box.trimmed(left=bar.w + 6, right=10), size, align="right")
