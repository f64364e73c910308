"""Finds each game's board, as a few lines of text."""

from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.games import folders
from pi_app.render.text import modes


def as_shown(view: View) -> View:
    """Home hides the match, a kept picture stands in for it, and a player goes by their podium's number."""
    if view["home"]:
        view = view | {"title": "Quizring", "board": {}, "clock": None}
    elif view["picture"] and modes.lines(view) is None:
        kept: View = view["picture"] | ({"prompt": view["prompt"]} if view["asleep"] else {})
        view = view | kept
    podiums = {seat["name"]: seat["podium"] for seat in view["seating"]}
    players = [seat | {"podium": podiums.get(seat["name"])} for seat in view["board"].get("players", ())]
    numbered: View = {"board": view["board"] | {"players": players}}
    return view | numbered


def lines(view: View) -> list[str]:
    if (found := modes.lines(view)) is not None:
        return found
    own = folders.part(view["game"], "terminal")
    return [line for line in own.lines(view) if line] if own else []


def heading(view: View) -> str:
    """Where the match stands, beside its title."""
    if view["home"]:
        return ""
    if own := _own(view, "heading"):
        return own
    if not view["round"] or view["phase"] == "over":
        return ""
    if rounds := view["board"].get("rounds"):
        return _("Round {number} of {rounds}", number=view["round"], rounds=rounds)
    return _("Round {number}", number=view["round"])


def centre(view: View) -> str:
    """What stands inside the ring in a game with no clock."""
    return "" if view["home"] else _own(view, "centre")


def _own(view: View, name: str) -> str:
    return str(getattr(folders.part(view["game"], "terminal"), name, lambda view: "")(view))
