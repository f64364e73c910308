"""How a game looks on the TV."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pi_app.api.view import View
from pi_app.render.tv.toolkit import backdrops, icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import BLACK, INK, WHITE, Colour, Look, blend, css
from pi_app.render.tv.toolkit.stage import Stage


@dataclass(frozen=True)
class Theme:
    look: Look
    goal: str = ""  # how to win, in a line above the lesson; marked with `N_`
    art: Mapping[str, Callable[[Stage, Box, View], None]] = field(default_factory=dict)  # for `Art` blocks
    draw: Callable[[Stage, View], None] | None = None  # fills `geometry.BODY`, in place of the usual layout
    poster: str = ""  # its tile at home, from the `poster.svg` that the pages show too


def look_from(colour: Colour) -> Look:
    accent = blend(colour, WHITE, 0.15)
    star = f'<path d="{icons.STAR}" fill="#fff" transform="translate(19 18) scale(.62)"/>'
    return Look(
        accent=accent,
        soft=blend(colour, (215, 222, 245), 0.72),
        plate=(blend(colour, (22, 30, 74), 0.84), blend(colour, INK, 0.93)),
        lit=(blend(colour, INK, 0.35), blend(colour, INK, 0.6)),
        backdrop=backdrops.studio(accent),
        emblem=icons.coin(css(accent), css(blend(colour, BLACK, 0.45)), star),
    )
