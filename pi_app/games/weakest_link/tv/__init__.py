"""Weakest Link on the TV."""

from pi_app.api.view import View
from pi_app.api.words import N_
from pi_app.games.weakest_link.tv import asking, final, voting, winner
from pi_app.games.weakest_link.tv.look import LOOK
from pi_app.render.tv.theme import Theme
from pi_app.render.tv.toolkit.stage import Stage


def _draw(stage: Stage, view: View) -> None:
    if view["phase"] == "over":
        winner.draw(stage, view)
    elif view["phase"] in ("vote", "token", "order", "finalists") or _has_results_up(view):
        voting.draw(stage, view)
    elif view["phase"] == "final":
        final.draw(stage, view)
    else:
        asking.draw(stage, view)


def _has_results_up(view: View) -> bool:
    """The last card to turn can close the round, and must still be seen."""
    return view["phase"] == "round" and bool(view["board"]["verdict"])


THEME = Theme(
    LOOK, N_("Most votes take a token each round. The two with fewest tokens play the final"), draw=_draw
)
