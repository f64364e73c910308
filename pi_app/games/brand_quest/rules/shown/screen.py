"""The Brand Quest's screen. It is made from the board, which holds only what the viewer may see."""

from pi_app.api import blocks
from pi_app.api.view import Record
from pi_app.api.words import _, euros
from pi_app.games.brand_quest.rules.quiz import QUESTIONS
from pi_app.games.brand_quest.rules.shown import prompts, views
from pi_app.games.brand_quest.rules.state import Board


def screen(scene: Board) -> blocks.Screen:
    board = views.board_view(scene, scene.viewer)
    shown = _headline(board)
    if board["quiz"]:
        shown += _quiz(board["quiz"])
    else:
        if board["debt"]:
            shown.append(blocks.Text(_("Still to pay: {payment}", payment=_payment(board["debt"]))))
        # The news is below the buttons, which it would push about as it grows.
        news = [*board["news"], *map(_payment, reversed(board["payments"]))]
        shown += [blocks.Buttons(), blocks.Art("news", news)]
    players = [_agency(board, row) for row in board["players"]]
    # A shared screen gives the whole of its second column to the track.
    shown.append(blocks.Players(players, is_aside=scene.is_on_phone or not board["track"]))
    shown.append(blocks.Art("track", centre=f"[ {board['die']} ]" if board["die"] else "", is_aside=True))
    return blocks.Screen(prompts.prompt(scene), _heading(scene, board), shown, board)


def _heading(scene: Board, board: Record) -> str:
    if board["winner"]:
        return _("The result")
    if scene.is_on_phone:
        return _("Next: {name}", name=board["next"])
    if not board["prices"]:
        return ""
    if board["last_lap"]:
        if board["lap"] >= board["last_lap"]:
            return _("The last lap!")
        return _("Lap {number} of {laps}", number=board["lap"], laps=board["last_lap"])
    if board["house_board"]:
        return _("House board: four skills") if board["goal"] == 2 else _("House board")
    return _("Goal: four skills") if board["goal"] == 2 else _("Goal: four properties")


def _headline(board: Record) -> list[blocks.Block]:
    if board["winner"]:
        return [blocks.Headline(board["winner"], icon="winner")]
    if quiz := board["quiz"]:
        return [blocks.Headline(quiz["name"], _("Chance") if quiz["card"] else _("Client Blockage"))]
    if board["debt"]:
        return [blocks.Headline(board["debt"]["payer"] or _("The bank"), _("A debt"))]
    if board["die"]:
        return [blocks.Headline(_("{name}: {pips}", name=board["roller"], pips=board["die"]))]
    return []


def _quiz(quiz: Record) -> list[blocks.Block]:
    found: list[blocks.Block] = []
    question = quiz["question"]
    if question:
        found.append(blocks.Question(**question | {"options": (), "note": None}))
    has_choices = bool(question and question["options"])
    if has_choices:
        found.append(blocks.Choices(question["options"], "answer"))
    if card := quiz["card"]:
        found.append(blocks.Text(_("Right: {effect}", effect=card["bonus"])))
        found.append(blocks.Text(_("Wrong: {effect}", effect=card["penalty"])))
    else:
        found.append(blocks.Marks(quiz["marks"], QUESTIONS))
    return [*found, blocks.Buttons(() if has_choices else ("wrong", "right"))]


def _payment(paid: Record) -> str:
    payer, payee = (paid[side] or _("The bank") for side in ("payer", "payee"))
    return f"{payer} → {payee}: {euros(paid['amount'])} ({paid['why']})"


def _agency(board: Record, row: Record) -> blocks.Player:
    status = {
        "inpi": _("Held at INPI. Tries left: {count}", count=row["tries_left"]),
        "blockage": _("Client Blockage. Tries left: {count}", count=row["tries_left"]),
        "bankrupt": _("Bankrupt"),
    }.get(row["status"], "")
    levels = "".join("·○●"[level] for level in row["levels"] or ())
    space = board["track"][row["place"] - 1] if row["place"] else ""
    return blocks.Player(
        row["seat"] - 1,
        row["name"],
        row["cash"],
        _("Owes {amount}", amount=euros(row["owes"])) if row["owes"] else status,
        is_lit=row["name"] == (board["winner"] or board["awaited"]),
        is_out=row["status"] == "bankrupt",
        art=f"{levels}  {space}".strip(),
    )
