"""Weakest Link's table of actions."""

from dataclasses import replace

from pi_app.api import (
    ALWAYS,
    N_,
    Action,
    Ask,
    Intent,
    Slot,
    When,
    _,
    everybody,
    in_phase,
    joining_actions,
    number,
    pick,
    seat_if_any,
)
from pi_app.games.weakest_link.rules import corrections, final, rounds, show, voting
from pi_app.games.weakest_link.rules.answers import CHALLENGE, PICKING, mark_spoken
from pi_app.games.weakest_link.rules.asking import ASKING, QUESTIONS, SPOKEN
from pi_app.games.weakest_link.rules.ballot import ORDER, VOTE, names_of
from pi_app.games.weakest_link.rules.corrections import (
    CHIP_TOTALS,
    IN_ROUNDS,
    MOST_CHIPS,
    MOST_MONEY,
)
from pi_app.games.weakest_link.rules.state import MOST_ROUNDS, Board, State


def _reader(board: Board) -> list[int]:
    return seat_if_any(board.state.reader)


def _is_open_who_starts(board: Board) -> bool:
    return not board.state.is_show or board.state.strongest is None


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
        names_of(board, _("Whose?"), (rounds.result_up(board) or board.state).asked),
        number(_("How many?"), 0, MOST_CHIPS, 0),
    ]


_BEFORE_CLOCK = When[State](
    lambda board: board.state.phase == "round" and not ASKING(board),
    N_("Who starts can only be chosen before the clock does"),
)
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
        refusal=lambda board: (
            _("{name} has been voted off", name=board.name)
            if board.state.is_show
            else _("{name} is reading this round", name=board.name)
        ),
        # By the show's rules the strongest link starts, and only the host can change that.
        on_buttons=_is_open_who_starts,
        phones=lambda board: board.state.asked if _is_open_who_starts(board) else [],
        host_label=N_("Choose who starts"),
        is_concurrent=True,
    ),
    QUESTIONS.show(phones=_reader),
    QUESTIONS.right(mark_spoken, slot=_marking_slot, phones=_reader),
    QUESTIONS.wrong(mark_spoken, slot=_marking_slot, phones=_reader),
    Action(
        "bank",
        rounds.bank,
        N_("Bank"),
        Intent.BANK,
        when=ASKING
        & in_phase("round", refusal=N_("There is nothing to bank"))
        & replace(SPOKEN, refusal=N_("Bank before you see the question, while the clock runs")),
        who=QUESTIONS.answering,
        lesson=lambda board: "" if board.state.is_picked else _("Bank, before my question"),
        slot=lambda board: None if QUESTIONS.hides_answer(board) else "none",
        is_aside=lambda board: board.state.answer_is_up,
        phones=_reader,
    ),
    QUESTIONS.skip(label=N_("Skip"), on_buttons=SPOKEN & When(QUESTIONS.has_no_reader), group=None),
    QUESTIONS.skip(intent=None, phones=_reader),
    QUESTIONS.stop_waiting(),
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
        when=IN_ROUNDS & show.BY_THE_BOX,
        asks=lambda board: [number(_("Rounds"), board.state.round, MOST_ROUNDS, board.state.rounds)],
        group="correct",
    ),
    Action(
        "set tokens",
        corrections.set_tokens,
        N_("Tokens of {name}"),
        when=IN_ROUNDS & show.BY_THE_BOX,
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

_ROWS: list[Action[State]] = [
    *_ROUND,
    *PICKING,
    *VOTE,
    *ORDER,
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

ACTIONS = CHALLENGE.around(_ROWS)
