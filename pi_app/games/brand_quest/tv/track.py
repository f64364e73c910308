"""The device's board, as a loop of spaces that winds across the screen, with the pieces walking on it."""

from functools import lru_cache
from math import floor, pi, sin

from pi_app.api.view import Record
from pi_app.engine.ring import TUMBLE_MS
from pi_app.games.brand_quest.rules.files.layout import COLOURS
from pi_app.games.brand_quest.tv import look
from pi_app.games.brand_quest.tv.agencies import dress
from pi_app.games.brand_quest.tv.beat import WALK_MS, Beat
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.motion import steady
from pi_app.render.tv.toolkit.palette import INK, WHITE, css, faded
from pi_app.render.tv.toolkit.stage import Stage

AREA = BODY.band(-18, 546)
_ROWS = 4
_MARGINS = (4, 9)  # around a space; wider between rows, so that the eye follows a row

_PIECE = 54
# Where one to four pieces stand, from the middle of the space that they share.
_HUDDLES = (
    ((0, -26),),
    ((-26, -30), (26, -30)),
    ((0, -40), (-26, 8), (26, 8)),
    ((-26, -40), (26, -40), (-26, 8), (26, 8)),
)
_PIN = f'<path d="M0 41-18 21A28 28 0 1 1 18 21Z" fill="{css(INK)}" stroke="#fff" stroke-width="5"/>'
_ARROW = f'<path d="M22 8 88 50 22 92Z" fill="{css(look.PLUM)}" stroke="#fff" stroke-width="10"/>'
_SIGNS = {
    "start": (WHITE, look.FLAG),
    "inpi": (look.PLUM, look.REGISTERED),
    "blockage": (look.ORANGE, look.BARRIER),
    "lab": (look.TEAL, look.FLASK),
}


@lru_cache(maxsize=2)
def cells(count: int) -> list[Box]:
    """From Start at the bottom left: up the left edge, then to and fro along each row, and so back."""
    edge = AREA.w / (count / _ROWS)
    found = Box(AREA.x, AREA.y, edge, AREA.h).rows(_ROWS)[::-1]
    for at, row in enumerate(AREA.trimmed(left=edge).rows(_ROWS)):
        found += row.columns((count - 1 - at) // _ROWS)[:: -1 if at % 2 else 1]
    return found


def draw(stage: Stage, board: Record, beat: Beat) -> None:
    keys = ("seat", "levels", "lab", "properties")
    owners = {player["seat"]: {key: player[key] for key in keys} for player in board["players"]}
    stage.part(_spaces, AREA, board["track"], owners)
    for seat, x, y in follow_pieces(stage, board, beat):
        stage.art(Box(x - 43, y - 43, 86, 102), _PIN, (-32, -32, 64, 76))
        look.badge(stage, Box.around(x, y, _PIECE), seat)


def follow_pieces(stage: Stage, board: Record, beat: Beat) -> list[tuple[int, float, float]]:
    """Each piece's seat and place, the roller's last. While a card covers the board they are followed too."""
    places, found = cells(len(board["track"])), []
    walkers = [player for player in board["players"] if player["status"] != "bankrupt"]
    for player in sorted(walkers, key=lambda player: player["seat"] == board["roller_seat"]):
        mates = [other for other in walkers if other["place"] == player["place"]]
        spot = _HUDDLES[len(mates) - 1][mates.index(player)]
        found.append((player["seat"], *_walk(stage, places, player, spot, beat)))
    return found


def _spaces(stage: Stage, box: Box, track: list[str], owners: dict[int, Record]) -> None:
    places = cells(len(track))
    for cell, following in zip(places, [*places[1:], places[0]], strict=True):
        _link(stage, cell, following)
    for space, cell in zip(track, places, strict=True):
        _space(stage, cell.inset(*_MARGINS), space, owners)
    for cell, following in zip(places, [*places[1:], places[0]], strict=True):
        _arrow(stage, cell, following)


def _link(stage: Stage, cell: Box, following: Box) -> None:
    """The road between two spaces that lie one above the other."""
    if cell.y != following.y:
        w = min(cell.w, following.w) - 30
        stage.panel(Box.around((cell.cx + following.cx) / 2, max(cell.y, following.y), w, 22), WHITE, 0)


def _arrow(stage: Stage, cell: Box, following: Box) -> None:
    if cell.y == following.y:
        box, degrees = Box.around(max(cell.x, following.x), cell.cy, 26), 0 if cell.x < following.x else 180
    else:
        box = Box.around((cell.cx + following.cx) / 2, max(cell.y, following.y), 36)
        degrees = 90 if cell.y < following.y else 270
    stage.art(box, f'<g transform="rotate({degrees} 50 50)">{_ARROW}</g>')


def _space(stage: Stage, box: Box, space: str, players: dict[int, Record]) -> None:
    kind, _gap, number = space.partition(" ")
    if kind in _SIGNS:
        stage.panel(box, look.glossy(_SIGNS[kind][0]), 14, faded(WHITE, 0.6))
        stage.art(Box.around(box.cx, box.cy, min(box.w, box.h) - 14), _SIGNS[kind][1])
    elif kind == "chance":
        stage.panel(box, look.PAPER, 14)
        stage.text("?", box, 88, look.PINK)
    elif kind == "tax":
        stage.panel(box, look.PAPER, 14)
        stage.text("−€", box.band(6, box.h / 2), 44, look.ALARM)
        stage.text(number, box.band(box.h / 2 - 6, box.h / 2), 52, look.ALARM)
    elif owner := players.get(COLOURS.index(kind) + 1 if kind in COLOURS else 0):
        _property(stage, box, owner, int(number))
    else:
        stage.panel(box, faded(WHITE, 0.3), 14, faded(WHITE, 0.4))


def _property(stage: Stage, box: Box, owner: Record, number: int) -> None:
    """Pale with its agency's shape while it is for sale, and in full colour with its building once bought."""
    seat, name = owner["seat"], owner["properties"][number - 1]
    fill, ink, building = dress(seat, owner["levels"][number - 1], owner["lab"] == number)
    colour = look.colour_of(seat)
    stage.panel(box, fill, 14, WHITE if building else colour, 4)
    sign = Box.around(box.cx, box.y + 44, 72)
    if building:
        stage.art(sign.inset(2), building)
    else:
        stage.art(sign, look.shape(seat, css(colour), "#fff"))
        stage.text(str(number), sign, 44, look.ink_on(seat))
    label = name if stage.measure(name, 28) < box.w + 2 else str(number)
    stage.text(label, box.band(box.h - 42, 38).inset(-3, 0), 28, ink)


def _walk(
    stage: Stage, places: list[Box], player: Record, spot: tuple[int, int], beat: Beat
) -> tuple[float, float]:
    seat, count = player["seat"], len(places)
    delay_ms = TUMBLE_MS * (1 - beat.tumbled)
    walked = player["laps"] * count + player["place"] - 1
    at = stage.motion.follow(("piece", seat), walked, WALK_MS, delay_ms, steady)
    x, y = (stage.motion.follow(("spot", seat, axis), spot[axis], 300, delay_ms) for axis in (0, 1))
    here, there, share = places[floor(at) % count], places[(floor(at) + 1) % count], at % 1
    x += here.cx + (there.cx - here.cx) * share
    y += here.cy + (there.cy - here.cy) * share - 22 * sin(share * pi)
    return x, y
