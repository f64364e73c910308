"""Between the questions: a round's title, the standings, and the winners' podium."""

from math import ceil

from pi_app.api.view import Record, View
from pi_app.api.words import _, figure, ngettext
from pi_app.render.tv.toolkit import confetti, icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.motion import ease_both, overshoot
from pi_app.render.tv.toolkit.palette import GILT, GOLD, GREEN, INK, SILVER, WHITE, Gradient, faded
from pi_app.render.tv.toolkit.stage import Stage

_DOWN, _PAGE_MS = 7, 7000
_BRONZE: Gradient = ((240, 176, 120), (184, 104, 52))

Ranked = list[tuple[int, Record]]  # each team with its place


def opening(stage: Stage, view: View) -> None:
    teams = view["board"]["players"]
    stage.art(Box.around(BODY.cx, BODY.y + 120, 230), stage.look.emblem)
    number, title = _("Round {number}", number=view["round"]), view["board"]["title"]
    stage.text(number if title else "", BODY.band(256, 70), 60, stage.look.soft)
    stage.text(title or number, BODY.band(326, 190), 128, GILT, lines=2)
    names = " · ".join(team["name"] for team in teams)
    many = ngettext("{count} team", "{count} teams", len(teams))
    stage.text(names if len(names) < 140 else many, BODY.band(540, 120), 44, lines=2)


def table(stage: Stage, view: View) -> None:
    board = view["board"]
    number = _("Round {number}", number=view["round"])
    coming = _("Next: {round}", round=" · ".join(filter(None, [number, board["title"]])))
    bar = Box.around(BODY.cx, BODY.bottom - 40, min(BODY.w, stage.measure(coming, 52) + 120), 80)
    stage.panel(bar, stage.look.lit, 40, WHITE)
    stage.text(coming, bar.inset(36, 2), 52)
    stage.part(_rows, BODY.trimmed(bottom=100), board["players"])


def podium(stage: Stage, view: View) -> None:
    """Those who share a place share its step."""
    ranked = _ranked(view["board"]["players"], view["board"]["winners"])
    places = sorted({place for place, _team in ranked if place <= 3})
    steps = [[team for place, team in ranked if place == wanted] for wanted in places]
    left, middle, right = BODY.columns(3, 16, 540)
    if len(places) == 1:
        middle = BODY.inset(100, 0)
    looks = zip((middle, left, right), (300, 220, 160), (GILT, SILVER, _BRONZE), strict=True)
    for at, (place, teams, (column, height, fill)) in enumerate(zip(places, steps, looks, strict=False)):
        share = stage.motion.arrival(420, 350 * (len(steps) - 1 - at), overshoot)
        with stage.layer(y=60 * (1 - share), alpha=share):
            _step(stage, column, 160 if len(steps[0]) > 8 else height, fill, place, teams)
    if not view["gentle"]:
        confetti.draw(stage)


def _step(stage: Stage, column: Box, height: float, fill: Gradient, place: int, teams: list[Record]) -> None:
    block = column.band(column.h - height, height)
    stage.halo(block, faded(fill[1], 0.5))
    stage.panel(block, fill, 22)
    stage.text(str(place), block.trimmed(bottom=56), min(160, height * 0.55), INK)
    points = ngettext(
        "{points} point", "{points} points", teams[0]["points"], points=figure(teams[0]["points"])
    )
    stage.text(points, block.band(height - 66, 56), 44, INK)
    names = " · ".join(team["name"] for team in teams)
    tall = min(column.h - height - 12, 110 * ceil(len(names) * 38 / column.w))
    above = Box(column.x + 8, block.y - tall - 12, column.w - 16, tall)
    is_listed = place == 1 or len(teams) <= 6
    shown = names if is_listed else _("{count} teams", count=len(teams))
    stage.text(shown, above if is_listed else above.band(tall - 110, 110), 88 if place == 1 else 60, lines=14)
    if place == 1 and above.y - column.y > 130:
        stage.art(Box.around(column.cx, above.y - 66, 120), icons.GOLD_STAR)


def _ranked(teams: list[Record], winners: list[str]) -> Ranked:
    def merit(team: Record) -> tuple[bool, int]:
        return team["name"] in winners, team["points"]

    ordered = sorted(teams, key=merit, reverse=True)
    merits = list(map(merit, ordered))
    return [(merits.index(merit(team)) + 1, team) for team in ordered]


def _rows(stage: Stage, box: Box, teams: list[Record]) -> None:
    """Each row glides from its place before the round. A long table turns its pages."""
    ranked, across = _ranked(teams, []), 1 if len(teams) <= _DOWN else 2
    down = min(_DOWN, ceil(len(teams) / across))
    cells = [cell for column in box.columns(across, 24, 1200) for cell in column.rows(down, 8, 120)]
    first = len(cells) * stage.motion.page(ceil(len(teams) / len(cells)), _PAGE_MS)
    before = sorted(teams, key=lambda team: team["gain"] - team["points"])
    left = 1 - stage.motion.arrival(900, 500, ease_both)
    for (place, team), cell in zip(ranked[first:], cells, strict=False):
        was = before.index(team) - first
        start = cells[was] if 0 <= was < len(cells) else cells[-1]
        with stage.layer((start.x - cell.x) * left, (start.y - cell.y) * left):
            _row(stage, cell, place, team)


def _row(stage: Stage, box: Box, place: int, team: Record) -> None:
    ink, size = INK if place == 1 else WHITE, 60 if box.h > 90 else 52
    stage.panel(box, GILT if place == 1 else None, 16)
    stage.text(str(place), Box(box.x + 8, box.y, 90, box.h), size - 8, faded(ink, 0.8))
    room = box.trimmed(106, 2, 22, 2)
    covered = stage.text(figure(team["points"]), room, size, INK if place == 1 else GILT, "right")
    room = room.trimmed(right=covered.w + 18)
    if 0 < team["gain"] < team["points"]:
        covered = stage.text(f"+{figure(team['gain'])}", room, 32, INK if place == 1 else GREEN, "right")
        room = room.trimmed(right=covered.w + 14)
    if team["joker"]:
        room = room.trimmed(
            right=stage.text(_("Joker"), room, 32, INK if place == 1 else GOLD, "right").w + 14
        )
    stage.text(team["name"], room, size, ink, "left", lines=2)
