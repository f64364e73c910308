"""Chooses the screen for a view."""

from collections.abc import Sequence

from pi_app.api.view import View
from pi_app.api.words import _, use_currency
from pi_app.platform.languages import use_language
from pi_app.render.tv.blocks import layout
from pi_app.render.tv.game_themes import theme_of
from pi_app.render.tv.screens import consent, frame, home, lesson, menu, pairing, standby, teaching
from pi_app.render.tv.theme import Theme
from pi_app.render.tv.toolkit.geometry import BODY, WIDTH, Box
from pi_app.render.tv.toolkit.motion import Motion
from pi_app.render.tv.toolkit.palette import Colour
from pi_app.render.tv.toolkit.stage import Stage


def compose(
    view: View | None,
    size: tuple[int, int],
    motion: Motion,
    now_ms: float,
    age_ms: float = 0,
    width: float = WIDTH,
    ring: Sequence[Colour] = (),
) -> Stage:
    """`view` is None until the daemon has sent one. A `width` above the usual leaves room at the right."""
    if view:
        use_language(view["language"])
        use_currency(view["currency"])
    sent, view = view, view and _as_shown(view)
    at_home = view and view["home"]
    theme = theme_of(at_home["game"] or "" if at_home else view["game"]) if view else None
    motion.begin(now_ms, sent, view and (at_home["step"] if at_home else (view["game"], view["phase"])))
    stage = Stage(size, theme.look if theme else standby.LOOK, motion, age_ms, width)
    if not view:
        standby.waiting(stage)
        return stage
    _set_table(stage, view, ring)
    caption = stage.part(_body, BODY, view, theme)
    frame.draw(stage, view | _foot(stage, view), caption)
    if view["asleep"]:
        standby.asleep(stage, view["prompt"])
    return stage


def lacks_ring(view: View) -> bool:
    """Nothing tells a Pi that no ring is plugged in, so handsets are taken to mean it."""
    return not view["kit"]["ring"] or view["kit"]["in_use"] != "podium"


def _as_shown(view: View) -> View:
    if view["home"]:
        return view | {"title": "Quizring", "board": {}}
    picture: View = view["picture"] if view["picture"] and not _is_covered(view) else {}
    return view | picture | {"prompt": view["prompt"]} if view["asleep"] else view | picture


def _is_covered(view: View) -> bool:
    return bool(view["menu_page"] or view["pairing"] or "teaching" in view or view.get("consent"))


def _foot(stage: Stage, view: View) -> View:
    """A screen that shows the podiums' presses itself, or looks back, leaves the foot only the timer's."""
    if stage.keeps_suspense or view["asleep"]:
        return {"prompt": "", "controls": []}
    if _is_covered(view):
        return {}
    if view["choosing"]:
        return {"prompt": view["choosing"]["page"]["advice"]}
    if view["picture"] or view["lesson"] or (view["home"] and not view["home"]["choice"]):
        kept = [c for c in view["controls"] if "timer" in c["buttons"] or c["action"] == "open-menu"]
        return {"controls": kept}
    return {}


def _set_table(stage: Stage, view: View, ring: Sequence[Colour]) -> None:
    podiums = [seat["podium"] for seat in view["seating"]]
    stage.numbers = [
        f"{podium}{'b' * (podium in podiums[:at])}" if podium else "" for at, podium in enumerate(podiums)
    ]
    stage.handset = "" if view["kit"]["in_use"] == "podium" else view["kit"]["in_use"]
    stage.is_own, stage.ring, stage.wording = view["kit"]["own"], ring, (view["language"], view["currency"])


def _body(stage: Stage, _box: Box, view: View, theme: Theme | None) -> str:
    """Draws the top mode, and returns the caption."""
    caption = "" if view["home"] else view["heading"]
    if request := view.get("consent"):
        consent.draw(stage, request)
        return caption
    if view["menu_page"]:
        menu.draw(stage, view, view["menu_page"])
        return ""
    if "teaching" in view:
        teaching.draw(stage, view)
        return _("Teach USB buttons")
    if view["pairing"]:
        pairing.draw(stage, view)
        return _("Join on a phone")
    if view["choosing"]:
        menu.draw(stage, view, view["choosing"]["page"])
    elif view["home"]:
        return home.draw(stage, view)
    elif view["lesson"]:
        lesson.draw(stage, view)
        return _("How to play")
    elif theme and theme.draw:
        theme.draw(stage, view)
    else:
        layout.draw(stage, view, theme.art if theme else {})
    return caption
