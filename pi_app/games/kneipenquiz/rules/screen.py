"""Kneipenquiz's screen. It is made from the board, which holds only what the viewer may see."""

from string import ascii_uppercase, digits

from pi_app.api import blocks
from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.games.kneipenquiz.rules import views
from pi_app.games.kneipenquiz.rules.state import QUESTIONS, ROUNDS, Board

_TRACK = 30  # characters


def screen(scene: Board) -> blocks.Screen:
    phase, prompt, board = scene.state.phase, views.prompt(scene), views.board_view(scene, scene.viewer)
    head: list[blocks.Block] = [blocks.Clock()] if phase == "round" else []
    if board["no_result"] and board["no_result"] != prompt:
        head.append(blocks.Text(board["no_result"]))
    if phase == "over":
        return blocks.Screen(prompt, _("The result"), head + _standing(board, True), board)
    # A phone has the sheet within reach, and a shared screen the race beside the clock.
    has_words = any(line["text"] for line in board["card"])
    is_aside = not scene.is_on_phone and (board["has_race"] or has_words or phase == "marking")
    card: list[blocks.Block] = [blocks.Art("card", _card(board, phase), is_aside=is_aside)]
    if board["tiles"]:
        card.insert(0, blocks.Art("tiles", ["  ".join(board["tiles"])], is_aside=is_aside))
    standing = _standing(board, scene.is_on_phone)
    if phase == "marking":
        # Forgotten tiles must be entered before the first mark, so the buttons come first.
        buttons = blocks.Buttons(() if scene.state.is_marked_by_device else ("wrong", "right"))
        shown = [*head, buttons, *standing, *card]
    else:
        shown = [*head, blocks.Buttons(is_aside=scene.is_on_phone), *standing, *card]
    heading = _("Round {number} of {rounds}", number=scene.state.round, rounds=ROUNDS)
    return blocks.Screen(prompt, heading, shown, board)


def _standing(board: Record, is_aside: bool) -> list[blocks.Block]:
    found: list[blocks.Block] = []
    if board["has_race"]:
        places = {_("Owl"): board["owl"], **board["opponents"]}
        zoom = min(1, _TRACK / max(1, *places.values()))
        lanes = [
            f"{name:<5}{'━' * round(at * zoom)}● {at}  {board['characters'].get(name, '')}".rstrip()
            for name, at in places.items()
        ]
        found.append(blocks.Art("race", lanes, is_aside=is_aside))
    if board["has_marks"]:
        tally = {_("Right answers"): str(board["right"])}
        if board["closed"]:
            tally[_("By round")] = " · ".join(str(sum(marks)) if marks else "–" for marks in board["closed"])
        found.append(blocks.Figures(tally, is_aside=is_aside))
    return found


def _card(board: Record, phase: str) -> list[str]:
    if phase != "marking":
        asked = (f"{at}. {_asked(board, line)}" for at, line in enumerate(board["card"], 1) if line["text"])
        return [_("Family & Friends: {name}", name=board["family"]), *asked]
    line = board["card"][min(len(board["marks"]), QUESTIONS - 1)]
    found = (
        blocks.marks_in_text(board["marks"], QUESTIONS),
        line["text"] and _asked(board, line),
        line["answer"] and f"{_('The answer')}: {line['answer']}",
        line.get("note"),
        line["written"] and f"{_('The team wrote')}: {line['written']}",
    )
    return [text for text in found if text]


def _asked(board: Record, line: Record) -> str:
    labels = digits[1:] if board["has_choices"] else ascii_uppercase
    options = (f"{letter}) {text}" for letter, text in zip(labels, line["options"], strict=False))
    return "  ".join((line["text"], *options))
