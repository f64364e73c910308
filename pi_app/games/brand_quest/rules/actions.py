"""The Brand Quest's table of actions.

A row with a `slot` and no intent is only on shared podiums. One with an intent and `slot="none"` is only on a
player's own.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pi_app.api import N_, Action, Intent, Option, When, _, joining_actions, nobody, number, pick, seat_if_any
from pi_app.games.brand_quest.rules import bank, corrections, dice, forms, properties, quiz, spaces
from pi_app.games.brand_quest.rules import conditions as now
from pi_app.games.brand_quest.rules.bank import HAS_BANK
from pi_app.games.brand_quest.rules.files.layout import AGENCIES
from pi_app.games.brand_quest.rules.order import NO_DEBT, PLAIN_TURN, step_aside
from pi_app.games.brand_quest.rules.quiz import ROUND
from pi_app.games.brand_quest.rules.state import FEWEST_AGENCIES, FINE, SALARY, SIDES, Agency, Board, State

Row = Action[State]
Words = str | Callable[[Board], str]


def _button(
    name: str, label: Words, when: Callable[[Board], object], intent: Intent | None = None, **fields: Any
) -> Row:
    """One more button for a command that another row carries out."""
    return Action(name, None, label, intent, when=When(when), group=None, **fields)


def _own(name: str, label: Words, when: Callable[[Board], object], intent: Intent, **fields: Any) -> Row:
    """The same, on the roller's own podium."""
    return _button(name, label, when, intent, who=now.roller, slot="none", **fields)


def _step(row: Row) -> list[Row]:
    """What moves the game on: on the next player's own podium and phone, and on the timer."""
    row = replace(row, who=now.next_player)
    timer = replace(row, run=None, lesson="", group=None)
    return [
        replace(_for_next(row), intent=Intent.MAIN),
        replace(timer, intent=Intent.GO, on_buttons=lambda board: not now.has_choice_open(board)),
        replace(
            timer,
            slot="timer",
            on_buttons=lambda board: now.has_choice_open(board) and not now.places_token_on_tv(board),
        ),
    ]


def _for_next(row: Row) -> Row:
    return replace(
        row,
        who=now.next_player,
        on_buttons=now.roller_is_done,
        slot="none",
        phones=now.next_by_phone,
        is_for_host=lambda board: bool(now.next_by_phone(board)) or not now.places_token_on_tv(board),
    )


def _about_a_player(name: str, run: Callable[..., None], label: str, **fields: Any) -> Row:
    """For the host, who is asked which player is meant."""
    row = Row(name, run, who=now.active, names_player=True, refusal=N_("{name} is bankrupt"), group="more")
    return replace(row, phones=nobody, host_label=label, **fields)


def _card_payment(name: str, label: str) -> Row:
    """What one of the box's Chance cards says, with the roller filled in."""
    when = HAS_BANK & When[State](lambda board: board.state.landing.has_card)
    return Action(
        name, None, label, when=when, who=now.roller, names_player=True, asks=forms.amount, phones=nobody
    )


def _fine_label(board: Board) -> str:
    return _("Pay the €{amount} fine", amount=FINE)


def _marks_by_phone(board: Board) -> list[int]:
    return [board.state.quiz.seat] if board.state.quiz and board.state.answer_is_up else []


def _is_spoken(board: Board) -> bool:
    return board.state.answers == "spoken" or not now.HAS_OPTIONS(board)


def _fewest(state: State) -> int:
    """A bankrupt player has a seat, but takes no turns."""
    return FEWEST_AGENCIES + sum(seat.status == "bankrupt" and not seat.resting for seat in state.seats)


_DEBT: list[Row] = [
    _button(
        "mortgage",
        N_("Mortgage the first"),
        lambda board: board.state.debts and board.state.track,
        who=lambda board: seat_if_any(board.state.debtor),
        options=lambda board: forms.to_mortgage(board)[:1],
        slot="timer",
    ),
    Action(
        "mortgage",
        None,
        N_("Mortgage that property"),
        Intent.CHOOSE,
        when=now.IN_DEBT,
        who=lambda board: seat_if_any(board.state.debtor),
        options=forms.to_mortgage,
        phones=lambda board: [seat for seat in board.state.active if board.state.owed(seat)],
    ),
]

_ANSWER = Row(
    "answer",
    quiz.answer,
    N_("Answer"),
    Intent.CHOOSE,
    when=now.HAS_OPTIONS,
    who=ROUND.answering,
    options=forms.answers,
    on_buttons=lambda board: board.state.answers == "spoken",
)

_QUIZ: list[Row] = [
    _ANSWER,
    replace(
        _ANSWER,
        name="pick",
        label=N_("Give your answer"),
        intent=Intent.PICK,
        names_player=True,
        on_buttons=lambda board: board.state.answers == "choices",
        group=None,
    ),
    ROUND.show(name="show-answer"),
    ROUND.right(quiz.mark, lesson="", on_buttons=_is_spoken, phones=_marks_by_phone, is_for_host=False),
    ROUND.wrong(quiz.mark, lesson="", on_buttons=_is_spoken, phones=_marks_by_phone, is_for_host=False),
    Action(
        "roll",
        None,
        N_("Roll instead"),
        when=ROUND.is_open,
        who=ROUND.answering,
        is_shown=lambda board: dice.can_skip_quiz(board.state),
        slot="timer",
    ),
    Action(
        "give-up",
        quiz.give_up,
        N_("Give up"),
        when=ROUND.is_open,
        who=ROUND.answering,
        is_shown=lambda board: not dice.can_skip_quiz(board.state),
        slot="timer",
    ),
]

_PURCHASE: list[Row] = [
    Action(
        "buy",
        properties.buy,
        forms.buy_label,
        Intent.MAIN,
        when=now.HAS_OFFER,
        who=now.roller,
        is_shown=lambda board: PLAIN_TURN(board) and properties.can_buy(board.state),
        slot=lambda board: 0 if board.state.track else 3,
    ),
    Action("mortgage", None, when=When(now.lacks_cash), who=now.roller, options=forms.to_raise_cash),
    _own("mortgage", N_("Mortgage, to buy it"), now.lacks_cash, Intent.MAIN, dialog=forms.mortgages),
    Action(
        "decline",
        properties.decline,
        N_("Do not buy"),
        Intent.OTHER,
        when=now.HAS_OFFER,
        who=now.roller,
        is_shown=now.decides_purchase,
        slot="none",
    ),
    _button(
        "lab",
        N_("Token on the last"),
        now.places_token_on_tv,
        options=lambda board: forms.token_places(board)[-1:],
        slot="timer",
    ),
    Action(
        "lab",
        properties.place_token,
        N_("Token on that property"),
        Intent.CHOOSE,
        when=now.HAS_TOKEN,
        who=now.roller,
        options=forms.token_places,
        is_shown=now.places_token,
        slot=lambda board: None if board.state.track else "none",
    ),
]

_TURN: list[Row] = [
    *_step(
        Action(
            "roll",
            dice.roll,
            N_("Roll"),
            when=now.CAN_ROLL,
            is_shown=lambda board: PLAIN_TURN(board) and not quiz.is_due(board.state),
            lesson=lambda board: _("Roll on my turn, or buy") if board.state.track else _("Roll, on my turn"),
        )
    ),
    *_step(Action("quiz", quiz.open_quiz, N_("Start the quiz"), when=now.CAN_OPEN_QUIZ)),
    _for_next(
        Action(
            "pay-fine",
            dice.pay_fine,
            _fine_label,
            Intent.OTHER,
            when=now.AT_INPI,
            is_shown=lambda board: dice.can_pay_fine(board.state),
            lesson=lambda board: _("No thanks, or pay the fine") if board.state.track else "",
        )
    ),
    _button(
        "pay-fine",
        _fine_label,
        lambda board: dice.can_pay_fine(board.state) and not now.places_token_on_tv(board),
        slot=2,
    ),
]

_LANDING: list[Row] = [
    Action(
        "pass-start",
        spaces.pass_start,
        lambda board: _("Passed Start: €{amount}", amount=SALARY),
        when=now.CAN_PASS_START,
        who=now.roller,
        is_shown=lambda board: board.state.prices and not board.state.quiz,
        phones=now.reporter_by_phone,
    ),
    Action(
        "land",
        spaces.land,
        when=now.CAN_LAND,
        who=now.roller,
        options=forms.spaces,
        is_shown=PLAIN_TURN,
        phones=now.reporter_by_phone,
    ),
    _button(
        "land",
        "",
        now.CAN_LAND & PLAIN_TURN,
        options=lambda board: [
            Option(_("Landed on INPI"), ("inpi",)),
            Option(_("Landed on Blockage"), ("blockage",)),
        ],
        slot=0,
    ),
    _own(
        "land",
        lambda board: _("What the card says…") if board.state.landing.has_card else _("I landed on…"),
        now.must_report,
        Intent.MAIN,
        dialog=lambda board: forms.where(board.state, board.player),
        lesson=lambda board: (
            _("After my roll: say where I landed") if board.state.prices and not board.state.track else ""
        ),
    ),
    _own(
        "land free",
        lambda board: _("That is all") if board.state.landing.has_card else _("Nothing happens there"),
        now.must_report,
        Intent.OTHER,
    ),
    _own(
        "pass-start",
        N_("I passed Start"),
        HAS_BANK & now.CAN_PASS_START & When(now.may_add_to_roll),
        Intent.OTHER,
    ),
    _own(
        "land",
        N_("I am held, or have won"),
        now.PAPER_BANK & When(now.may_add_to_roll),
        Intent.OTHER,
        dialog=forms.on_paper,
        lesson=lambda board: "" if board.state.prices else _("After my roll: I am held, or have won"),
    ),
]

_HOSTING: list[Row] = [
    Action(
        "mortgage",
        properties.mortgage,
        N_("Mortgage"),
        when=HAS_BANK,
        asks=forms.which_mortgage,
        is_shown=forms.bought,
        group="more",
        phones=lambda board: [seat for seat in board.state.active if board.state.bought(seat)],
    ),
    ROUND.right(quiz.mark, intent=None, lesson="", group="more", phones=nobody),
    ROUND.wrong(quiz.mark, intent=None, lesson="", group="more", phones=nobody),
    Action(
        "roll",
        None,
        N_("Enter a real die's roll"),
        when=now.CAN_ROLL,
        asks=lambda board: [pick(_("Pips"), map(str, range(1, SIDES + 1)))],
        group="more",
    ),
    _about_a_player("winner", corrections.declare_winner, N_("Name the winner"), when=now.PAPER_BANK),
    _card_payment("receive", N_("{name} receives")),
    _card_payment("pay", N_("{name} pays")),
    _about_a_player("receive", bank.receive, N_("Receive from the bank"), when=HAS_BANK, asks=forms.amount),
    _about_a_player("pay", bank.pay, N_("Pay the bank"), when=HAS_BANK, asks=forms.amount),
    Action(
        "destroy",
        properties.destroy,
        N_("Destroy one level"),
        when=HAS_BANK,
        asks=lambda board: [pick(_("Which property?"), map(board.state.name_of, forms.bought(board)))],
        is_shown=forms.bought,
        group="more",
    ),
    _about_a_player("bankrupt", corrections.declare_bankrupt, N_("Declare bankrupt")),
]

_TOTALS: list[Row] = [
    Action(
        "set cash",
        corrections.set_cash,
        N_("Cash of {name}"),
        when=HAS_BANK,
        who=lambda board: board.state.active,
        names_player=True,
        refusal=N_("{name} is bankrupt"),
        asks=forms.cash,
        group="correct",
    ),
    Action(
        "set level",
        corrections.set_level,
        N_("A property's level"),
        when=HAS_BANK,
        asks=forms.level,
        group="correct",
    ),
    _about_a_player(
        "set place",
        corrections.set_place,
        N_("A piece's place"),
        when=now.BOARD_ON_TV,
        asks=lambda board: [number(_("Space, counting Start as 1"), 1, len(board.state.track), 1)],
        group="correct",
    ),
    _about_a_player(
        "set status",
        corrections.set_status,
        N_("Who is held"),
        when=PLAIN_TURN,
        asks=forms.status,
        group="correct",
    ),
    _about_a_player("set next", corrections.set_next, N_("Who rolls next"), when=PLAIN_TURN, group="correct"),
]

ACTIONS: list[Row] = [
    *_DEBT,
    *_QUIZ,
    *_PURCHASE,
    *_TURN,
    *_LANDING,
    *_HOSTING,
    *ROUND.corrections(),
    *_TOTALS,
    *joining_actions(
        lambda state, name: Agency(name),
        fewest=_fewest,
        most=AGENCIES,
        may_leave=NO_DEBT,
        after_adding=corrections.pay_late_starter,
        after_leaving=lambda turn: step_aside(turn.state, turn.player),
    ),
]
