"""A card for each agency: its name and status, and with the bank its cash and four properties."""

from pi_app.api.view import Record
from pi_app.api.words import N_, _, euros, ngettext
from pi_app.games.brand_quest.tv import look
from pi_app.games.brand_quest.tv.beat import Beat
from pi_app.games.brand_quest.tv.look import ALARM, GREY, ORANGE, PINK, PLUM, TEAL, colour_of, glossy, ink_on
from pi_app.render.tv.toolkit.fitting import SMALLEST, fit
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GOLD, INK, WHITE, Colour, blend, css
from pi_app.render.tv.toolkit.stage import Stage

_NAME_HEIGHT = 76
_AFTER_THE_OUTCOME_MS = 80

_STATUSES = ("free", "inpi", "blockage", "bankrupt")
_HELD = {"inpi": (N_("INPI"), PLUM, look.REGISTERED), "blockage": (N_("Blockage"), ORANGE, look.BARRIER)}


def draw(stage: Stage, row: Box, board: Record, beat: Beat) -> None:
    for player, box in zip(board["players"], row.columns(len(board["players"]), 20, 560), strict=True):
        stage.part(_card, box, board, player, beat)


def _card(stage: Stage, box: Box, board: Record, player: Record, beat: Beat) -> None:
    seat, stage.places[player["name"]] = player["seat"], box
    is_next = player["name"] == (board["winner"] or board["awaited"])
    is_awaited = beat.late(stage, ("awaited", seat), is_next, _AFTER_THE_OUTCOME_MS)
    status = _STATUSES[beat.late(stage, ("status", seat), _STATUSES.index(player["status"]))]
    if is_awaited:  # At once: a fade would repaint two whole cards on every frame.
        stage.panel(box.inset(-9), PLUM, 30, GOLD, 6)
    stage.panel(box, look.PAPER, 22)
    _name(stage, box.band(0, _NAME_HEIGHT + 6).inset(6), player, status == "bankrupt")
    body = box.trimmed(16, _NAME_HEIGHT + 2, 16, 12)
    if body.h < 30:
        return
    if status == "bankrupt":
        stage.text(_("Bankrupt"), body, 38, GREY)
    elif board["prices"]:
        _books(stage, body, board, player, status, beat)
    elif status in _HELD:
        _held(stage, body.rows(1, tallest=60)[0], player, status)
    elif is_awaited:
        role = _("Winner") if board["winner"] else _("Rolls again") if board["sixes"] else _("Rolls next")
        stage.text(role, body, 38, INK)
    else:
        stage.text(_("Free"), body, 32, GREY, face="regular")


def _name(stage: Stage, box: Box, player: Record, is_out: bool) -> None:
    seat = player["seat"]
    stage.panel(box, GREY if is_out else glossy(colour_of(seat)), 17)
    room = box.trimmed(58, 0, 8)
    # A very long name needs the badge's place.
    if fit(player["name"], "bold", SMALLEST, room.w, room.h, 2, 1).is_cut:
        room = box.inset(10, 0)
    else:
        look.badge(stage, Box(box.x + 8, box.cy - 20, 40, 40), seat)
    stage.text(player["name"], room, 44, WHITE if is_out else ink_on(seat), "left", lines=2)


def _held(stage: Stage, box: Box, player: Record, status: str) -> None:
    """As much as there is room for: the sign, the place, and the tries that are left."""
    name, colour, icon = _HELD[status]
    tries = ngettext("{place}: {count} try", "{place}: {count} tries", player["tries_left"], place=_(name))
    text = next((t for t in (tries, _(name)) if stage.measure(t, 28) + box.h + 20 <= box.w), "")
    w = box.h + (stage.measure(text, 28) + 20 if text else 0)
    chip = Box(box.cx - w / 2 if player["cash"] is None else box.right - w, box.y, w, box.h)
    stage.panel(chip, colour, 14)
    stage.art(Box(chip.x, chip.y, box.h, box.h).inset(6), icon)
    if text:
        stage.text(text, chip.trimmed(left=box.h + 2), 28, align="left")


def _books(stage: Stage, body: Box, board: Record, player: Record, status: str, beat: Beat) -> None:
    seat, line = player["seat"], body.band(0, min(body.h, max(52, body.h * 0.36)))
    cash = stage.motion.follow(("cash", seat), player["cash"], 500, beat.wait_ms)
    colour = ALARM if player["owes"] else INK
    covered = stage.text(euros(cash), line.trimmed(4, 0, 54), 60 if line.h > 60 else 44, colour, "left")
    if board["winner"] and board["is_out_of_laps"]:
        built = _("Built: {count}", count=sum(player["levels"]))
        stage.text(built, line.trimmed(left=covered.w + 14), 38, INK, "right")
    elif status in _HELD and not board["winner"]:
        _held(stage, line.trimmed(left=covered.w + 14).rows(1, tallest=44)[0], player, status)
    if body.h > 2 * line.h:
        stage.part(_properties, body.trimmed(top=line.h + 4), board, player, beat)


def _properties(stage: Stage, box: Box, board: Record, player: Record, beat: Beat) -> None:
    for number, tile in enumerate(box.columns(4, 8), 1):
        _property(stage, tile, board, player, number, beat)


def _property(stage: Stage, tile: Box, board: Record, player: Record, number: int, beat: Beat) -> None:
    seat, level, sale = player["seat"], player["levels"][number - 1], board["for_sale"]
    is_for_sale = sale and not beat.wait_ms and (board["roller_seat"], sale["number"]) == (seat, number)
    has_token = player["lab"] == number
    grown = stage.motion.changed(("level", seat, number), (level, has_token), 360)
    fill, ink, icon = dress(seat, level, has_token)
    stage.panel(tile, glossy(fill), 14, PINK if is_for_sale else None, 6)
    top, foot = tile.trimmed(top=4, bottom=36), tile.band(tile.h - 38, 34)
    if icon:
        with stage.layer(y=-24 * (1 - grown), alpha=grown):
            stage.art(Box.around(top.cx, top.cy + 2, min(top.h, 64)), icon)
        stage.text(str(number), foot, 28, ink)
    else:
        stage.text(str(number), top.shifted(0, 3), 44 if top.h > 50 else 32, PLUM)
        stage.text(euros(board["prices"]["properties"][number - 1]), foot, 28, GREY, face="regular")


def dress(seat: int, level: int, has_token: bool) -> tuple[Colour, Colour, str]:
    """A property's fill, ink and picture, here and on the board."""
    colour, ink = colour_of(seat), ink_on(seat)
    if level:
        return colour, ink, look.house(css(ink)) if level == 1 else look.tower(css(ink), css(colour))
    return (TEAL, WHITE, look.FLASK) if has_token else (blend(WHITE, colour, 0.16), INK, "")
