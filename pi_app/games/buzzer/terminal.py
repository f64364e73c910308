"""The buzzer game as a few lines of text."""

from pi_app.api.view import View
from pi_app.api.words import _, figure
from pi_app.render.text.rows import joined, named, pointed, question


def lines(view: View) -> list[str]:
    board, found = view["board"], []
    for player, name in named(board["players"]):
        margin = (
            None if player["margin_ms"] is None else _("+{number} ms", number=figure(player["margin_ms"]))
        )
        note = _("Out") if player["out"] else _("Too early") if player["early"] else None
        facts = joined(f"{player['points']}/{board['target']}", margin or note)
        found.append(pointed(player["name"] == board["answering"]) + name + facts)
    answer = board["last"] and board["last"]["answer"]
    return [*found, *question(board["question"]), answer and _("The answer was: {answer}", answer=answer)]


def heading(view: View) -> str:
    return _("Question {number}", number=view["round"])
