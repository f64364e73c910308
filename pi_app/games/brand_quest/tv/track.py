"""The device's board, as a band of spaces around the screen, with the pieces walking on it."""

from functools import lru_cache
from math import floor, pi, sin

from pi_app.api.view import Record
from pi_app.engine.ring import TUMBLE_MS
from pi_app.games.brand_quest.rules.files.layout import COLOURS
from pi_app.games.brand_quest.tv import look
from pi_app.games.brand_quest.tv.beat import WALK_MS, Beat
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.motion import steady
from pi_app.render.tv.toolkit.palette import INK, WHITE, blend, css, faded
from pi_app.render.tv.toolkit.stage import Stage

_OUTER = BODY.inset(0, -10)
_RIM = _OUTER.inset(72, 70)
_PLOT = 50

_PIECE = 44
# Where one to four pieces stand, from the middle of the space that they share.
_HUDDLES = (
    ((0, -14),),
    ((-23, -14), (23, -14)),
    ((0, -30), (-23, 8), (23, 8)),
    ((-23, -34), (23, -34), (-23, 8), (23, 8)),
)
_PIN = f'<path d="M0 41-18 21A28 28 0 1 1 18 21Z" fill="#fff" stroke="{css(INK)}" stroke-width="4"/>'
_SIGNS = {
    "start": (WHITE, look.FLAG),
    "inpi": (look.PLUM, look.REGISTERED),
    "blockage": (look.ORANGE, look.BARRIER),
    "lab": (look.TEAL, look.FLASK),
}


@lru_cache(maxsize=2)
def cells(count: int) -> list[Box]:
    """Clockwise from Start, which is the corner at the bottom right."""
    upright = round((count - 4) * _RIM.h / (2 * (_RIM.w + _RIM.h)))
    across, (w, h) = count - 4 - 2 * upright, (_RIM.x - _OUTER.x, _RIM.y - _OUTER.y)
    return [
        Box(_RIM.right, _RIM.bottom, w, h),
        *_RIM.band(_RIM.h, h).columns(across // 2)[::-1],
        Box(_OUTER.x, _RIM.bottom, w, h),
        *Box(_OUTER.x, _RIM.y, w, _RIM.h).rows(upright)[::-1],
        Box(_OUTER.x, _OUTER.y, w, h),
        *_RIM.band(-h, h).columns(across - across // 2),
        Box(_RIM.right, _OUTER.y, w, h),
        *Box(_RIM.right, _RIM.y, w, _RIM.h).rows(upright),
    ]


def draw(stage: Stage, board: Record, beat: Beat) -> None:
    owners = {p["seat"]: {key: p[key] for key in ("seat", "levels", "lab")} for p in board["players"]}
    stage.part(_spaces, _OUTER, board["track"], owners)
    places = cells(len(board["track"]))
    walkers = [player for player in board["players"] if player["status"] != "bankrupt"]
    for player in sorted(walkers, key=lambda player: player["seat"] == board["roller_seat"]):
        mates = [other for other in walkers if other["place"] == player["place"]]
        _piece(stage, places, player, _HUDDLES[len(mates) - 1][mates.index(player)], beat)


def _spaces(stage: Stage, _box: Box, track: list[str], owners: dict[int, Record]) -> None:
    for space, cell in zip(track, cells(len(track)), strict=True):
        _space(stage, cell.inset(2.5), space, owners)


def _space(stage: Stage, box: Box, space: str, players: dict[int, Record]) -> None:
    kind, _gap, number = space.partition(" ")
    sign = Box.around(box.cx, box.cy, min(box.w, box.h) - 14)
    if kind in _SIGNS:
        stage.panel(box, look.glossy(_SIGNS[kind][0]), 12, faded(WHITE, 0.6))
        stage.art(sign, _SIGNS[kind][1])
    elif kind == "chance":
        stage.panel(box, look.PAPER, 12)
        stage.text("?", box, 44, look.PINK)
    elif kind == "tax":
        stage.panel(box, look.PAPER, 12)
        stage.text("−€", box.band(2, box.h / 2), 28, look.ALARM)
        stage.text(number, box.inset(-3, 0).band(box.h / 2 - 3, box.h / 2), 28, look.ALARM)
    elif owner := players.get(COLOURS.index(kind) + 1 if kind in COLOURS else 0):
        _property(stage, box, owner, int(number))
    else:
        stage.panel(box, faded(WHITE, 0.22), 12, faded(WHITE, 0.3))


def _property(stage: Stage, box: Box, owner: Record, number: int) -> None:
    """Pale while it is for sale and dark once bought, with its building standing inside the board."""
    seat, level = owner["seat"], owner["levels"][number - 1]
    colour, has_token = look.colour_of(seat), owner["lab"] == number
    stage.panel(box, look.PLUM if level else look.PAPER, 12, WHITE if level else colour, 3)
    mark = look.shape(
        seat, css(colour if level else blend(colour, WHITE, 0.8)), "#fff" if level else css(colour)
    )
    stage.art(Box.around(box.cx, box.cy, min(box.w, box.h) - 10), mark)
    stage.text(str(number), box, 28, look.ink_on(seat) if level else INK)
    if level or has_token:
        x = min(max(box.cx, _RIM.x + _PLOT / 2), _RIM.right - _PLOT / 2)
        y = min(max(box.cy, _RIM.y + _PLOT / 2), _RIM.bottom - _PLOT / 2)
        building = (look.FLASK, look.house("#fff"), look.tower("#fff", css(look.PLUM)))[level]
        stage.art(Box.around(x, y, _PLOT + 6 * (level - 1)), building)


@lru_cache(maxsize=2)
def inside(track: tuple[str, ...]) -> Box:
    """What is left in the middle, once each side that has properties has room for their buildings."""
    plots = [
        cell
        for space, cell in zip(track, cells(len(track)), strict=True)
        if space.partition(" ")[0] in COLOURS
    ]
    sides = (
        any(cell.right <= _RIM.x + 1 and _RIM.y <= cell.cy <= _RIM.bottom for cell in plots),
        any(cell.cy < _RIM.y for cell in plots),
        any(cell.x >= _RIM.right - 1 and _RIM.y <= cell.cy <= _RIM.bottom for cell in plots),
        any(cell.cy > _RIM.bottom for cell in plots),
    )
    return _RIM.trimmed(*(_PLOT + 8 if has_plots else 16 for has_plots in sides))


def _piece(stage: Stage, places: list[Box], player: Record, spot: tuple[int, int], beat: Beat) -> None:
    seat, count = player["seat"], len(places)
    delay_ms = TUMBLE_MS * (1 - beat.tumbled)
    walked = player["laps"] * count + player["place"] - 1
    at = stage.motion.follow(("piece", seat), walked, WALK_MS, delay_ms, steady)
    x, y = (stage.motion.follow(("spot", seat, axis), spot[axis], 300, delay_ms) for axis in (0, 1))
    here, there, share = places[floor(at) % count], places[(floor(at) + 1) % count], at % 1
    x += here.cx + (there.cx - here.cx) * share
    y += here.cy + (there.cy - here.cy) * share - 22 * sin(share * pi)
    box = Box.around(x, y, _PIECE)
    stage.art(Box(x - 32, y - 32, 64, 76), _PIN, (-32, -32, 64, 76))
    look.badge(stage, box, seat)
