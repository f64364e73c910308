"""What a saved match must hold to, beyond its types."""

from pi_app.api.checks import HUGE, need, need_between
from pi_app.games.kneipenquiz.rules.state import FURTHEST, QUESTIONS, ROUNDS, State
from pi_app.games.kneipenquiz.rules.tiles import HIGHEST, LEVELS, OPPONENTS, OWL

_FIGURES = {OWL, *OPPONENTS}


def check(state: State) -> None:
    need(1 <= state.round <= ROUNDS and state.level in LEVELS, "the round or level")
    need(state.places.keys() == _FIGURES, "the figures")
    need_between(0, FURTHEST + ROUNDS * QUESTIONS * (HIGHEST + 1), "a place", *state.places.values())
    need_between(0, HUGE, "the turns taken", *(seat.family_turns for seat in state.seats))
    need(len(state.marks) < (QUESTIONS if state.phase == "marking" else 1), "the marks")
    need(state.told is None or state.phase == "over", "the result")
    need(len(state.verdicts) in (0, QUESTIONS), "the verdicts")
    need(len(state.sheet) == QUESTIONS, "the sheet")
    need(len(state.questions) == (QUESTIONS if state.deck else 0), "the card")
    need(state.tiles is None or len(state.tiles) == QUESTIONS, "the round's tiles")
    need(len(state.pile) % QUESTIONS == 0, "the pile of tiles")
    for tile in (*state.pile, *state.box, *(state.tiles or ())):
        need(
            tile.figure in _FIGURES and 0 <= tile.if_right <= HIGHEST and 0 <= tile.if_wrong <= HIGHEST,
            "a tile",
        )
