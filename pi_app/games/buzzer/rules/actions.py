"""The buzzer game's table of actions."""

from dataclasses import replace

from pi_app.api import N_, Action, Intent, Option, _, everybody, in_phase, joining_actions, number
from pi_app.games.buzzer.rules import play
from pi_app.games.buzzer.rules.play import QUESTIONS
from pi_app.games.buzzer.rules.state import FEWEST, Board, Player, State


def _partners(board: Board) -> list[Option]:
    others = (
        seat for pair in board.company.partners if board.seat in pair for seat in pair if seat != board.seat
    )
    names = (board.state.seats[seat].name for seat in others if seat in board.state.in_question)
    return [Option(_("It was {name}", name=name), (name,)) for name in names]


_BETWEEN_QUESTIONS = in_phase("waiting", refusal=N_("That can be changed only between questions"))
_BUZZ = Action[State](
    "buzz",
    play.buzz,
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
    ),
    _BUZZ,
    replace(_BUZZ, intent=Intent.EARLY_BUZZ, when=in_phase("waiting"), lesson=""),
    Action(
        "pass",
        play.give_up,
        N_("Nobody knows"),
        Intent.GO,
        when=in_phase("open", refusal=N_("No question is open")),
    ),
    # Shared podiums are all buzzers, so nothing else lies on them.
    QUESTIONS.show(slot="timer"),
    QUESTIONS.right(play.mark, slot="none"),
    QUESTIONS.wrong(play.mark, slot="none"),
    Action(
        "instead",
        play.instead,
        "",
        Intent.EXTRA,
        when=in_phase("answering"),
        who=QUESTIONS.answering,
        options=_partners,
        slot="none",
        group=None,
    ),
]

ACTIONS: list[Action[State]] = [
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
