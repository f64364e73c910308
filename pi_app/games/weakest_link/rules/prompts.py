"""What to do next, in words."""

from pi_app.api.words import _, cash
from pi_app.games.weakest_link.rules import show, voting
from pi_app.games.weakest_link.rules.answers import CHALLENGE
from pi_app.games.weakest_link.rules.asking import QUESTIONS, is_asking
from pi_app.games.weakest_link.rules.state import Board, State, most_voted


def prompt(board: Board) -> str:
    state = board.state
    if CHALLENGE.is_open(board):
        return CHALLENGE.prompt(board)
    if QUESTIONS.is_waiting_for_a_phone(board):
        return _("Waiting for the phone that has the questions")
    match state.phase:
        case "round":
            return _round_prompt(board)
        case "vote":
            return _vote_prompt(board)
        case "order":
            return _(
                "{name} is the stronger, and chooses who starts the final",
                name=state.name(show.stronger(state)),
            )
        case "final" if state.is_picked:
            return _picking(board)
        case "token" if (chooser := voting.chooser(state)) is not None:
            return _("A tie: {name}, the strongest link, chooses", name=state.name(chooser))
        case "token" if most_voted(state):
            return _("A tie: the strongest link chooses")
        case "token":
            return (
                _("Who has most votes?")
                if board.is_on_phone
                else _("Who has most votes? Hold their podium button")
            )
        case "finalists" if board.is_on_phone:
            return _("A tie for the final: who goes through?")
        case "finalists":
            return _out_of_reach(board, state.tied) or _(
                "A tie for the final: hold the podium button of who goes through"
            )
        case "final" if _is_self_marked(board) and not state.is_sudden_death:
            return _self_marking(state)
        case "final" if state.is_sudden_death:
            return _("Sudden death: a question for {name}", name=state.name(state.final_turn))
        case "final":
            return _("A question for {name}", name=state.name(state.final_turn))
    return outcome(state)


def _round_prompt(board: Board) -> str:
    state = board.state
    name = state.name(state.turn)
    if not is_asking(board):
        return (
            _("{name} starts", name=name)
            if board.is_on_phone
            else _("{name} starts. Press the timer when you are ready", name=name)
        )
    if board.clock and not board.clock.is_running:
        return _("Paused") if board.is_on_phone else _("Paused. Press the timer to go on")
    if state.is_picked:
        return _picking(board)
    if _is_self_marked(board):
        return _self_marking(state)
    if state.is_marked or state.question:
        return _("A question for {name}", name=name)
    return _("Ask away, starting with {name}", name=state.name(state.starter))


def _picking(board: Board) -> str:
    state, name = board.state, board.state.name(board.state.on_turn)
    if state.is_called and board.viewer.seat not in (None, state.on_turn):
        return _("A question for {name}. Guess along, just for pride", name=name)
    if state.is_called:
        return _("{name}, choose your answer", name=name)
    if state.step:
        return _("{name}: bank, or see the question?", name=name)
    return _("{name}, call for your question", name=name)


def _is_self_marked(board: Board) -> bool:
    return QUESTIONS.has_no_reader(board) and not board.is_on_phone


def _self_marking(state: State) -> str:
    name = state.name(state.on_turn)
    if state.answer_is_up:
        return _("{name}, were you right?", name=name)
    return _("{name}, say your answer aloud", name=name)


def _vote_prompt(board: Board) -> str:
    state, seat = board.state, board.viewer.seat
    has_presses = any(chips.pressed for chips in state.chips)
    awaited = [state.seats.index(voter) for voter in voting.holding_back(state)]
    if board.is_on_phone:
        if not voting.can_vote(state):
            return _("The podiums are turning")
        if seat is not None and seat in state.still_in and state.chips[seat].vote is None:
            return _("Vote for the weakest link")
        names = ", ".join(state.seats[seat].name for seat in awaited)
        return _("Waiting for {names}", names=names) if names else _("Vote, then reveal")
    if hint := _out_of_reach(board, awaited or [s for s in state.still_in if not state.chips[s].pressed]):
        return hint
    if voting.is_counting(state):
        if board.company.has_handsets:
            return _("Vote in secret with the button on their card")
        if board.company.partners:
            due = [state.seats[s].name for s in voting.counting_voters(board) if not state.chips[s].is_ready]
            return _("{names}: tap as often as the number on the card you vote for", names=", ".join(due))
        return _("Vote in secret: tap your podium as often as the number on their card")
    if state.counts_votes and state.reveal == "each":
        return _("The votes are in. Tap your podium to show yours")
    if not voting.can_vote(state):
        return _("Press your podium button to reveal")
    if has_presses:
        return _("The podiums turn when everybody is ready")
    if board.company.has_handsets:
        return _("Vote in secret with the button on their card, then reveal")
    return _("Write down a name, or all point at once. Then press your podium")


def _out_of_reach(board: Board, awaited: list[int]) -> str | None:
    if not (awaited and board.company.podiumless.issuperset(awaited)):
        return None
    names = ", ".join(board.state.seats[seat].name for seat in awaited)
    return _("Waiting for {names}: with no podium, use the menu, a phone or the number key", names=names)


def outcome(state: State) -> str:
    name = state.name(state.winner)
    if state.has_money:
        return _("{name} wins {pot}", name=name, pot=cash(state.pot))
    return _("{name} wins", name=name)
