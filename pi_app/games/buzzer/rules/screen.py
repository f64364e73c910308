"""The buzzer game's screen."""

from pi_app.api import blocks
from pi_app.api.view import Record
from pi_app.api.words import _, figure
from pi_app.games.buzzer.rules import views
from pi_app.games.buzzer.rules.play import CHALLENGE
from pi_app.games.buzzer.rules.state import Board, State


def screen(scene: Board) -> blocks.Screen:
    state, board = scene.state, views.board_view(scene, scene.viewer)
    players = blocks.Players([_player(row, board) for row in board["players"]], state.target)
    top = _top(scene, board)
    if state.phase == "over":
        return blocks.Screen(views.prompt(scene), _("The result"), [*top, players], board)
    if scene.clock and scene.clock.is_in_play and state.question:
        top.append(blocks.Clock())
    if state.answers == "spoken" or not state.deck:
        buttons = blocks.Buttons(("buzz", "wrong", "right"))
    else:
        # Whoever is choosing needs the phone's room for the choices.
        buttons = blocks.Buttons(() if state.phase == "answering" else ("buzz",))
    return blocks.Screen(views.prompt(scene), _heading(state), [*top, buttons, players], board)


def _heading(state: State) -> str:
    if state.last_question is None:
        return _("Question {number}", number=state.round)
    if state.round > state.last_question:
        return _("Tie-break")
    return _("Question {number} of {total}", number=state.round, total=state.last_question)


def _top(scene: Board, board: Record) -> list[blocks.Block]:
    if challenged := CHALLENGE.headline(scene, not scene.state.question or scene.state.is_redealt):
        return [challenged]
    if not board["question"]:
        return [_headline(board, scene.state.phase)]
    if not board["choices"]:
        return [blocks.Question(**board["question"])]
    choices = blocks.Choices(board["choices"], "pick", struck=board["struck"])
    return [blocks.Question(**board["question"] | {"options": ()}), choices]


def _headline(board: Record, phase: str) -> blocks.Headline:
    last = board["last"] or {}
    answer = last.get("answer") or ""
    detail = answer and _("The answer was: {answer}", answer=answer)
    if board["winner"]:
        return blocks.winners([board["winner"]], detail)
    if phase != "waiting":
        return blocks.Headline(board["answering"] or _("Buzz!"), detail, "emblem")
    if last.get("scorer"):
        return blocks.Headline(_("A point to {name}", name=last["scorer"]), detail, "right")
    return blocks.Headline(_("No point") if last else _("Fingers ready"), detail, "emblem")


def _player(row: Record, board: Record) -> blocks.Player:
    note = _("Out for now") if row["out"] else _("Too early") if row["early"] else ""
    if row["margin_ms"] is not None:
        note = _("+{number} ms", number=figure(row["margin_ms"]))
    is_lit = row["name"] in (board["answering"], board["winner"])
    return blocks.Player(row["seat"] - 1, row["name"], row["points"], note, is_lit, row["out"])
