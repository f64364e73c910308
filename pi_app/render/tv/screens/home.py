"""Home: the games as a console shows them, and a card for each podium."""

from pi_app.api.view import Record, View
from pi_app.api.words import _
from pi_app.render.tv.game_themes import theme_of
from pi_app.render.tv.screens import buttons, guests, hotspot, invitation, league
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.motion import overshoot
from pi_app.render.tv.toolkit.palette import BLACK, GILT, GOLD, INK, WHITE, Colour, blend, faded
from pi_app.render.tv.toolkit.stage import Stage

_DEAL_MS = 40
_WAY_IN_W = 600
_NARROWEST_POSTER = 200
_CROWD = 16  # more guests than this take the podiums' place, unless somebody is at one
_MOST_NAMED = 8
_MOST_TILES = 5
_POSTER = (0, 0, 160, 100)
_WAYS = {
    "box": '<path d="M50 14 90 30 50 46 10 30Z" fill="#ffe6b0"/>'
    '<path d="M10 30 50 46V92L10 74Z" fill="#e0a850"/>'
    '<path d="M90 30 50 46V92L90 74Z" fill="#b87a28"/>' + icons.line("M30 22 70 38V54", "#fff", 5),
    "no-box": '<rect x="6" y="18" width="88" height="56" rx="7" fill="#0b1440" '
    'stroke="#fff" stroke-width="5"/>'
    + icons.line("M34 88H66M50 76V88", width=6)
    + icons.line("M41 38C41 27 60 27 60 38 60 45 50 45 50 53M50 63V64", "#ffcc48", 6),
    "quick": '<path d="M60 4 18 56H44L38 96 82 40H54Z" fill="#ffcc48" stroke="#fff" stroke-width="3"/>',
    "own": '<path d="M12 88 18 62 68 12 88 32 38 82Z" fill="#ffcc48" stroke="#fff" stroke-width="4"/>'
    + icons.line("M57 23 77 43M18 62 38 82", width=4),
    "show": '<path d="M42 4H58L92 84H8Z" fill="#fff" fill-opacity=".3"/>'
    '<ellipse cx="50" cy="85" rx="42" ry="10" fill="#fff"/>'
    f'<path d="{icons.STAR}" fill="#ffcc48" transform="translate(23 28) scale(.54)"/>',
    "carry-on": '<circle cx="50" cy="50" r="42" fill="none" stroke="#fff" stroke-width="6"/>'
    '<path d="M39 29 73 50 39 71Z" fill="#ffcc48"/>',
    "options": icons.line("M12 24H88M12 50H88M12 76H88", "#b8c4ea", 6)
    + "".join(
        f'<circle cx="{x}" cy="{y}" r="10" fill="#ffcc48"/>' for x, y in ((32, 24), (68, 50), (44, 76))
    ),
}
_CHILD = (
    icons.line("M50 60Q46 78 54 96", width=5) + '<ellipse cx="50" cy="33" rx="25" ry="30" fill="#ffe070"/>'
)


def draw(stage: Stage, view: View) -> str:
    """Returns the caption."""
    home = view["home"]
    if home["step"] == "players":
        floor, count = BODY.trimmed(top=330), len(_guests(home))
        is_crowd = count == len(home["seats"]) > _CROWD
        stage.part(_shelf, BODY.band(0, 300), view, [floor] * is_crowd)
        if is_crowd:
            return _("On phones: {count}", count=count)
        for podium, box in enumerate(floor.columns(len(home["podiums"]), 20, 420), 1):
            stage.part(_podium, box, podium, view)
        return _("Step {number} of 3", number=1)
    _tiles(stage, BODY.band(10, 560), home)
    _party(stage, BODY.band(BODY.h - 76, 76), home["seats"])
    return _("Step {number} of 3", number=2 if home["step"] == "game" else 3)


def _shelf(stage: Stage, row: Box, view: View, more_room: list[Box]) -> None:
    """The way in for phones, and beside it the guests, or until one has come the games and the league."""
    tiles, joined = view["home"]["tiles"], _guests(view["home"])
    row = _ways_in(stage, row, view)
    if joined:
        guests.draw(stage, [row, *more_room], joined)
        return
    if view["league"]:
        league.draw(stage, row.trimmed(left=max(0, row.w - 500)), view["league"])
        row = row.trimmed(right=520)
    if row.w < _NARROWEST_POSTER * len(tiles):
        return
    for tile, box in zip(tiles, row.columns(len(tiles), 20, 420), strict=True):
        _poster(stage, box, tile, box.trimmed(bottom=76), False)
        stage.text(tile["title"], box.band(box.h - 78, 72).inset(12, 0), 38, lines=2)


def _ways_in(stage: Stage, row: Box, view: View) -> Box:
    """Returns the room that is left."""
    box, is_open = row.trimmed(left=row.w - _WAY_IN_W), invitation.is_open_to_phones(view)
    if not (is_open or view.get("can_open_network")):
        return row
    stage.panel(box, radius=26, edge=faded(GOLD, 0.7))
    row = row.trimmed(right=_WAY_IN_W + 20)
    if not is_open:
        stage.text(_("Let phones join"), box.band(30, 70).inset(20, 0), 52, GILT)
        words = _("Press R, or the blue button. Phones on this network can then play")
        stage.text(words, box.band(110, 160).inset(30, 0), 32, face="regular", lines=3)
        return row
    invitation.draw_wide(stage, box.inset(20), view)
    if not (network := view.get("hotspot")):
        return row
    stage.panel(box := row.trimmed(left=row.w - _WAY_IN_W), radius=26, edge=faded(GOLD, 0.7))
    hotspot.draw_wide(stage, box.inset(20), network, view.get("hotspot_warning", ""))
    return row.trimmed(right=_WAY_IN_W + 20)


def _guests(home: Record) -> list[Record]:
    return [seat for seat in home["seats"] if seat["podium"] is None]


def _poster(stage: Stage, box: Box, tile: Record, room: Box, is_chosen: bool) -> None:
    colour, theme = tuple(tile["colour"]), theme_of(tile["id"])
    fill = (blend(colour, BLACK, 0.35), blend(colour, INK, 0.85))
    stage.panel(box, fill, 26, WHITE if is_chosen else faded(colour, 0.8), 5 if is_chosen else 2)
    w = min(room.w - 16, (room.h - 8) * 1.6)
    if theme and theme.poster:
        stage.art(Box.around(room.cx, room.cy + 6, w, w / 1.6), theme.poster, _POSTER)
    elif picture := _WAYS.get(tile["id"]) or (theme and theme.look.emblem):
        stage.art(Box.around(room.cx, room.cy + 10, w / 2), picture)


def _tiles(stage: Stage, row: Box, home: Record) -> None:
    tiles = home["tiles"]
    # Beyond five, the row moves along with the highlight.
    chosen = next(at for at, tile in enumerate(tiles) if tile["id"] == home["choice"])
    first = max(0, min(chosen - _MOST_TILES + 2, len(tiles) - _MOST_TILES))
    for is_more, x, path in (
        (first > 0, row.x - 52, "M66 16 32 50 66 84"),
        (bool(tiles[first + _MOST_TILES :]), row.right + 4, "M34 16 68 50 34 84"),
    ):
        if is_more:
            stage.art(Box(x, row.cy - 24, 48, 48), icons.line(path, width=14))
    tiles = tiles[first : first + _MOST_TILES]
    for at, (tile, place) in enumerate(zip(tiles, row.columns(len(tiles), 28, 500), strict=True)):
        is_chosen = tile["id"] == home["choice"]
        lift = stage.motion.follow(("tile", tile["id"]), is_chosen, 220, curve=overshoot)
        if not (is_chosen or stage.motion.has_come(_DEAL_MS * (at + 1))):
            continue
        box = place.trimmed(top=22)
        # The one that is left drops at once: moving two large tiles is twice the painting.
        with stage.layer(y=-26 * lift * is_chosen, alpha=1 if is_chosen else 0.62):
            if is_chosen:
                stage.halo(box, faded(tuple(tile["colour"]), 0.95), 30)
            _poster(stage, box, tile, box.band(8, 270), is_chosen)
            words = box.trimmed(20, 290, 20, 16)
            stage.text(tile["title"], words.band(-12, 78), 52, lines=2)
            stage.text(tile["about"], words.band(60, 136).inset(-10, 0), 32, face="regular", lines=4)
            stage.text(tile["detail"], words.band(words.h - 48, 48), 32, GILT)


def _party(stage: Stage, row: Box, seats: list[Record]) -> None:
    if len(seats) > _MOST_NAMED:
        stage.text(_("Players: {count}", count=len(seats)), row, 44, GILT)
        return
    for seat, box in zip(seats, row.columns(len(seats), 12, 320), strict=True):
        stage.panel(box, _glossy(tuple(seat["colour"])), 38, faded(WHITE, 0.6))
        stage.text(seat["name"], box.inset(18, 2), 38, lines=2)


def _podium(stage: Stage, box: Box, podium: int, view: View) -> None:
    home = view["home"]
    seats = [seat for seat in home["seats"] if seat["podium"] == podium]
    colour, is_pointed_at = tuple(home["podiums"][podium - 1]), home["cursor"] == podium
    lit = stage.motion.follow(("joined", podium), bool(seats), 260)
    jump = stage.motion.changed(("seats", podium), len(seats), 320, curve=overshoot)
    with stage.layer(y=24 * (1 - jump)):
        if lit < 1:
            stage.panel(box, radius=26, edge=faded(colour, 0.7))
        with stage.layer(alpha=lit):
            stage.halo(box, faded(colour, 0.85), 22)
            stage.panel(box, _glossy(colour), 26, WHITE, 3)
        if is_pointed_at:
            stage.panel(box.inset(-8), faded(GOLD, 0), 32, GOLD, 6)
        hints = [
            c
            for c in view["controls"]
            if f"podium{podium}" in c["buttons"] or f"hand{podium}.big" in c["buttons"]
        ]
        key = "big" if stage.handset else str(podium)
        if seats:
            _seated(stage, box, str(podium), seats, hints)
            return
        buttons.gesture(stage, "tap", key, Box.around(box.cx, box.y + 116, min(190, box.w)))
        stage.text(_("Tap to join"), box.band(206, 70).inset(10, 0), 44, lines=2)
        if name := next((hint for hint in hints if hint["hold"] and hint["leads"]), None):
            _hint(stage, box.band(box.h - 76, 68), name, stage.look.soft)


def _seated(stage: Stage, box: Box, key: str, seats: list[Record], hints: list[Record]) -> None:
    buttons.draw(stage, key, Box(box.x + 16, box.y + 16, 52, 52))
    for seat, row in zip(seats, box.band(70, 136).inset(12, 0).rows(len(seats)), strict=True):
        stage.text(seat["name"], row, 72 if len(seats) == 1 else 52, lines=2)
    if any(seat["child"] for seat in seats):
        stage.art(Box(box.right - 72, box.y + 12, 60, 60), _CHILD)
    foot = box.trimmed(8, 212, 8, 8)
    stage.panel(foot, faded(BLACK, 0.45), 20)
    shown = sorted(hints, key=lambda hint: hint["hold_ms"])[: 3 if box.w > 300 else 1]
    for hint, row in zip(shown, foot.inset(0, 4).rows(len(shown)), strict=True):
        _hint(stage, row, hint, WHITE)


def _hint(stage: Stage, box: Box, hint: Record, colour: Colour) -> None:
    how = _("Long hold") if hint["hold_ms"] > 2000 else buttons.words(hint["gesture"])
    stage.text(f"{how}: {hint['label']}", box.inset(8, 0), 28, colour, face="regular", lines=2)


def _glossy(colour: Colour) -> tuple[Colour, Colour]:
    """Dark enough for white words."""
    return (blend(colour, BLACK, 0.2), blend(colour, BLACK, 0.5))
