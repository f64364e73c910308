"""Draws each kind of block as lines of text."""

from collections.abc import Callable
from string import ascii_uppercase

from pi_app.api.blocks import marks_in_text
from pi_app.api.view import Record, View
from pi_app.api.words import _, figure, money_sign, ngettext
from pi_app.render.text.cells import POINTER, joined, padded, pointed, width

_LONGEST_NAME = 16
_MOST_IN_A_COLUMN = 12
_MOST_IN_ALL = 24


def lines(view: View) -> list[str]:
    drawn = (_KINDS[block["kind"]](block, view) for block in view["blocks"] if block["kind"] in _KINDS)
    return [line for block in drawn for line in block if line]


def _headline(block: Record, view: View) -> list[str]:
    """It is left out if the prompt says it, or if it is only a name from the list."""
    is_said = block["text"] in view["prompt"] or any(
        block["text"] == seat["name"] for seat in view["seating"]
    )
    return ["" if is_said else block["text"], block["detail"]]


def _question(block: Record, view: View) -> list[str]:
    options = (f"{label}) {text}" for label, text in zip(ascii_uppercase, block["options"], strict=False))
    answer = block["answer"] and f"{_('The answer')}: {block['answer']}"
    is_picture = block["media"] and block["media"]["kind"] == "picture"
    where = is_picture and _("Its picture is on the TV and the phones")
    return [block["text"], where, joined(*options), answer, block["note"]]


def _choices(block: Record, view: View) -> list[str]:
    signs = dict.fromkeys(block["struck"], " ✗") | {block["chosen"]: " ◂"} | {block["right"]: " ✓"}
    return [joined(*(f"{at}) {text}{signs.get(text, '')}" for at, text in enumerate(block["options"], 1)))]


def _figures(block: Record, view: View) -> list[str]:
    return [joined(*(f"{label}: {value}" for label, value in block["values"].items()))]


def _players(block: Record, view: View) -> list[str]:
    room = min(_LONGEST_NAME, max((width(player["name"]) for player in block["players"]), default=0))
    podiums = {seat["name"]: seat["podium"] for seat in view["seating"]}
    found = []
    for player in block["players"]:
        name = f"{podiums.get(player['name']) or ' '} {padded(player['name'], room)}"
        found.append(pointed(player["is_lit"]) + joined(name, _facts(player, block["target"])))
    return _shortened(found)


def _facts(player: Record, target: int | None) -> str:
    marks, counts = player["marks"], player["counts"]
    score = "" if player["score"] is None else figure(player["score"]) + (f"/{target}" if target else "")
    signs = {"right": "✓", "wrong": "✗", "bank": money_sign()}
    return joined(
        marks and marks_in_text(marks["marks"][-10:], marks["slots"]),
        score,
        player["art"],
        " ".join(f"{sign}{counts[name]}" for name, sign in signs.items() if name in counts),
        player["note"],
        counts.get("token") and ngettext("{count} token", "{count} tokens", counts["token"]),
    )


def _table(block: Record, view: View) -> list[str]:
    rows = [block["columns"], *block["rows"]]
    rooms = [min(_LONGEST_NAME, max(map(width, column))) for column in zip(*rows, strict=True)]
    places = (
        ["    ", *(f"{place:>2}. " for place in block["places"])] if block["places"] else [""] * len(rows)
    )
    cells = ("  ".join(map(padded, row, rooms)).rstrip() for row in rows)
    head, *body = (place + row for place, row in zip(places, cells, strict=True))
    return [head, *body] if len(body) <= _MOST_IN_A_COLUMN else _shortened(body)


def _shortened(rows: list[str]) -> list[str]:
    """The first of many rows become one paragraph, so that the blocks after them stay on the screen."""
    if len(rows) <= _MOST_IN_A_COLUMN:
        return rows
    first = sorted(rows, key=lambda row: not row.startswith(POINTER))[:_MOST_IN_ALL]
    return [" · ".join(" ".join(row.split()) for row in first) + " …" * (len(rows) > len(first))]


# The clock is drawn in the ring, and the hints stand in for a phone's buttons.
_KINDS: dict[str, Callable[[Record, View], list[str]]] = {
    "headline": _headline,
    "text": lambda block, view: [block["text"]],
    "question": _question,
    "choices": _choices,
    "input": lambda block, view: [block["label"]],
    "figures": _figures,
    "marks": lambda block, view: [marks_in_text(block["marks"], block["slots"])],
    "players": _players,
    "table": _table,
    "art": lambda block, view: block["lines"],
}
