"""The sheets beside the die: what the roll brought, the last payments, a debt, the winner."""

from functools import partial

from pi_app.api.view import Record
from pi_app.api.words import _, euros, ngettext
from pi_app.games.brand_quest.rules.state import SIDES
from pi_app.games.brand_quest.tv import look
from pi_app.games.brand_quest.tv.agencies import dress
from pi_app.games.brand_quest.tv.beat import Beat
from pi_app.games.brand_quest.tv.look import ALARM, GREY, MIST, PLUM, badge, glossy, sheet
from pi_app.render.tv.blocks import question
from pi_app.render.tv.screens import buttons
from pi_app.render.tv.toolkit import chart, icons
from pi_app.render.tv.toolkit.fitting import SMALLEST, fit
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import INK, WHITE, blend, css
from pi_app.render.tv.toolkit.stage import Stage

_ARROW = icons.line("M18 50H80M56 26 80 50 56 74", css(GREY), 11)
_ROWS, _LINE = 4, 46


def outcome(stage: Stage, box: Box, board: Record, beat: Beat) -> None:
    sheet(stage, box)
    inner, seat = box.inset(24, 14), board["roller_seat"]
    news = [] if beat.wait_ms else board["news"]
    shown = stage.motion.changed("told", (beat.tumbled == 1, news), 220)
    # A fine is paid before the payer's roll, while the die is still the last roller's.
    if not seat or (len(news) == 1 and board["news_seat"] != seat):
        stage.text(news[-1] if news else _("Ready to roll"), inner, 60, PLUM, lines=4)
        return
    head = inner.band(0, 70)
    badge(stage, Box(head.x - 4, head.cy - 22, 44, 44), seat)
    stage.text(board["roller"], head.trimmed(left=52), 44, INK, "left", lines=2)
    stage.panel(inner.band(76, 3), MIST, 0)
    body, move = inner.trimmed(top=84), board["move"]
    moves = _moves(move)
    if beat.tumbled < 1:
        stage.text(_("Rolling…"), body, 52, GREY, face="regular")
        return
    with stage.layer(y=12 * (1 - shown), alpha=shown):
        if not news:
            _stride(stage, body, moves, move, seat)
            return
        if body.h > 300:
            stage.text(moves, body.band(10, 90), 60, PLUM)
            body = body.trimmed(top=100)
        _news(stage, body, news)


def _stride(stage: Stage, box: Box, words: str, move: int, seat: int) -> None:
    """The move in words, over a row of spaces with the piece on the last."""
    if box.h < 190:
        above, below = box.columns(2, 16)
    else:
        above, below = box.band(box.h * 0.1, box.h * 0.4), box.band(box.h * 0.52, box.h * 0.32)
    stage.text(words, above, 60, PLUM)
    side = min(68, below.w / SIDES - 8)
    for step, space in enumerate(below.band((below.h - side) / 2, side).columns(SIDES, 8, side), 1):
        stage.panel(space, blend(WHITE, look.colour_of(seat), 0.35) if step <= move else MIST, 12)
        if step == move:
            badge(stage, space.inset(7), seat)


def _news(stage: Stage, box: Box, news: list[str]) -> None:
    """The latest sentences, as many as there is room for."""
    news = news[-max(1, int(box.h // _LINE)) :]
    while len(news) > 1 and any(
        fit(text, "bold", SMALLEST, box.w, box.h / len(news), 6, 1).is_cut for text in news
    ):
        news = news[1:]
    for text, row in zip(news, box.rows(len(news)), strict=True):
        is_last = text is news[-1]
        stage.text(text, row, 44 if len(news) == 1 else 38, PLUM if is_last else GREY, lines=6)


def payments(stage: Stage, box: Box, board: Record, beat: Beat) -> None:
    sheet(stage, box)
    inner = box.inset(20, 12)
    stage.text(_("Last payments"), inner.band(0, 44), 32, GREY)
    paid = beat.late(stage, "paid", board["paid"])
    latest = board["payments"][::-1][max(0, board["paid"] - paid) :]
    shown = stage.motion.changed("paid", paid, 260)
    if not latest:
        is_house = board["house_board"] or not board["track"]
        note = _("None yet. The prices are house values") if is_house else _("None yet")
        stage.text(note, inner.trimmed(top=44), 32, GREY, face="regular", lines=3)
    for at, (payment, row) in enumerate(zip(latest, inner.trimmed(top=48).rows(_ROWS, 4), strict=False)):
        if at == 0:
            stage.panel(row.inset(-8, 0), MIST, 12)
        with stage.layer(alpha=1 if at else shown):
            _parties(stage, row, payment["seats"])
            covered = stage.text(euros(payment["amount"]), row.trimmed(left=130), 32, INK, "right")
            stage.text(payment["why"], row.trimmed(124, 0, covered.w + 6), 28, GREY, "left", "regular")


def _parties(stage: Stage, row: Box, seats: list[int | None]) -> None:
    badge(stage, Box(row.x, row.cy - 20, 40, 40), seats[0])
    stage.art(Box(row.x + 43, row.cy - 14, 28, 28), _ARROW)
    badge(stage, Box(row.x + 74, row.cy - 20, 40, 40), seats[1])


def latest(stage: Stage, box: Box, board: Record, beat: Beat) -> None:
    """What the roll brought, in the little room that the board leaves."""
    sheet(stage, box)
    inner, seat = box.inset(18, 10), board["roller_seat"]
    news = [] if beat.wait_ms else [text for text in board["news"] if question.fits(text, inner)]
    if news:
        _news(stage, inner, news)
    elif not seat:
        stage.text(_("Ready to roll"), inner, 52, PLUM)
    else:
        badge(stage, Box(inner.x, inner.cy - 26, 52, 52), seat)
        words = _("Rolling…") if beat.tumbled < 1 else _moves(board["move"])
        stage.text(words, inner.trimmed(left=64), 52, PLUM, lines=2)


def _moves(count: int) -> str:
    return ngettext("Moves {count} space", "Moves {count} spaces", count) if count else _("Does not move")


def story(stage: Stage, box: Box, board: Record) -> None:
    sheet(stage, box)
    stage.text(_("Cash, turn by turn"), box.band(10, 44), 32, GREY)
    lines = [
        chart.Line(
            board["cash_by_turn"][p["seat"] - 1],
            look.colour_of(p["seat"]),
            partial(badge, stage, seat=p["seat"]),
            euros(p["cash"]),
        )
        for p in board["players"]
    ]
    chart.draw(stage, box.trimmed(24, 56, 8, 14), lines, INK)


def debt(stage: Stage, box: Box, board: Record) -> None:
    owing = board["debt"]
    debtor = next(player for player in board["players"] if player["name"] == owing["payer"])
    sheet(stage, box)
    left = Box(box.x, box.y, box.w * 0.4, box.h).inset(8)
    stage.panel(left, glossy(ALARM), 16)
    words = left.inset(20, 8)
    stage.text(debtor["name"], words.band(0, words.h * 0.28), 44, lines=2)
    owes = _("owes {amount}", amount=euros(debtor["owes"]))
    stage.text(owes, words.band(words.h * 0.28, words.h * 0.36), 72)
    creditor = _("to {name}", name=owing["payee"]) if owing["payee"] else _("to the bank")
    stage.text(creditor, words.trimmed(top=words.h * 0.64), 38, face="regular", lines=2)
    right = box.trimmed(left.w + 36, 14, 28, 20)
    stage.text(_("Mortgage to raise it"), right.band(0, 48), 38, PLUM)
    bought = [(number, level) for number, level in enumerate(debtor["levels"], 1) if level]
    for (number, level), tile in zip(
        bought, right.trimmed(top=60).columns(len(bought), 14, 220), strict=True
    ):
        fill, ink, icon = dress(debtor["seat"], level, False)
        stage.panel(tile, glossy(fill), 16)
        buttons.draw(stage, buttons.choice(stage, number), Box(tile.x + 10, tile.y + 10, 40, 40))
        stage.art(Box.around(tile.cx, tile.y + tile.h * 0.42, tile.h * 0.44), icon)
        raised = f"+{euros(board['prices']['mortgages'][number - 1])}"
        stage.text(raised, tile.trimmed(top=tile.h * 0.66), 44, ink)


def winner(stage: Stage, box: Box, board: Record) -> None:
    seat = next(player["seat"] for player in board["players"] if player["name"] == board["winner"])
    ink = look.ink_on(seat)
    if sum(player["status"] != "bankrupt" for player in board["players"]) == 1:
        reason = _("The last agency in business")
    elif not board["prices"]:
        reason = _("Named by the table")
    elif board["is_out_of_laps"]:
        reason = _("Built most by the last lap")
    else:
        reason = _("All four skills") if board["goal"] == 2 else _("All four properties")
    stage.panel(box, glossy(look.colour_of(seat)), 26, WHITE, 6)
    side = min(box.h * 0.7, box.w * 0.2, 250)
    stage.panel(Box.around(box.x + 40 + side / 2, box.cy, side), look.PAPER, side)
    stage.art(Box.around(box.x + 40 + side / 2, box.cy, side * 0.78), icons.GOLD_STAR)
    words = box.trimmed(side + 70, 18, 36, 18)
    stage.text(_("Winner").upper(), words.band(0, words.h * 0.22), 38, ink)
    stage.text(board["winner"], words.band(words.h * 0.2, words.h * 0.56), 128, ink, lines=2)
    stage.text(reason, words.trimmed(top=words.h * 0.78), 38, ink, face="regular")
