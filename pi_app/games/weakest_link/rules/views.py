"""What each viewer sees of a match. Chips and votes are copied out only for those who may see them."""

from pi_app.api.leds import GOLD, LedPattern, dimmed
from pi_app.api.seats import playing
from pi_app.api.view import Record
from pi_app.api.viewer import Viewer
from pi_app.api.words import _, money_sign
from pi_app.games.weakest_link.rules import recap, rounds, show, voting
from pi_app.games.weakest_link.rules.answers import CHALLENGE
from pi_app.games.weakest_link.rules.asking import QUESTIONS, is_asking, is_paused
from pi_app.games.weakest_link.rules.state import (
    Board,
    Chips,
    Result,
    State,
    best_banker,
    most_voted,
    really_weakest,
    strongest_link,
)

BLUE = (0, 110, 255)


def board_view(board: Board, viewer: Viewer) -> Record:
    state = board.state
    result = rounds.result_up(board)
    chips = result.chips if result else state.chips
    turn = {"round": state.turn, "final": state.final_turn if state.phase == "final" else None}.get(
        state.phase
    )
    tied = voting.token_choices(state) if state.phase == "token" and most_voted(state) else state.tied
    return {
        "rounds": state.rounds,
        "rules": "show" if state.is_show else "box",
        "goal_in_words": _("Most votes put you out. The last two play for the pot")
        if state.is_show
        else None,
        "is_treble": state.is_treble and state.is_in_rounds,
        "is_picked": state.is_picked,
        "counts_votes": state.counts_votes,
        "chooser": state.name(_chooser(state)),
        "last": _last(state),
        "can_challenge": bool(state.last_mark) and not is_paused(board),
        "challenge": CHALLENGE.view(board),
        "has_money": state.has_money,
        "money_sign": money_sign(),
        "is_marked": state.is_marked,
        "pot": state.pot,
        "banked": state.banked,
        "chain": state.chain_value,
        "ladder": state.chain,
        "turn": state.name(turn),
        "reader": state.name(state.reader),
        "strongest": state.name(_strongest(state)),
        "verdict": _verdict(state, result),
        "tied": [state.name(seat) for seat in tied],
        "finalists": [state.name(seat) for seat in state.finalists],
        "sudden_death": bool(state.phase in ("final", "over") and state.is_sudden_death),
        "winner": state.name(state.winner),
        "players": [_player(state, seat, chips[seat], viewer) for seat in playing(state.seats)],
        "resting": [seat.name for seat in state.seats if seat.resting],
        "question": None if CHALLENGE.is_open(board) else QUESTIONS.view(board),
        "warning": state.deck.warning if state.deck and not state.result and not is_asking(board) else None,
        "recap": recap.recap(board) if state.phase == "over" else None,
    }


def _chooser(state: State) -> int | None:
    if state.phase == "order":
        return show.stronger(state)
    return voting.chooser(state) if state.phase == "token" else None


def _last(state: State) -> Record | None:
    picked = state.picked
    if not (picked and state.marked):
        return None
    answer = state.marked.answer
    return {
        "name": state.name(picked.seat),
        "given": picked.given,
        "right": picked.is_right,
        "answer": answer,
    }


def _player(state: State, seat: int, chips: Chips, viewer: Viewer) -> Record:
    contestant = state.seats[seat]
    sees_vote = chips.revealed or viewer.seat == seat
    sees_chips = sees_vote or viewer.host
    return {
        "name": contestant.name,
        "seat": seat + 1,
        "tokens": contestant.tokens,
        "out": contestant.is_out,
        "guess": contestant.guess if viewer.seat == seat else None,
        "revealed": chips.revealed,
        "ready": state.phase == "vote" and chips.is_ready,
        "voted": chips.vote is not None if sees_chips else None,
        "right": chips.right if sees_chips else None,
        "wrong": chips.wrong if sees_chips else None,
        "banks": chips.banks if sees_chips else None,
        "money": chips.money if sees_chips else None,
        "vote": state.name(chips.vote) if sees_vote else None,
        "final": sum(contestant.final),
        "final_marks": contestant.final,
        "why": _why_through(state, seat) if seat in state.finalists else None,
    }


def _strongest(state: State) -> int | None:
    return strongest_link(state.chips, state.asked) if state.phase in ("token", "order") else state.strongest


def _verdict(state: State, result: Result | None) -> Record | None:
    """The round whose results are up. Its honours are named only once every podium has turned."""
    if state.phase in ("token", "order"):
        result = Result(state.chips, state.asked, state.banked, None)
    if not result:
        return None
    is_open = all(result.chips[seat].revealed for seat in result.asked)
    honours = {"strongest": strongest_link, "banker": best_banker, "weakest": really_weakest}
    named = {
        key: state.name(rank(result.chips, result.asked)) if is_open else None
        for key, rank in honours.items()
    }
    return named | {"token": state.name(result.token), "banked": result.banked}


def _why_through(state: State, seat: int) -> str:
    """What puts this finalist ahead of the best of those left out."""
    others = [state.standing(other) for other in state.still_in if other not in state.finalists]
    if not others:
        return _("One of the last two") if state.is_show else _("One of only two")
    reasons = (
        _("Fewest tokens"),
        _("Most right in the last round"),
        _("Banked most in the last round"),
        _("Fewest wrong in the last round"),
    )
    ahead = (
        why for why, own, best in zip(reasons, state.standing(seat), min(others), strict=True) if own != best
    )
    return next(ahead, _("Chosen by the table"))


def glow(board: Board) -> LedPattern:
    state = board.state
    if state.phase in ("vote", "token", "order"):
        return LedPattern(
            colours=tuple(dimmed(BLUE, 1 if seat.chips.revealed else 0.3) for seat in state.voters)
        )
    if state.phase == "over":
        return LedPattern("cheer", (GOLD,))
    if board.clock and board.clock.state == "ended":
        return LedPattern(colours=(dimmed(BLUE, 0.3),))
    return LedPattern("drain", (BLUE,), board.clock)
