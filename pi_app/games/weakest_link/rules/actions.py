"""Weakest Link's table of actions."""

from collections.abc import Iterable

from pi_app.api import (
    ALWAYS,
    N_,
    Action,
    Ask,
    Intent,
    Option,
    Slot,
    When,
    _,
    everybody,
    in_phase,
    joining_actions,
    nobody,
    number,
    pick,
    seat_if_any,
)
from pi_app.games.weakest_link.rules import corrections, final, rounds, voting
from pi_app.games.weakest_link.rules.corrections import (
    CHIP_TOTALS,
    IN_ROUNDS,
    MOST_CHIPS,
    MOST_MONEY,
    MOST_ROUNDS,
)
from pi_app.games.weakest_link.rules.rounds import ASKING, QUESTIONS
from pi_app.games.weakest_link.rules.state import Board, State, Turn


def _mark(turn: Turn, is_right: bool) -> None:
    (final.mark if turn.state.phase == "final" else rounds.mark)(turn, is_right)


def _reader(board: Board) -> list[int]:
    return seat_if_any(board.state.reader)


def _marking_slot(board: Board) -> Slot | None:
    """Shared podiums mark only where there is no question master with a pad or a phone."""
    return None if QUESTIONS.has_no_reader(board) or board.state.phase == "final" else "none"


def _final_with_clock(clock_state: str) -> When[State]:
    return When(
        lambda board: (
            board.state.phase in ("finalists", "final") and board.clock and board.clock.state == clock_state
        ),
        N_("There is no spent clock to start again"),
    )


def _names(board: Board, label: str, seats: Iterable[int]) -> Ask:
    return pick(label, (board.state.seats[seat].name for seat in seats))


def _others(board: Board) -> list[int]:
    return [seat for seat in board.state.asked if seat != board.seat]


def _ballot(board: Board) -> list[Option]:
    names = {seat: board.state.seats[seat].name for seat in _others(board)}
    return [Option(name, (name,), at=seat) for seat, name in names.items()]


def _unrevealed(board: Board) -> list[int]:
    return [seat for seat in everybody(board) if not board.state.seats[seat].chips.pressed]


def _may_reveal_by_phone(board: Board) -> list[int]:
    """A reveal closes the vote on every phone, so a phone has to vote first."""
    state = board.state
    return [
        s for s in _unrevealed(board) if state.seats[s].chips.vote is not None or not voting.can_vote(state)
    ]


def _has_chooser(board: Board) -> bool:
    return voting.chooser(board.state) is not None


def _banked_label(board: Board) -> str:
    is_closed = rounds.result_up(board)
    return (
        _("Banked in round {number}", number=board.state.round - 1) if is_closed else _("Banked this round")
    )


def _chips_label(board: Board) -> str:
    is_closed = rounds.result_up(board)
    return _("Chips of round {number}", number=board.state.round - 1) if is_closed else _("Chips this round")


def _chips_form(board: Board) -> list[Ask]:
    """The count starts at 0 and not where it stands, because the menu is on the TV."""
    return [
        pick(_("Which chips?"), zip(CHIP_TOTALS, (_("Right"), _("Wrong"), _("Bank")), strict=True)),
        _names(board, _("Whose?"), (rounds.result_up(board) or board.state).asked),
        number(_("How many?"), 0, MOST_CHIPS, 0),
    ]


_BEFORE_CLOCK = When[State](
    lambda board: board.state.phase == "round" and not ASKING(board),
    N_("Who starts can only be chosen before the clock does"),
)
_CAN_VOTE = When[State](
    lambda board: voting.can_vote(board.state),
    N_("Votes are cast after the buzzer and before the first reveal"),
)
_TOKEN_IS_DUE = in_phase("token", refusal=N_("The token is given after the buzzer"))

_ROUND: list[Action[State]] = [
    Action(
        "starter",
        rounds.choose_starter,
        N_("I start"),
        Intent.ME,
        when=_BEFORE_CLOCK,
        # Whoever starts now comes last, so that two at one podium take it in turns.
        who=lambda board: sorted(board.state.asked, key=lambda seat: seat == board.state.starter),
        names_player=True,
        refusal=N_("{name} is reading this round"),
        host_label=N_("Choose who starts"),
        is_concurrent=True,
    ),
    QUESTIONS.show(phones=_reader),
    QUESTIONS.right(_mark, slot=_marking_slot, phones=_reader),
    QUESTIONS.wrong(_mark, slot=_marking_slot, phones=_reader),
    Action(
        "bank",
        rounds.bank,
        N_("Bank"),
        Intent.BANK,
        when=ASKING & in_phase("round", refusal=N_("There is nothing to bank")),
        who=QUESTIONS.answering,
        lesson=N_("Bank, before my question"),
        slot=lambda board: None if QUESTIONS.hides_answer(board) else "none",
        is_aside=lambda board: board.state.answer_is_up,
        phones=_reader,
    ),
    QUESTIONS.skip(label=N_("Skip"), on_buttons=QUESTIONS.has_no_reader, group=None),
    QUESTIONS.skip(intent=None, phones=_reader),
    QUESTIONS.stop_waiting(),
]

_VOTE: list[Action[State]] = [
    Action(
        "next",
        voting.next_round,
        lambda board: _("Next round") if board.state.round < board.state.rounds else _("On to the final"),
        Intent.GO,
        when=in_phase("vote", "token", refusal=N_("The round is not over yet")),
        confirm=lambda board: voting.warning(board.state),
    ),
    Action(
        "vote",
        voting.vote,
        N_("Vote"),
        when=_CAN_VOTE,
        who=everybody,
        names_player=True,
        asks=lambda board: [_names(board, _("Who is the weakest link?"), _others(board))],
        is_for_host=False,
        is_concurrent=True,
    ),
    Action(
        "reveal",
        voting.reveal,
        N_("Reveal"),
        Intent.ME,
        when=in_phase("vote", refusal=N_("Podiums are revealed after the buzzer")),
        who=_unrevealed,
        names_player=True,
        refusal=N_("{name} has already pressed"),
        phones=_may_reveal_by_phone,
        host_label=N_("Reveal a podium"),
        is_concurrent=True,
    ),
    Action(
        "vote",
        None,
        intent=Intent.VOTE,
        when=_CAN_VOTE,
        # Those who have voted come last, so that two who share a handset vote one after the other.
        who=lambda board: sorted(everybody(board), key=lambda seat: board.state.chips[seat].vote is not None),
        names_player=True,
        options=_ballot,
        is_aside=True,  # The players' cards on the TV show these buttons.
        group=None,
    ),
    Action(
        "token",
        voting.give_token,
        N_("Take the token"),
        Intent.CLAIM,
        when=_TOKEN_IS_DUE,
        who=lambda board: voting.token_choices(board.state),
        names_player=True,
        refusal=N_("Only those tied for most votes can take the token"),
        phones=lambda board: [] if _has_chooser(board) else voting.token_choices(board.state),
        host_label=N_("Give the token"),
    ),
    Action(
        "token",
        None,
        N_("Give the token"),
        when=_TOKEN_IS_DUE,
        asks=lambda board: [
            _names(board, _("A tie: who is the weakest link?"), voting.token_choices(board.state))
        ],
        phones=lambda board: seat_if_any(voting.chooser(board.state)),
        is_for_host=False,
    ),
    Action(
        "token",
        voting.give_token_early,
        when=in_phase("vote"),
        who=lambda board: board.state.asked,
        names_player=True,
        group="more",
        phones=nobody,
        host_label=N_("Give the token"),
    ),
    Action(
        "vote",
        None,
        N_("Enter a vote"),
        when=_CAN_VOTE,
        asks=lambda board: [
            _names(board, _("Who votes?"), everybody(board)),
            _names(board, _("For whom?"), board.state.asked),
        ],
        group="more",
    ),
]

_FINAL: list[Action[State]] = [
    Action("again", lambda turn: turn.start_clock(), N_("Start"), Intent.GO, when=_final_with_clock("ended")),
    Action("start", None, N_("Start"), Intent.GO, when=_final_with_clock("ready")),
    Action(
        "finalist",
        final.pick_finalist,
        N_("Into the final"),
        Intent.CLAIM,
        when=in_phase("finalists", refusal=N_("No place in the final is open")),
        who=lambda board: board.state.tied,
        names_player=True,
        refusal=N_("{name} is not among those tied for the open place"),
        host_label=N_("Choose a finalist"),
        is_concurrent=True,
    ),
    Action(
        "final",
        voting.go_to_final,
        N_("Go to the final"),
        when=IN_ROUNDS,
        confirm=lambda board: voting.warning(board.state),
        group="menu",
    ),
]

_TOTALS: list[Action[State]] = [
    Action(
        "set pot",
        corrections.set_pot,
        N_("Pot"),
        when=ALWAYS,
        asks=lambda board: [number(_("Pot"), 0, MOST_MONEY, board.state.pot, 50)],
        group="correct",
    ),
    Action(
        "set banked",
        corrections.set_banked,
        _banked_label,
        when=IN_ROUNDS,
        asks=lambda board: [
            number(_banked_label(board), 0, MOST_MONEY, (rounds.result_up(board) or board.state).banked, 50)
        ],
        group="correct",
    ),
    Action(
        "set rounds",
        corrections.set_rounds,
        N_("Rounds"),
        when=IN_ROUNDS,
        asks=lambda board: [number(_("Rounds"), board.state.round, MOST_ROUNDS, board.state.rounds)],
        group="correct",
    ),
    Action(
        "set tokens",
        corrections.set_tokens,
        N_("Tokens of {name}"),
        when=IN_ROUNDS,
        who=everybody,
        names_player=True,
        asks=lambda board: [number(_("Tokens"), 0, MOST_CHIPS, board.state.seats[board.player].tokens)],
        group="correct",
    ),
    *(
        Action(f"set {total}", corrections.chips_setter(total), when=IN_ROUNDS, names_player=True, group=None)
        for total in CHIP_TOTALS
    ),
    Action("set", None, _chips_label, when=IN_ROUNDS, asks=_chips_form, group="correct"),
]

ACTIONS: list[Action[State]] = [
    *_ROUND,
    *_VOTE,
    *_FINAL,
    *QUESTIONS.corrections(),
    *_TOTALS,
    *joining_actions(
        corrections.late_player,
        fewest=corrections.fewest_players,
        when=in_phase("round", refusal=N_("Players join and leave before a round's buzzer")),
        after_adding=corrections.after_adding,
        after_leaving=corrections.after_leaving,
    ),
]
