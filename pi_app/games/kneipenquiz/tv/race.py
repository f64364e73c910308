"""The owl against four opponents. The track has no end, so the picture travels with the field."""

from functools import partial
from math import ceil, floor

from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.games.kneipenquiz.tv.look import AMBER, CREAM, FIGURES, figure, slate
from pi_app.render.tv.toolkit import chart
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.motion import ease_both
from pi_app.render.tv.toolkit.palette import WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_MOVE_MS = 650
_FEWEST_SPACES = 10
_STEPS = (1, 5, 10, 50, 100, 500, 1000, 10**6)
_CHALK = (176, 198, 184)


def draw(stage: Stage, box: Box, board: Record) -> None:
    places = {"owl": board["owl"], **board["opponents"]}
    labels = [_("The owl"), *board["characters"].values()] if box.w > 800 else []
    inner = box.inset(24, 18).trimmed(left=176 * bool(labels), bottom=38)
    lanes = inner.rows(len(places))
    side = min(lanes[0].h, 96)
    track = inner.trimmed(left=side / 2 + 6, right=side / 2 + 84)
    # In steps of five, so that most moves are seen against a track that stands still.
    start = max(0, (min(places.values()) - 1) // 5 * 5)
    first = _glide(stage, "first", start)
    last = _glide(stage, "last", max(start + _FEWEST_SPACES, ceil(max(places.values()) / 5) * 5))
    stage.part(_board, box, lanes, dict(zip(places, labels, strict=False)))
    stage.part(_spaces, track, first, last)
    for (name, place), lane in zip(places.items(), lanes, strict=True):
        along = min(1, max(0, (_glide(stage, name, place) - first) / (last - first)))
        stage.part(_runner, Box(track.x, lane.y, track.w, lane.h), name, place, along, side)


def _glide(stage: Stage, key: str, target: float) -> float:
    return stage.motion.follow(("race", key), target, _MOVE_MS, 0, ease_both)


def _board(stage: Stage, box: Box, lanes: list[Box], labels: dict[str, str]) -> None:
    slate(stage, box)
    for (name, label), lane in zip(labels.items(), lanes, strict=False):
        stage.text(label, Box(lane.x - 176, lane.y, 170, lane.h), 28, FIGURES[name], "left", lines=2)
    stage.panel(lanes[0].inset(-8, 0), faded(AMBER, 0.14), 12)


def _spaces(stage: Stage, track: Box, first: float, last: float) -> None:
    every, named = (next(s for s in _STEPS if s * track.w / (last - first) >= gap) for gap in (14, 70))
    for space in range(ceil(first / every) * every, floor(last) + 1, every):
        x, is_named = track.x + track.w * (space - first) / (last - first), space % max(5, named) == 0
        stage.panel(Box(x - 1, track.y, 2, track.h), faded(WHITE, 0.3 if is_named else 0.08), 0)
        if is_named:
            stage.text(str(space), Box.around(x, track.bottom + 22, 90, 34), 28, _CHALK, face="regular")


def _runner(stage: Stage, lane: Box, name: str, place: int, along: float, side: float) -> None:
    with stage.turned(lane.x, along):
        stage.art(Box(lane.x, lane.cy - 7, lane.w, 14), _trail(name))
    x = lane.x + lane.w * along
    figure(stage, Box.around(x, lane.cy, side), name)
    stage.text(str(place), Box(x + side / 2 + 8, lane.y, 84, lane.h), 44 if side > 60 else 32, CREAM, "left")


def story(stage: Stage, box: Box, board: Record) -> None:
    """The finished race, round by round."""
    slate(stage, box)
    stage.text(_("The race, round by round"), box.band(16, 44), 32, _CHALK, face="serif")
    lines = [
        chart.Line(
            [0, *(places[name] for places in board["history"][:-1]), place],
            FIGURES[name],
            partial(figure, stage, name=name),
            str(place),
        )
        for name, place in {"owl": board["owl"], **board["opponents"]}.items()
    ]
    chart.draw(stage, box.trimmed(32, 64, -20, 24), lines, CREAM[0])


def _trail(name: str) -> str:
    stop = 'stop-color="rgb({},{},{})"'.format(*FIGURES[name])
    return (
        f'<linearGradient id="trail" gradientUnits="userSpaceOnUse" x1="0" x2="100"><stop offset="0" {stop} '
        f'stop-opacity=".1"/><stop offset="1" {stop}/></linearGradient>'
        '<path d="M0 0H100V100H0Z" fill="url(#trail)"/>'
    )
