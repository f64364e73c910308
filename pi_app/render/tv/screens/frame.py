"""What surrounds every screen: the title, the notice or a fault, the presses that matter and the prompt."""

from functools import lru_cache

from pi_app.api.view import Record, View
from pi_app.api.words import _
from pi_app.render.tv.screens import hints, leds
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import SAFE, Box
from pi_app.render.tv.toolkit.palette import GILT, GOLD, INK, SILVER, WHITE, Colour, css, faded
from pi_app.render.tv.toolkit.stage import Stage

_HEADER = Box(SAFE.x, SAFE.y, SAFE.w, 76)
_PROMPT = Box(SAFE.x, 953, SAFE.w, 74)
_ASIDE_WIDTH = 250
_MESSAGE_WIDTH = 820
_TAP_MS = 220  # a press shorter than this is not shown as the start of a hold
_LIGHTS = 36


def draw(stage: Stage, view: View, caption: str) -> None:
    emblem = Box(_HEADER.x, _HEADER.cy - 34, 68, 68)
    if stage.ring:
        stage.part(leds.draw, emblem.inset(-26).shifted(20, 0), stage.ring, 30)
        emblem = emblem.inset(6).shifted(20, 0)
    stage.part(_header, emblem, view, caption, bool(stage.ring))
    stage.part(
        hints.draw,
        hints.ROW,
        view["controls"],
        5 if _is_choosing(view) else 3,
        dict(stage.places),
        _colours(view),
    )
    stage.part(_foot, _PROMPT, view)


def _is_choosing(view: View) -> bool:
    return bool(view["home"] or view["menu_page"] or view["pairing"] or view["choosing"])


def _colours(view: View) -> dict[str, Colour]:
    seated = (player for block in view["blocks"] if block["kind"] == "players" for player in block["players"])
    return {player["name"]: tuple(player["colour"]) for player in seated}


def _header(stage: Stage, emblem: Box, view: View, caption: str, has_ring: bool) -> None:
    look = stage.look
    stage.art(emblem, look.emblem)
    title = Box(emblem.right + (46 if has_ring else 16), _HEADER.y, 310 if has_ring else 360, 76)
    stage.text(view["title"].upper(), title, 44, SILVER, "left", look.face, 2)
    stage.text(caption, Box(_HEADER.right - 430, _HEADER.y, 430, 76), 44, look.soft, "right", look.face)
    _message(stage, view)


def _foot(stage: Stage, box: Box, view: View) -> None:
    stage.art(box.inset(-96, 0), _band(css(stage.look.accent)))
    if not _holding(stage, view.get("gesture")):
        _prompt(stage, view)


def _prompt(stage: Stage, view: View) -> None:
    left, right = (
        _PROMPT.trimmed(right=_PROMPT.w - _ASIDE_WIDTH),
        _PROMPT.trimmed(left=_PROMPT.w - _ASIDE_WIDTH),
    )
    is_covered = _is_choosing(view) or "teaching" in view
    way_out = hints.way_to_menu(view["controls"], view["kit"]["podiums"])
    hints.asides(stage, view["controls"], left, right, way_out if view["prompt"] and not is_covered else "")
    share = stage.motion.changed("prompt", view["prompt"], 200)
    with stage.layer(alpha=0.4 + 0.6 * share):
        stage.text(view["prompt"], _PROMPT.inset(_ASIDE_WIDTH + 16, 1), 44, WHITE, lines=2)


def _holding(stage: Stage, gesture: Record | None) -> bool:
    """A hold in progress takes the prompt's place: what it will do, over a row of lights that fills."""
    if not (gesture and gesture["label"]):
        return False
    elapsed_ms, step_ms = gesture["elapsed_ms"] + stage.age_ms, gesture["span_ms"] / _LIGHTS
    if elapsed_ms < gesture["span_ms"]:
        stage.motion.wake_in(step_ms - elapsed_ms % step_ms + 0.5)
    steps = int(elapsed_ms / step_ms)
    if steps * step_ms < _TAP_MS and not gesture["is_further"]:
        return False
    stage.text(_("Keep holding: {action}", action=gesture["label"]), _PROMPT.band(0, 48), 38, GILT)
    for at, light in enumerate(_PROMPT.band(50, 13).inset(360, 0).columns(_LIGHTS, 5)):
        stage.panel(light, GOLD if at <= steps else faded(WHITE, 0.2), 6)
    return True


@lru_cache(maxsize=8)
def _band(accent: str) -> str:
    def across(name: str, colour: str, strength: float) -> str:
        stops = "".join(
            f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{share * strength}"/>'
            for at, share in ((0, 0), (0.25, 0.8), (0.5, 1), (0.75, 0.8), (1, 0))
        )
        span = 'gradientUnits="userSpaceOnUse" x1="0" x2="100"'
        return f'<linearGradient id="{name}" {span}>{stops}</linearGradient>'

    return (
        f"{across('shade', '#000', 0.55)}{across('rule', accent, 0.9)}"
        '<path d="M0 0H100V100H0Z" fill="url(#shade)"/>'
        '<path d="M0 0H100V2.7H0ZM0 98.6H100V100H0Z" fill="url(#rule)"/>'
    )


def _message(stage: Stage, view: View) -> None:
    """A notice is brief, so it may cover the faults, which the menu lists in full."""
    problems = list(dict.fromkeys(problem["text"] for problem in view.get("problems", ())))
    # A game's warning, such as of a pack that is too short, goes where a fault would.
    if not problems and view["board"].get("warning"):
        problems = [view["board"]["warning"]]
    share = stage.motion.changed("notice", view["notice"], 240)
    if view["notice"]:
        w = min(_MESSAGE_WIDTH, stage.measure(view["notice"], 32) + 64)
        box = Box.around(_HEADER.cx, _HEADER.cy, w, _HEADER.h)
        with stage.layer(y=-30 * (1 - share), alpha=share):
            stage.panel(box, SILVER, 38)
            stage.text(view["notice"], box.inset(28, 2), 32, INK, lines=2)
    elif problems and not view["menu_page"]:
        more = _("{fault} (and {count} more in the menu)", fault=problems[0], count=len(problems) - 1)
        text = more if problems[1:] else problems[0]
        box = Box.around(
            _HEADER.cx, _HEADER.cy, min(_MESSAGE_WIDTH, stage.measure(text, 28, "regular") + 116), 76
        )
        stage.panel(box, (44, 30, 4, 235), 38, faded(GOLD, 0.8))
        stage.art(Box(box.x + 26, box.cy - 22, 42, 42), icons.WARNING)
        stage.text(text, box.trimmed(82, 2, 28, 2), 28, GOLD, "left", "regular", 2)
