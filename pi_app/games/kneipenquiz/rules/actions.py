"""Kneipenquiz's table of actions."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from pi_app.api import (
    ALWAYS,
    N_,
    Action,
    Ask,
    Command,
    Intent,
    Option,
    When,
    _,
    everybody,
    in_phase,
    joining_actions,
    number,
    pick,
)
from pi_app.games.kneipenquiz.rules import entering, play, story
from pi_app.games.kneipenquiz.rules.play import MARKING, SHEET, is_writing, lacks_tiles
from pi_app.games.kneipenquiz.rules.state import FAMILY, FURTHEST, QUESTIONS, ROUNDS, Board, State, Teammate

_NUMBERS = [str(question) for question in range(1, QUESTIONS + 1)]


def _typed_about(state: State, command: Command) -> str:
    place = int(command[1]) - 1 if command[0] == "write" else QUESTIONS - 1
    question = state.questions[place] if place < len(state.questions) else None
    return question.id if question else ""


def _sheet_lines(board: Board) -> list[Option]:
    """Whoever has the secret does not write the team's guess at it."""
    count = QUESTIONS - (board.seat == board.state.family_seat)
    labels = [_("Answer {number}", number=question) for question in _NUMBERS[:count]]
    return [
        Option(label, (_NUMBERS[at],), asks=(Ask("text", label, board.state.sheet[at]),))
        for at, label in enumerate(labels)
    ]


def _is_picking(board: Board) -> bool:
    return bool(board.clock and board.clock.is_running) and board.state.picking is not None


def _team_choices(board: Board) -> list[Option]:
    place = board.state.picking or 0
    return [Option(text, (_NUMBERS[place], text)) for text in board.state.choices(place)]


def _secret_choices(board: Board) -> list[Option]:
    name = board.state.seats[board.state.family_seat].name
    return [Option(text, (name, text)) for text in board.state.choices(FAMILY)]


def _secret_podiums(board: Board) -> list[int]:
    """Somebody with no podium borrows one."""
    seat = board.state.family_seat
    return everybody(board) if seat in board.company.podiumless else [seat]


def _lesson(spoken: str, choices: str = "") -> Callable[[Board], str]:
    def words(board: Board) -> str:
        chosen = choices if board.state.has_choices else spoken
        return chosen and _(chosen)

    return words


def _tiles_form(board: Board) -> list[Ask]:
    tiles = board.state.tiles
    return [entering.tile_form(at, tiles[at] if tiles else None) for at in range(QUESTIONS)]


def _needs_tiles_now(board: Board) -> bool:
    return MARKING(board) and lacks_tiles(board)


def _unscored_warning(board: Board) -> str:
    """Nothing is asked of a table that uses only the timer."""
    state = board.state
    if state.is_decidable and state.tiles:
        return _("The match will have no result. Go on?")
    is_used = any(state.sheet) or state.secret or any(record.get("marks") for record in board.records)
    return _("Go on without marking this round?") if is_used else ""


def _figures(board: Board) -> list[Option]:
    return [
        Option(story.name(figure), (figure,), asks=(number(story.name(figure), 0, FURTHEST, space),))
        for figure, space in board.state.race.items()
    ]


def _result(result: str, label: str, intent: Intent) -> Action[State]:
    return Action(
        f"result {result}",
        lambda turn: play.give_result(turn, result == "won"),
        label,
        intent,
        when=When(
            lambda board: board.state.phase == "over" and not board.state.is_decidable,
            N_("The table gives the result only of a finished match that the device could not score"),
        ),
        is_shown=lambda board: board.state.told != result,
        on_buttons=lambda board: board.state.told is None,
        slot="none",
    )


_CAN_SWAP = in_phase("round", refusal=N_("Time is up: the tiles stay where they are")) & When[State](
    lambda board: board.state.tiles, N_("The tiles are on the table: swap them there")
)
_ENTER_TILES = Action[State](
    "tiles",
    play.enter_tiles,
    N_("Enter this round's tiles"),
    when=When(
        lambda board: board.state.phase != "over" and not board.state.marks,
        N_("A round's tiles are entered before its first mark"),
    ),
    asks=_tiles_form,
)
_TILES_BY_PODIUM = Action[State](
    "tiles",
    None,
    N_("Enter the tiles"),
    dialog=lambda board: entering.tiles(board.state.box),
    slot="none",
    group=None,
)

_ROUND: list[Action[State]] = [
    # The engine gives the timer this meaning. The row is here for the lesson.
    Action(
        "start",
        None,
        intent=Intent.GO,
        when=When(lambda board: False),
        lesson=N_("Start the clock, and agree on five answers"),
    ),
    Action(
        "write",
        None,
        N_("The team's answer"),
        Intent.PICK,
        when=SHEET.is_open & When(lambda board: _is_picking(board) and not board.state.awaits_secret),
        options=_team_choices,
        lesson=_lesson("", N_("Choose the team's answer")),
        group=None,
    ),
    Action(
        "secret",
        None,
        N_("Your secret answer"),
        Intent.PICK,
        when=SHEET.is_open & When(lambda board: _is_picking(board) and board.state.awaits_secret),
        who=_secret_podiums,
        options=_secret_choices,
        group=None,
    ),
    Action(
        "swap",
        play.swap,
        N_("Swap tiles"),
        when=_CAN_SWAP,
        asks=lambda board: [pick(_("Swap which tile?"), _NUMBERS), pick(_("With which?"), _NUMBERS, "2")],
        group="more",
        phones=everybody,
    ),
    Action(
        "swap",
        None,
        N_("Swap that tile and the next"),
        Intent.POINT,
        when=_CAN_SWAP,
        options=lambda board: [Option("", pair) for pair in pairwise(_NUMBERS)],
        on_buttons=lambda board: not _is_picking(board),
        group=None,
    ),
    replace(
        _TILES_BY_PODIUM,
        intent=Intent.MAIN,
        when=When(
            lambda board: board.state.phase == "round" and board.state.is_decidable and not board.state.tiles
        ),
        on_buttons=lambda board: not _is_picking(board),
    ),
    Action(
        "write",
        play.write,
        when=SHEET.is_open,
        options=_sheet_lines,
        phones=everybody,
        is_for_host=False,
        is_concurrent=True,
        typed_about=_typed_about,
    ),
    Action(
        "secret",
        play.write_secret,
        N_("Your secret answer"),
        when=SHEET.is_open,
        who=lambda board: [board.state.family_seat],
        names_player=True,
        refusal=lambda board: _(
            "This round's secret answer is for {name}", name=board.state.seats[board.state.family_seat].name
        ),
        asks=lambda board: [Ask("text", _("Your secret answer"), board.state.secret)],
        is_for_host=False,
        is_concurrent=True,
        typed_about=_typed_about,
    ),
    Action(
        "finish",
        play.finish,
        N_("Finish early"),
        Intent.STOP,
        when=When(is_writing, N_("Only a round that has started can be finished early")),
        on_buttons=lambda board: not _is_picking(board),
        lesson=_lesson("", N_("Once all are answered: finish early")),
        slot=lambda board: None if board.state.has_choices else "none",
        is_concurrent=True,
    ),
    Action(
        "revise",
        play.revise,
        N_("Change our answers"),
        Intent.EXTRA,
        when=SHEET.is_open & When(lambda board: board.state.has_choices and board.state.picking is None),
        slot="none",
        group="more",
    ),
    SHEET.skip(),
]

_GO_ON = Action[State](
    "go-on",
    lambda turn: play.mark(turn, turn.state.verdict == "right"),
    N_("Go on"),
    Intent.GO,
    when=MARKING
    & When(lambda board: board.state.is_marked_by_device, N_("Only the table can mark this answer")),
)


def _can_be_overruled(board: Board) -> bool:
    return board.state.is_marked_by_device


_MARKING: list[Action[State]] = [
    _GO_ON,
    replace(_GO_ON, run=None, intent=Intent.SHOW, phones=everybody, is_for_host=False),
    Action(
        "next",
        play.next_round,
        lambda board: _("Next round, unscored") if board.state.round < ROUNDS else _("End, unscored"),
        Intent.GO,
        when=in_phase("marking", refusal=N_("The round is not over yet")),
        is_shown=lambda board: not (board.state.marks or board.state.verdict),
        confirm=_unscored_warning,
    ),
    Action(
        "remind",
        play.remind,
        N_("Which is next?"),
        Intent.GO,
        when=MARKING,
        is_shown=lambda board: (board.state.marks or board.state.verdict) and not _can_be_overruled(board),
        is_aside=True,
    ),
    SHEET.right(
        play.mark, lesson=_lesson(N_("Then, for each one: we got it right")), is_aside=_can_be_overruled
    ),
    SHEET.wrong(play.mark, lesson=_lesson(N_("We got it wrong")), is_aside=_can_be_overruled),
    replace(_TILES_BY_PODIUM, intent=Intent.EXTRA, when=When(_needs_tiles_now)),
    replace(_ENTER_TILES, is_shown=_needs_tiles_now),
    replace(_ENTER_TILES, is_shown=lambda board: not _needs_tiles_now(board), group="more"),
    Action(
        "next",
        None,
        N_("Next round, unscored"),
        when=When(lambda board: board.state.marks or board.state.verdict),
        confirm=N_("This round's marks will be lost, and the match will have no result. Go on?"),
        group="more",
    ),
]

ACTIONS: list[Action[State]] = [
    *_ROUND,
    *_MARKING,
    *SHEET.corrections(),
    _result("won", N_("The owl won"), Intent.MAIN),
    _result("lost", N_("The owl lost"), Intent.OTHER),
    Action("set", play.set_place, when=ALWAYS, options=_figures, group="correct"),
    *joining_actions(
        lambda state, name: Teammate(name),
        fewest=lambda state: 1,
        # A change of seats can move the Family & Friends turn, and with it a secret.
        when=When[State](
            lambda board: board.state.phase == "round" and not is_writing(board),
            N_("Players join and leave between rounds"),
        ),
    ),
]
