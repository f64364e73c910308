"""The buzzer game's look on the TV: an arcade in green neon."""

from pi_app.api.words import N_
from pi_app.render.tv.theme import Theme
from pi_app.render.tv.toolkit.icons import fall, light
from pi_app.render.tv.toolkit.palette import BLACK, Look

_NEON = (30, 230, 150)

BUTTON = (
    fall("dome", "#ff7a68", "#c80f1c", 20, 70)
    + '<path d="M8 66V76A42 15 0 0 0 92 76V66Z" fill="#56627a"/>'
    + '<ellipse cx="50" cy="66" rx="42" ry="15" fill="#c8d2e6"/>'
    + '<path d="M18 62C18 14 82 14 82 62A32 11 0 0 1 18 62Z" fill="url(#dome)"/>'
    + '<ellipse cx="39" cy="38" rx="10" ry="5" fill="#fff" fill-opacity=".55" transform="rotate(-30 39 38)"/>'
)


def _arcade() -> str:
    svg = fall("wall", "#03140f", "#010807", 0, 1080) + '<path d="M0 0H1920V1080H0Z" fill="url(#wall)"/>'
    svg += light(960, 400, 1200, 620, (10, 140, 110), 0.5) + light(960, 620, 1300, 90, _NEON, 0.3)
    rays = "".join(f"M{960 + 90 * at} 620L{960 + 420 * at} 1080" for at in range(-10, 11))
    rows = "".join(f"M0 {620 + 9 * at * at}H1920" for at in range(8))
    svg += f'<path d="{rays}{rows}" fill="none" stroke="#1ee696" stroke-opacity=".16" stroke-width="5"/>'
    return svg + light(960, 1080, 1500, 260, BLACK, 0.85)


LOOK = Look(
    accent=_NEON,
    soft=(160, 228, 200),
    plate=((14, 56, 48), (6, 26, 24)),
    lit=((10, 150, 100), (4, 92, 66)),
    backdrop=_arcade(),
    emblem=BUTTON,
)

THEME = Theme(LOOK, N_("A right answer is a point. After a wrong one the others may try"))
