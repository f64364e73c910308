"""What a finished match adds to the league."""

from collections.abc import Sequence
from typing import NamedTuple

from pi_app.api.game import Feat
from pi_app.api.seats import playing
from pi_app.engine.match.match import Match


class Result(NamedTuple):
    game: str
    names: list[str]  # of every seat
    played: list[int]
    winners: list[int]
    feats: list[Feat]
    at_ms: float  # about when, on the table's clock
    people: list[str]  # each seat's id


def result_of(match: Match, actions: Sequence[str], at_ms: float) -> Result:
    game, state = match.game, match.state
    feats = [feat for feat in game.feats(match.scene(), actions) if feat.value > 0]
    return Result(
        game.id, match.names, playing(state.seats), game.winners(state), feats, at_ms, list(match.people)
    )
