"""Chooses what the terminal shows beside the ring: a mode, or the game's blocks."""

from pi_app.api.view import View
from pi_app.render.text import blocks, modes


def as_shown(view: View) -> View:
    """Home hides the match, and a kept picture stands in for it."""
    if view["home"]:
        return view | {"title": "Quizring", "heading": "", "blocks": [], "board": {}, "clock": None}
    if view["picture"] and modes.lines(view) is None:
        kept: View = view["picture"] | ({"prompt": view["prompt"]} if view["asleep"] else {})
        return view | kept
    return view


def lines(view: View) -> list[str]:
    found = modes.lines(view)
    return blocks.lines(view) if found is None else found


def centre(view: View) -> str:
    """What stands inside the ring in a game with no clock."""
    return next((block["centre"] for block in view["blocks"] if block.get("centre")), "")
