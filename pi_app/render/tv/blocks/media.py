"""A question's picture, or the sign that a song is playing."""

from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.engine.media import name_in
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.stage import Stage

_GAP = 24
_NOTES = icons.coin(
    "#ffe680",
    "#f2a818",
    icons.line("M42 66V32L68 26V60M42 42L68 36", "#3a2600", 5)
    + '<g fill="#3a2600"><circle cx="35" cy="66" r="9"/><circle cx="61" cy="60" r="9"/></g>',
)


def shown(question: Record | None) -> Record | None:
    """The answer's picture takes the question's place."""
    return question and (question.get("answer_media") or question.get("media"))


def beside(stage: Stage, box: Box, question: Record | None, share: float = 0.44) -> Box:
    """Draws it at the left of the box, if there is any. Returns the room that is left."""
    if not (media := shown(question)):
        return box
    width = min(box.w * share, box.h * 1.5) if media["kind"] == "picture" else min(box.h, box.w * 0.2)
    draw(stage, Box(box.x, box.y, width, box.h), media)
    return box.trimmed(left=width + _GAP)


def draw(stage: Stage, box: Box, media: Record) -> None:
    if media["kind"] == "sound":
        stage.art(Box.around(box.cx, box.cy, min(box.w, box.h, 240)), _NOTES)
    elif not stage.photo(box, name_in(media["url"])):
        stage.text(_("The picture is missing"), box, 32, stage.look.soft, lines=3)
