"""The card's questions while the team writes, and one at a time while they are marked."""

from pi_app.api.view import Record, View
from pi_app.api.words import N_, _
from pi_app.games.kneipenquiz.tv import tiles
from pi_app.games.kneipenquiz.tv.look import AMBER, CREAM, LOOK, OAK, STOUT, slate
from pi_app.render.tv.blocks import media, question, simple
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import Box
from pi_app.render.tv.toolkit.palette import GILT, WHITE, Colour, Gradient, faded
from pi_app.render.tv.toolkit.stage import Stage

_TILE_WIDTH = 210
_MARGINS = 102
_ANSWERS, _NOTE = 144, 80
_LINE, _GAP = 34, 10
_VERDICTS = {
    "right": (N_("Right"), icons.RIGHT_GREEN),
    "close": (N_("A close call"), icons.WARNING),
    "wrong": (N_("Wrong"), icons.WRONG),
}


def questions(stage: Stage, box: Box, view: View) -> None:
    board = view["board"]
    card = [_with_choice(line) for line in board["card"]] if board["has_choices"] else board["card"]
    rows = _rows(box, card, box.w - _MARGINS - (_TILE_WIDTH + 10) * bool(board["tiles"]))
    if board["tiles"]:
        height = min(row.h for row in rows)
        tiles.draw(
            stage,
            [Box.around(row.right - _TILE_WIDTH / 2, row.cy, _TILE_WIDTH, height) for row in rows],
            view,
        )
        rows = [row.trimmed(right=_TILE_WIDTH + 10) for row in rows]
    for number, (line, row) in enumerate(zip(card, rows, strict=True), 1):
        is_family = number == tiles.QUESTIONS
        stage.panel(row, edge=faded(AMBER, 0.9) if is_family else None)
        stage.text(str(number), Box(row.x + 10, row.y, 60, row.h), 60, GILT, face="serif")
        words = media.beside(stage, row.trimmed(82, 2, 20, 2), line, 0.3)
        if is_family:
            label = _("Family & Friends: {name}", name=board["family"])
            stage.text(label, words.band(2, 36), 28, AMBER, "left")
            words = words.trimmed(top=38)
        stage.text(question.with_options(line) if line["text"] else "", words, 38, align="left", lines=9)


def picking(stage: Stage, box: Box, line: Record) -> None:
    box = media.beside(stage, box, line, 0.36)
    asked = box.trimmed(bottom=226)
    slate(stage, asked)
    stage.text(line["text"], asked.inset(30, 14), 52, face="serif", lines=5)
    choices = {"options": line["options"], "chosen": line["written"], "right": None, "struck": []}
    simple.choices(stage, box.trimmed(top=asked.h + 14), choices)


def _with_choice(line: Record) -> Record:
    text = f"{line['text']} → {line['written']}" if line["written"] else line["text"]
    return line | {"text": text, "options": []}


def _rows(box: Box, card: list[Record], width: float) -> list[Box]:
    """Of one height, unless a question needs more."""

    def need(line: Record) -> int:
        text = question.with_options(line) if line["text"] else ""
        return (
            next((n for n in range(2, 9) if question.fits(text, Box(0, 0, width, n * _LINE))), 9) * _LINE + 4
        )

    needs = [*map(need, card[:-1]), need(card[-1]) + 38]
    rows = box.rows(len(card), _GAP)
    if max(needs) <= rows[0].h:
        return rows
    spare = rows[0].h - sum(needs) / len(card)
    heights = [height + spare for height in needs]
    return [box.band(sum(heights[:at]) + at * _GAP, height) for at, height in enumerate(heights)]


def has_words(line: Record) -> bool:
    return bool(line["text"] or line["written"] or line["answer"])


def marking(stage: Stage, box: Box, line: Record) -> None:
    slate(stage, box)
    inner = media.beside(stage, box.inset(30, 18), line, 0.36)
    asked = question.with_options(line) if line["text"] else ""
    has_sheet = line["written"] or line["verdict"]
    height = _ANSWERS * bool(has_sheet or line["answer"])
    note = line.get("note")
    if note and question.fits(asked, inner.trimmed(bottom=height + _NOTE)):
        stage.text(note, inner.band(inner.h - _NOTE + 8, _NOTE - 4), 32, CREAM, face="regular", lines=2)
        inner = inner.trimmed(bottom=_NOTE)
    foot = inner.band(inner.h - height, height) if asked else inner.rows(1, tallest=height)[0]
    if asked:
        stage.text(asked, inner.trimmed(bottom=height + 2), 52, face="serif", lines=9)
    if has_sheet and line["answer"]:
        left = foot.w * (0.5 if len(line["answer"]) <= 50 else 0.38)
        wrote, truth = foot.trimmed(right=foot.w - left + 8), foot.trimmed(left=left + 8)
    else:
        wrote = truth = foot.columns(1, 0, 900)[0]
    if line["answer"]:
        _answer(stage, truth, line["answer"], GILT)
        stage.text(_("The answer"), truth.band(0, 36), 28, LOOK.soft, face="regular")
    if not has_sheet:
        return
    _answer(stage, wrote, line["written"] or "–", CREAM)
    if line["verdict"] is None:
        stage.text(_("The team wrote"), wrote.band(0, 36), 28, LOOK.soft, face="regular")
        return
    words, icon = _VERDICTS[line["verdict"]]
    covered = stage.text(_(words), wrote.band(0, 38).trimmed(left=44), 32, WHITE)
    stage.art(Box(covered.x - 44, covered.cy - 17, 34, 34), icon)


def _answer(stage: Stage, cell: Box, words: str, paper: Colour | Gradient) -> None:
    stage.panel(cell.trimmed(top=40), paper, 14, OAK)
    stage.text(words, cell.trimmed(14, 41, 14, 1), 44, STOUT, lines=3)
