"""The studio behind a screen, as SVG on 1920 by 1080."""

from pi_app.render.tv.toolkit.icons import fall, light
from pi_app.render.tv.toolkit.palette import BLACK, WHITE, Colour, blend, css


def studio(accent: Colour) -> str:
    """A navy stage under crossing spotlights of the game's colour."""
    pale = blend(accent, WHITE, 0.35)
    beam = (
        '<linearGradient id="beam" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="900">'
        f'<stop offset="0" stop-color="{css(pale)}" stop-opacity=".075"/>'
        f'<stop offset="1" stop-color="{css(accent)}" stop-opacity="0"/></linearGradient>'
    )
    beams = "".join(
        f'<path d="M{x - 6} -20H{x + 6}L{foot + w} 900H{foot - w}Z" fill="url(#beam)"/>'
        for x, foot in ((60, 700), (500, 240), (740, 900), (1180, 1020), (1420, 1680), (1860, 1220))
        for w in (70, 120, 170)
    )
    rings = "".join(
        f'<ellipse cx="960" cy="900" rx="{rx}" ry="{rx / 6.5:f}" fill="none" stroke="{css(accent)}" '
        f'stroke-opacity="{strength}" stroke-width="5"/>'
        for rx, strength in ((760, 0.16), (1040, 0.12), (1380, 0.08))
    )
    return (
        f'{fall("wall", "#060b26", "#030514", 0, 1080)}<path d="M0 0H1920V1080H0Z" fill="url(#wall)"/>'
        + light(960, 440, 1250, 700, blend(accent, (20, 20, 150), 0.55), 0.55)
        + beam
        + beams
        + light(960, 830, 1100, 150, accent, 0.3)
        + rings
        + light(960, 1080, 1500, 210, BLACK, 0.8)
    )
