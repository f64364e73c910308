"""What covers the game when the table is asleep, or when there is no daemon to hear from."""

from pi_app.api.words import _
from pi_app.render.tv.toolkit import backdrops, icons
from pi_app.render.tv.toolkit.geometry import SAFE, Box
from pi_app.render.tv.toolkit.palette import GOLD, SILVER, Look, faded
from pi_app.render.tv.toolkit.stage import Stage

_ACCENT = (130, 110, 255)
_MOON = '<path d="M58 10A41 41 0 1 0 90 62A33 33 0 0 1 58 10Z" fill="#7f8db4"/>'

# For before any game is known.
LOOK = Look(
    accent=_ACCENT,
    soft=(184, 188, 240),
    plate=((36, 38, 104), (14, 16, 56)),
    lit=((130, 110, 255), (70, 50, 200)),
    backdrop=backdrops.studio(_ACCENT),
    emblem=icons.timer(_ACCENT),
)


def asleep(stage: Stage, prompt: str) -> None:
    stage.veil(0.8)
    box = Box.around(SAFE.cx, 930, stage.measure(prompt, 44, "regular") + 220, 140)
    stage.panel(box, (6, 8, 18), 70, (40, 48, 76))
    stage.art(Box(box.x + 50, box.cy - 36, 72, 72), _MOON)
    stage.text(prompt, box.trimmed(left=150, right=40), 44, (140, 154, 192), "left", "regular")


def waiting(stage: Stage) -> None:
    stage.art(Box.around(SAFE.cx, 390, 260), LOOK.emblem)
    stage.text("Quizring", SAFE.band(500, 170), 128, SILVER)
    stage.text(_("Waiting for the table"), SAFE.band(690, 60), 44, LOOK.soft, face="regular")


def lost(stage: Stage) -> None:
    stage.veil(0.7)
    box = Box.around(SAFE.cx, SAFE.cy, 1200, 380)
    stage.panel(box, radius=32, edge=faded(GOLD, 0.9), edge_width=3)
    stage.art(Box.around(box.cx, box.y + 96, 104), icons.WARNING)
    stage.text(_("The TV has lost the table"), box.band(170, 80).inset(40, 0), 60, SILVER)
    advice = _("It keeps trying, and will carry on by itself")
    stage.text(advice, box.band(260, 80).inset(40, 0), 38, stage.look.soft, face="regular", lines=2)
