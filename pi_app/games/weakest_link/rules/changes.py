"""Options that are changed during a match."""

from functools import partial

from pi_app.api import next_round
from pi_app.api.clock import Clock
from pi_app.api.deck import CARDS, change_difficulty, change_pack, need_questions
from pi_app.api.refusal import Refused
from pi_app.api.seats import next_among, playing
from pi_app.api.words import _
from pi_app.games.weakest_link.rules import rounds, show
from pi_app.games.weakest_link.rules.asking import QUESTIONS
from pi_app.games.weakest_link.rules.chain import read_chain
from pi_app.games.weakest_link.rules.state import Turn

BY_ROUND = ("seconds", "chain", "master", "reveal", "questions", "difficulty")


def change(key: str, turn: Turn, value: str) -> None:
    """One of `BY_ROUND`. The value is checked here, because opening the next round must not fail."""
    state = turn.state
    if key in ("seconds", "master"):
        show.BY_THE_BOX.need(turn)
    if state.answers == "choices" and (key, value) in (("questions", CARDS), ("master", "rotate")):
        raise Refused(_("The device asks and marks the questions in this match"))
    if key == "chain":
        read_chain(value)
    elif key == "questions":
        need_questions(turn.shelf, value)
    elif (key, value) == ("master", "rotate") and len(state.voters) < 3:
        raise Refused(_("Taking turns to read needs at least 3 players"))
    next_round.change(turn, state.changes, key, value, state.rounds, partial(_apply_to_this_round, turn))


def change_sudden_death(turn: Turn, value: str) -> None:
    show.BY_THE_BOX.need(turn)
    if turn.state.phase == "final" and turn.state.is_sudden_death:
        raise Refused(_("Sudden death has already begun"))
    turn.state.sudden_death = value


def apply(turn: Turn) -> None:
    """Apply the options that were waiting, before a round is opened."""
    state = turn.state
    for key, value in state.changes.items():
        match key:
            case "seconds":
                state.seconds, turn.clock = int(value), Clock.ready(int(value))
            case "chain":
                state.chain, state.step = read_chain(value), 0
            case "master":
                state.master = value
            case "reveal":
                state.reveal = value
            case "questions":
                state.deck, state.question = change_pack(turn, state.deck, value), None
            case "difficulty":
                state.gets_harder, state.question = value == "rising", None
                change_difficulty(turn, value)
    state.changes = {}
    if state.master == "fixed" or len(state.voters) < 3 or (turn.company.device_reads and state.deck):
        state.master, state.reader = "fixed", None


def _apply_to_this_round(turn: Turn) -> None:
    state = turn.state
    apply(turn)
    if state.master == "rotate" and state.reader is None:
        state.reader = playing(state.seats)[0]
        state.starter = state.turn = next_among(state.asked, state.starter - 1)
    if state.question:
        rounds.pass_question(turn)
    else:
        QUESTIONS.deal(state, turn.shelf)
