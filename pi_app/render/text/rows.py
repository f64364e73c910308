"""The pieces that a game's lines are made of."""

from string import ascii_uppercase

from pi_app.api.view import Record
from pi_app.api.words import _
from pi_app.render.text.cells import padded, width

POINTER = "▸ "

_LONGEST_NAME = 16


def question(dealt: Record | None, labels: str = ascii_uppercase) -> list[str]:
    if not dealt:
        return []
    options = (f"{label}) {option}" for label, option in zip(labels, dealt["options"], strict=False))
    answer = dealt["answer"] and f"{_('The answer')}: {dealt['answer']}"
    return [line for line in (dealt["text"], joined(*options), answer, dealt.get("note")) if line]


def named(players: list[Record]) -> list[tuple[Record, str]]:
    room = min(_LONGEST_NAME, max(width(player["name"]) for player in players))
    return [(player, f"{player['podium']} {padded(player['name'], room)}  ") for player in players]


def marks(given: list[bool], slots: int) -> str:
    return " ".join(["✓" if mark else "✗" for mark in given] + ["·"] * (slots - len(given)))


def pointed(is_chosen: bool) -> str:
    return POINTER if is_chosen else "  "


def joined(*parts: str | None) -> str:
    return "  ".join(filter(None, parts))
