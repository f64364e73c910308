"""After the buzzer: votes, reveals, the token, and closing the round."""

from pi_app.api.actions import seat_if_any
from pi_app.api.leds import RED, LedPattern
from pi_app.api.refusal import Refused
from pi_app.api.seats import playing
from pi_app.api.words import N_, _
from pi_app.games.weakest_link.rules import changes, final, rounds, show
from pi_app.games.weakest_link.rules.asking import is_asking
from pi_app.games.weakest_link.rules.state import (
    Board,
    Contestant,
    Result,
    State,
    Turn,
    most_voted,
    strongest_link,
)


def vote(turn: Turn, name: str) -> None:
    state = turn.state
    seat, target = turn.player, rounds.find_contestant(state, name)
    if seat == target:
        raise Refused(_("Nobody can vote for themselves"))
    state.seats[seat].chips.vote = target
    turn.enter(N_("the vote by {name}"), name=state.name(seat))
    settle(turn)


def can_vote(state: State) -> bool:
    return state.phase == "vote" and not any(chips.revealed for chips in state.chips)


def reveal(turn: Turn) -> None:
    seat = turn.state.seats[turn.player]
    seat.chips.pressed = True
    turn.enter(N_("the reveal by {name}"), name=seat.name)
    settle(turn)


def reveal_next(turn: Turn) -> None:
    state = turn.state
    turn.seat = next(seat for seat in state.still_in if not state.chips[seat].pressed)
    reveal(turn)


def is_counting(state: State) -> bool:
    """Whether taps on a podium are a vote. Once all have voted, a tap turns it."""
    return state.counts_votes and can_vote(state) and not all(voter.chips.is_ready for voter in state.voters)


def counting_voters(board: Board) -> list[int]:
    """Of two who share a podium only one counts at a time: the first, until they have voted."""
    state, voters = board.state, board.state.still_in
    pairs = [sorted(pair) for pair in board.company.partners if set(pair) <= set(voters)]
    waiting = {first if state.chips[first].is_ready else second for first, second in pairs}
    return [seat for seat in voters if seat not in waiting]


def holding_back(state: State) -> list[Contestant]:
    """Those for whom the podiums wait."""
    if state.reveal == "together":
        return [voter for voter in state.voters if not voter.chips.pressed]
    has_votes = any(voter.chips.vote is not None for voter in state.voters)
    return [voter for voter in state.voters if has_votes and not voter.chips.is_ready]


def settle(turn: Turn) -> None:
    """Reveal the podiums that have been pressed, unless somebody has still to vote or press."""
    state = turn.state
    podiums = [voter.chips for voter in state.voters]
    turning = (
        [] if holding_back(state) else [chips for chips in podiums if chips.pressed and not chips.revealed]
    )
    for chips in turning:
        chips.revealed = True
    turn.play("reveal" if turning else "vote")
    if all(chips.revealed for chips in podiums):
        state.phase = "token"
        if (leaders := most_voted(state)) and len(leaders) == 1:
            close_round(turn, leaders[0])


def give_token(turn: Turn) -> None:
    turn.enter(N_("the token"))
    close_round(turn, turn.player)


def give_token_early(turn: Turn) -> None:
    """Refusing would tell the host how the hidden votes stand. So they are revealed, and then they decide."""
    state, choices = turn.state, token_choices(turn.state)
    turn.enter(N_("the token"))
    for voter in state.voters:
        voter.chips.pressed = True
    settle(turn)
    if len(choices) > 1 and turn.player in choices:
        close_round(turn, turn.player)


def token_choices(state: State) -> list[int]:
    return most_voted(state) or state.asked


def chooser(state: State) -> int | None:
    """Who settles a known tie."""
    return strongest_link(state.chips, state.asked) if most_voted(state) else None


def warning(state: State) -> str:
    """What to ask before the vote is dropped. Nothing, if the device is only the timer."""
    if state.phase not in ("vote", "token"):
        return ""
    if state.is_show:
        return _("Go on with nobody voted off?")
    if any(chips.vote is not None for chips in state.chips):
        return _("Votes have been cast. Go on without giving the token?")
    is_marked = state.is_marked or any(chips.right or chips.wrong for chips in state.chips)
    return _("Go on without giving the token?") if is_marked else ""


def next_round(turn: Turn) -> None:
    """For a table that uses only the timer: no token is given, and the next clock starts at once."""
    state = turn.state
    turn.enter(N_("closing round {number}"), number=state.round)
    is_last = state.round >= state.rounds
    close_round(turn, None)
    if not is_last:
        turn.start_clock()


def start_final(turn: Turn) -> None:
    turn.enter(N_("the choice of who starts"))
    turn.play("pick")
    close_round(turn, None, turn.player)


def go_to_final(turn: Turn) -> None:
    state = turn.state
    turn.enter(N_("going to the final"))
    if state.phase == "round" and not is_asking(turn):
        state.rounds = state.round = max(1, state.round - 1)
        final.choose_finalists(turn)
    else:
        state.rounds = state.round
        rounds.time_up(turn)
        close_round(turn, None)


def verdict_on(state: State, seat: int) -> str:
    if state.is_show:
        return _("The vote has gone against {name}. Thank you for playing", name=state.name(seat))
    return _("{name} is the weakest link", name=state.name(seat))


def close_round(turn: Turn, token: int | None, first_in_final: int | None = None) -> None:
    state = turn.state
    assert turn.clock
    state.result = Result(state.chips, state.asked, state.banked, token)
    if token is not None:
        state.seats[token].is_out = state.is_show
        state.seats[token].tokens += not state.is_show
        turn.play("token")
        turn.ring = LedPattern(colours=(RED,))
        turn.say(verdict_on(state, token))
    if state.phase in ("token", "order"):
        state.strongest = strongest_link(state.chips, state.asked)
    log_round(turn, state.round, state.result)
    turn.lingering = facing(state)
    turn.clock = turn.clock.rewound()
    if state.round < state.rounds:
        state.round, state.phase = state.round + 1, "round"
        changes.apply(turn)
        show.follow_players(turn)
        rounds.open_round(state, turn.shelf)
        return
    if token is not None:
        state.phase = "round"  # as after any other vote
        turn.keep_picture(_("{name} is the weakest link. On to the final", name=state.name(token)))
    final.choose_finalists(turn, first_in_final)


def log_round(turn: Turn, number: int, result: Result) -> None:
    """A later record of the same round corrects it."""
    podiums = [[seat, c.right, c.wrong, c.banks, c.money, c.vote] for seat, c in enumerate(result.chips)]
    seats = result.asked if turn.state.is_show else playing(turn.state.seats)
    turn.log.append(
        {
            "round": number,
            "banked": result.banked,
            "marks": sum(chips.right + chips.wrong for chips in result.chips),
            "token": result.token,
            "podiums": [podiums[seat] for seat in seats],
        }
    )


def facing(state: State) -> list[int]:
    return [seat for seat, chips in enumerate(state.chips) if chips.revealed]


def lamps(board: Board) -> list[int]:
    state = board.state
    match state.phase:
        case "vote" if can_vote(state):
            return [seat for seat in state.still_in if not state.chips[seat].is_ready]
        case "vote":
            return [seat for seat in state.still_in if not state.chips[seat].pressed]
        case "order":
            return [show.stronger(state)]
        case "token" if state.counts_votes and chooser(state) is not None:
            return seat_if_any(chooser(state))
        case "token":
            return token_choices(state)
        case "finalists":
            return state.tied
        case "over":
            return seat_if_any(state.winner)
    return [state.on_turn]
