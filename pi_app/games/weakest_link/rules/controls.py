"""What the buttons do in each phase."""

from pi_app.api.controls import SHORT_HOLD_MS, Control, Kind
from pi_app.api.roles import ANYBODY, SEAT, naming, place
from pi_app.api.seats import playing
from pi_app.api.words import _
from pi_app.games.weakest_link.rules import rounds, voting
from pi_app.games.weakest_link.rules.state import Board, State


def controls(board: Board) -> list[Control]:
    state = board.state
    found = []
    if state.phase in ("vote", "token"):
        label = _("Next round") if state.round < state.rounds else _("On to the final")
        confirm = voting.warning(state)
        found.append(Control("timer", label, ("next",), confirm=confirm, is_aside=board.company.own))
    elif board.clock and board.clock.state == "ended":
        found.append(Control("timer", _("Start"), ("again",)))
    elif (
        board.company.own
        and board.clock
        and board.clock.state == "ready"
        and state.phase in ("finalists", "final")
    ):
        found.append(Control("timer", _("Start"), ("start",), is_aside=True))
    if rounds.is_asking(board):
        return found + _marking(board)
    label, action, seats = podium_meaning(board)
    gesture: Kind = "hold" if action in ("token", "finalist") else "tap"
    if board.company.own and action == "starter":
        seats = sorted(seats, key=lambda seat: seat == state.starter)  # Two at a podium take it in turns.
    own = [Control(SEAT, label, (action, state.seats[s].name), gesture, seat=s) for s in seats]
    return found + own + _secret_votes(state)


def podium_meaning(board: Board) -> tuple[str, str, list[int]]:
    """What a seat's own podium does, and for which seats."""
    state = board.state
    if state.phase == "round" and not rounds.is_asking(board):
        return _("I start"), "starter", state.asked
    if state.phase == "vote":
        return _("Reveal"), "reveal", [s for s in playing(state.seats) if not state.seats[s].chips.pressed]
    if state.phase == "token":
        return _("Take the token"), "token", voting.token_choices(state)
    return _("Into the final"), "finalist", state.tied


def lesson(board: Board) -> list[Control]:
    return [
        Control(SEAT, _("I got it right"), ()),
        Control(SEAT, _("I got it wrong"), (), "hold"),
        Control(SEAT, _("Bank, before my question"), (), "double"),
    ]


def lamps(board: Board) -> list[int]:
    state = board.state
    if state.phase == "vote" and voting.can_vote(state):
        return [seat for seat in playing(state.seats) if not state.chips[seat].is_ready]
    if state.phase == "over":
        return [] if state.winner is None else [state.winner]
    return [state.on_turn] if state.phase in ("round", "final") else podium_meaning(board)[2]


def _marking(board: Board) -> list[Control]:
    state, seat = board.state, board.state.on_turn
    right, wrong, bank = (_("Right"), ("right",)), (_("Wrong"), ("wrong",)), (_("Bank"), ("bank",))
    answer, can_bank = (_("Show the answer"), ("answer",)), state.phase == "round"
    is_on_tv = rounds.is_on_tv(board)
    is_hidden = is_on_tv and not state.answer_is_up
    meanings = {"right": right, "wrong": wrong} | ({"bank": bank} if can_bank else {})
    found = [Control(role, *meaning, seat=seat) for role, meaning in meanings.items()]
    if board.company.own:
        found += [
            Control(SEAT, *(answer if is_hidden else right), seat=seat),
            Control(SEAT, *(answer if is_hidden else wrong), "hold", SHORT_HOLD_MS, seat, is_aside=is_hidden),
            *[Control(SEAT, *bank, "double", seat=seat, is_aside=state.answer_is_up)] * can_bank,
        ]
    else:
        # With the question on the TV, the podiums are all that a kit without a pad has to mark it with.
        podiums = (
            {0: answer, 1: answer} if is_hidden else {0: right, 1: wrong} if is_on_tv or not can_bank else {}
        )
        podiums |= {2: bank} if is_hidden and can_bank else {}
        podiums |= {3: (_("Skip"), ("skip",))} if is_on_tv else {}
        found += [Control(place(at), *meaning) for at, meaning in podiums.items()]
    if rounds.is_waiting_for_a_phone(board):
        # Not the player on turn, if their own hold is a mark.
        others: list[int | None] = (
            [s for s in playing(state.seats) if s != seat] if board.company.own else [None]
        )
        found += [
            Control(ANYBODY, _("Go on without the phone"), ("without-phones",), "hold", seat=s)
            for s in others
        ]
    return found


def _secret_votes(state: State) -> list[Control]:
    """Two who share a handset vote one after the other."""
    voters = sorted(playing(state.seats), key=lambda seat: state.chips[seat].vote is not None)
    return [
        Control(
            naming(other),
            state.seats[other].name,
            ("vote", state.seats[seat].name, state.seats[other].name),
            seat=seat,
            is_aside=True,  # The cards show them.
        )
        for seat in (voters if voting.can_vote(state) else ())
        for other in state.asked
        if other != seat
    ]
