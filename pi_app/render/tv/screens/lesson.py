"""The card that a match opens under: its three presses as pictures, and who sits where."""

from pi_app.api.seats import TABLE_SEATS
from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.render.tv.game_themes import theme_of
from pi_app.render.tv.screens import buttons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.palette import GILT, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage


def draw(stage: Stage, view: View) -> None:
    theme = theme_of(view["game"])
    goal = view["board"].get("goal_in_words") or (_(theme.goal) if theme and theme.goal else "")
    stage.text(goal, BODY.band(-8, 64), 44, GILT)
    cards = BODY.band(68, 452).columns(len(view["lesson"]), 28)
    for at, (press, box) in enumerate(zip(view["lesson"], cards, strict=True)):
        share = stage.motion.arrival(320, 140 * at)
        is_timer = press["button"] == "timer"
        key = buttons.keys(stage, ["timer"] if is_timer else ["hand1.big"])
        with stage.layer(y=30 * (1 - share), alpha=share):
            stage.panel(box, radius=28, edge=faded(stage.look.accent, 0.8))
            buttons.gesture(
                stage, press["gesture"], key[0] if key else "", Box.around(box.cx, box.y + 124, 208)
            )
            stage.text(
                _how(press["gesture"], is_timer, bool(stage.handset)),
                box.band(240, 60).inset(20, 0),
                44,
                GILT,
            )
            stage.text(press["label"], box.trimmed(28, 302, 28, 14), 52, face=stage.look.face, lines=3)
    advice = _("Made a mistake? Hold any two podiums for 2 s to undo it")
    if all(press["gesture"] != "together" for press in view["lesson"]) and view["kit"]["podiums"] > 1:
        stage.text(advice, BODY.band(528, 52), 38, stage.look.soft, face="regular")
    _seats(stage, BODY.band(BODY.h - 96, 96), view)


def _how(gesture: str, is_timer: bool, has_handset: bool) -> str:
    if is_timer:
        return _("Press this button") if has_handset else _("Press the timer")
    return {
        "hold": _("Hold your button"),
        "double": _("Tap your button twice, quickly"),
        "together": _("Hold two buttons"),
        "count": _("Press its small button") if has_handset else _("Tap once for 1, twice for 2…"),
    }.get(gesture) or _("Tap your button")


def _seats(stage: Stage, row: Box, view: View) -> None:
    seats = list(enumerate(view["seating"], 1))
    if len(seats) > TABLE_SEATS:
        seats = [(seat, player) for seat, player in seats if player["podium"]]
    for (seat, player), box in zip(seats, row.columns(len(seats), 14, 400), strict=True):
        stage.places[player["name"]] = box
        stage.panel(box)
        buttons.draw(stage, stage.number(seat), Box(box.x + 12, box.cy - 25, 50, 50))
        stage.text(player["name"], box.trimmed(72, 4, 8, 4), 44, WHITE, "left", lines=2)
