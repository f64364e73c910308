"""The middle of a round or the final: the question, or what stands in its place."""

from pi_app.api.view import Record, View
from pi_app.api.words import _, cash
from pi_app.games.weakest_link.tv.look import EMBER, LOOK
from pi_app.render.tv.blocks import layout, media, question, simple
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT, SILVER, WHITE, faded
from pi_app.render.tv.toolkit.stage import Stage

_STRIP = 104


def is_needed(view: View) -> bool:
    board = view["board"]
    return bool(board["question"] or board["is_picked"] or board["challenge"])


def draw(stage: Stage, box: Box, view: View) -> None:
    board, asked = view["board"], layout.find(view, "question")
    box = stage.part(media.beside, box, asked, 0.36) if media.shown(asked) else box
    if board["challenge"]:
        stage.part(_challenge, box, [block for block in view["blocks"] if block["kind"] == "headline"][-1])
    elif asked and (choices := layout.find(view, "choices")):
        height = min(box.h * 0.52, 140 if len(choices["options"]) < 4 else 260)
        stage.part(_question, box.trimmed(bottom=height + 16), asked["text"])
        stage.part(simple.choices, box.band(box.h - height, height), choices)
    elif asked:
        stage.part(question.draw, box, asked)
        if board["can_challenge"] and stage.is_own and not asked["answer"]:
            foot = box.band(box.h - 64, 48).inset(24, 0)
            stage.text(
                _("The others: hold your podium to challenge the last mark"),
                foot,
                32,
                LOOK.soft,
                face="regular",
            )
    else:
        if board["last"]:
            stage.part(_last, box.band(0, _STRIP), board["last"])
            box = box.trimmed(top=_STRIP + 16)
        stage.part(_next_up, box, board["turn"], _what_next(view))


def _question(stage: Stage, box: Box, text: str) -> None:
    stage.panel(box, radius=24, edge=faded(LOOK.accent, 0.8))
    stage.text(text, box.inset(32, 12), 60, lines=12)


def _last(stage: Stage, box: Box, last: Record) -> None:
    stage.panel(box, radius=24, edge=faded(GILT[1] if last["right"] else EMBER, 0.9))
    stage.art(Box(box.x + 20, box.cy - 36, 72, 72), icons.RIGHT_GREEN if last["right"] else icons.WRONG)
    words, name = box.trimmed(112, 6, 20, 6), last["name"]
    verdict = _("{name} was right", name=name) if last["right"] else _("{name} was wrong. It is", name=name)
    stage.text(verdict, words.band(0, 36), 28, LOOK.soft, "left", "regular")
    stage.text(last["answer"], words.trimmed(top=34), 44, GILT, "left", lines=2)


def _what_next(view: View) -> str:
    board = view["board"]
    if view["phase"] == "round" and view["clock"]["state"] == "paused":
        return _("Paused: the question is hidden")
    if view["phase"] == "round" and view["clock"]["state"] == "ready":
        return _("starts the round")
    return (
        _("Bank {money}, or play on?", money=cash(board["chain"]))
        if board["chain"]
        else _("Your question is ready")
    )


def _next_up(stage: Stage, box: Box, name: str, words: str) -> None:
    stage.panel(box, radius=24, edge=faded(LOOK.accent, 0.8))
    middle = Box.around(box.cx, box.cy, box.w - 64, min(box.h - 24, 260))
    stage.text(name, middle.trimmed(bottom=84), 128, SILVER, lines=2)
    stage.text(words, middle.band(middle.h - 80, 80), 60, GILT)


def _challenge(stage: Stage, box: Box, block: Record) -> None:
    stage.halo(box, faded(EMBER, 0.7), 22)
    stage.panel(box, radius=24, edge=EMBER, edge_width=3)
    foot = box.band(box.h - 60, 48).inset(24, 0)
    stage.text(_("If the mark stands, press the timer"), foot, 38, LOOK.soft, face="regular")
    box = box.trimmed(bottom=52)
    middle = Box.around(box.cx, box.cy, box.w - 64, min(box.h - 24, 440 if block["detail"] else 220))
    stage.text(_("Challenge!"), middle.band(0, 120), 104, (WHITE, EMBER))
    stage.text(block["text"], middle.band(120, 80), 60, SILVER, lines=2)
    if block["detail"]:
        stage.text(block["detail"], middle.trimmed(top=208), 44, GILT, lines=6)
