"""The buzzer game's table of actions."""

from dataclasses import replace

from pi_app.api import N_, Action, Intent, Option, When, _, everybody, in_phase, joining_actions, number
from pi_app.api.actions import words_of
from pi_app.games.buzzer.rules import play, race
from pi_app.games.buzzer.rules.play import ANSWERING, CHALLENGE, QUESTIONS, is_paused
from pi_app.games.buzzer.rules.state import FEWEST, Board, Player, State


def _partners(board: Board) -> list[Option]:
    others = (
        seat for pair in board.company.partners if board.seat in pair for seat in pair if seat != board.seat
    )
    names = (board.state.seats[seat].name for seat in others if seat in board.state.in_question)
    return [Option(_("It was {name}", name=name), (name,)) for name in names]


def _is_picked(board: Board) -> bool:
    return board.state.answers == "choices" and bool(board.state.deck)


def _if_spoken(row: Action[State]) -> Action[State]:
    """Its lesson is only for a table that answers aloud."""
    return replace(row, lesson=lambda board: "" if _is_picked(board) else words_of(row.lesson, board))


def _choices(board: Board) -> list[Option]:
    state = board.state
    return [
        Option(text, (str(at + 1),), at=at) for at, text in enumerate(state.choices) if at not in state.struck
    ]


def _beside_the_buzz(row: Action[State]) -> Action[State]:
    """A hold begins with a press, which in a race is a buzz, and otherwise must not make it too late."""
    if row.name != "challenge":
        return row
    return replace(row, on_buttons=in_phase("waiting", "over"), is_concurrent=True)


_INSTEAD = Action[State](
    "instead",
    race.instead,
    "",
    Intent.EXTRA,
    when=ANSWERING,
    who=QUESTIONS.answering,
    options=_partners,
    on_buttons=lambda board: not board.state.choices,
    slot="none",
    group=None,
)
_BETWEEN_QUESTIONS = in_phase("waiting", refusal=N_("That can be changed only between questions"))
_BUZZ = Action[State](
    "buzz",
    race.buzz,
    N_("Buzz!"),
    Intent.BUZZ,
    when=in_phase("open", "answering"),
    who=lambda board: [seat for seat in board.state.in_question if not board.state.seats[seat].has_pressed],
    names_player=True,
    refusal=N_("{name} cannot press now"),
    lesson=N_("I know it! The first to press answers"),
    is_aside=lambda board: board.state.phase != "open",
    is_for_host=False,
)

_PLAY: list[Action[State]] = [
    Action(
        "open",
        play.open_question,
        lambda board: _("Next question") if board.state.round > 1 else _("First question"),
        Intent.GO,
        when=in_phase("waiting", refusal=N_("A question is open already")),
        lesson=lambda board: _("The next question") if _is_picked(board) else "",
    ),
    _BUZZ,
    replace(_BUZZ, intent=Intent.EARLY_BUZZ, when=in_phase("waiting"), lesson=""),
    Action(
        "pass",
        play.give_up,
        N_("Nobody knows"),
        Intent.GO,
        when=in_phase("open", refusal=N_("No question is open")),
        is_shown=lambda board: not (is_paused(board) or board.state.is_deciding),
    ),
    Action(
        "pick",
        play.pick,
        N_("Give your answer"),
        Intent.PICK,
        when=ANSWERING & When(lambda board: board.state.choices, N_("This question has no choices")),
        who=QUESTIONS.answering,
        names_player=True,
        options=_choices,
        is_shown=lambda board: not is_paused(board),
        lesson=lambda board: _("If I was first: choose. Wrong costs a point") if _is_picked(board) else "",
        is_for_host=False,
    ),
    # Shared podiums are all buzzers, so nothing else lies on them.
    QUESTIONS.show(slot="timer"),
    _if_spoken(QUESTIONS.right(play.mark, slot="none")),
    _if_spoken(QUESTIONS.wrong(play.mark, slot="none")),
    _INSTEAD,
    # Two taps would be a choice.
    replace(
        _INSTEAD, intent=Intent.GO, on_buttons=lambda board: board.state.choices and not is_paused(board)
    ),
]

_ROWS: list[Action[State]] = [
    *(replace(action, is_concurrent=True) for action in _PLAY),
    QUESTIONS.skip(slot="none"),
    *QUESTIONS.corrections(),
    Action(
        "set points",
        play.set_points,
        N_("Points of {name}"),
        when=_BETWEEN_QUESTIONS,
        who=everybody,
        names_player=True,
        asks=lambda board: [
            number(_("Points"), 0, board.state.target - 1, board.state.seats[board.player].points)
        ],
        group="correct",
    ),
    *joining_actions(lambda state, name: Player(name), fewest=lambda state: FEWEST, when=_BETWEEN_QUESTIONS),
]

ACTIONS = [_beside_the_buzz(row) for row in CHALLENGE.around(_ROWS)]
