"""The Brand Quest as a few lines of text."""

from pi_app.api.view import View
from pi_app.api.words import _
from pi_app.render.text.rows import joined, marks, named, pointed, question


def lines(view: View) -> list[str]:
    board = view["board"]
    held = {"inpi": "INPI", "blockage": _("Client Blockage"), "bankrupt": _("Bankrupt")}
    found = []
    for player, name in named(board["players"]):
        levels = "".join("·○●"[level] for level in player["levels"] or ())
        cash = "" if player["cash"] is None else str(player["cash"])
        space = player["place"] and board["track"][player["place"] - 1]
        facts = joined(cash, levels, space, held.get(player["status"]))
        found.append(pointed(player["name"] == board["next"]) + name + facts)
    if quiz := board["quiz"]:
        return [*found, marks(quiz["marks"], 0), *question(quiz["question"], "1234")]
    return found + list(board["news"])


def centre(view: View) -> str:
    return f"[ {die} ]" if (die := view["board"]["die"]) else ""
