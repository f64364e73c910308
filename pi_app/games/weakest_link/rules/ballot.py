"""The rows for the vote, and for choosing who starts the show's final."""

from collections.abc import Iterable
from dataclasses import replace

from pi_app.api import N_, Action, Ask, Intent, Option, When, _, in_phase, nobody, pick, seat_if_any
from pi_app.games.weakest_link.rules import show, voting
from pi_app.games.weakest_link.rules.state import Board, State


def names_of(board: Board, label: str, seats: Iterable[int]) -> Ask:
    return pick(label, (board.state.seats[seat].name for seat in seats))


def _others(board: Board) -> list[int]:
    return [seat for seat in board.state.asked if seat != board.seat]


def _ballot(board: Board) -> list[Option]:
    names = {seat: board.state.seats[seat].name for seat in _others(board)}
    return [Option(name, (name,), at=seat) for seat, name in names.items()]


def _unrevealed(board: Board) -> list[int]:
    return [seat for seat in _voters(board) if not board.state.seats[seat].chips.pressed]


def _may_reveal_by_phone(board: Board) -> list[int]:
    """A reveal closes the vote on every phone, so a phone has to vote first."""
    state = board.state
    return [
        s for s in _unrevealed(board) if state.seats[s].chips.vote is not None or not voting.can_vote(state)
    ]


def _has_chooser(board: Board) -> bool:
    return voting.chooser(board.state) is not None


def _voters(board: Board) -> list[int]:
    return board.state.still_in


def _handset_voters(board: Board) -> list[int]:
    """Those who have voted come last, so that two who share a handset vote one after the other."""
    voters = voting.counting_voters(board) if board.state.counts_votes else _voters(board)
    return sorted(voters, key=lambda seat: board.state.chips[seat].vote is not None)


def _counts_the_tie(board: Board) -> bool:
    return board.state.counts_votes and voting.chooser(board.state) not in (None, *board.company.podiumless)


def _tied(board: Board) -> list[Option]:
    names = {seat: board.state.seats[seat].name for seat in voting.token_choices(board.state)}
    return [Option(name, (name,), at=seat) for seat, name in names.items()]


def _giving_label(board: Board) -> str:
    return _("Choose who leaves") if board.state.is_show else _("Give the token")


def _opener(is_chooser: bool, intent: Intent) -> Action[State]:
    def options(board: Board) -> list[Option]:
        state = board.state
        names = [state.seats[seat].name for seat in state.asked if (seat == board.seat) == is_chooser]
        return [Option(_("{name} starts", name=name), (name,)) for name in names]

    return Action(
        "first",
        None,
        intent=intent,
        when=_ORDER_IS_DUE,
        who=lambda board: [show.stronger(board.state)],
        options=options,
    )


_ORDER_IS_DUE = in_phase("order")
_CAN_VOTE = When[State](
    lambda board: voting.can_vote(board.state),
    N_("Votes are cast after the buzzer and before the first reveal"),
)
_TOKEN_IS_DUE = in_phase("token", refusal=N_("The token is given after the buzzer"))

_CAN_TURN = When[State](
    lambda board: (
        board.state.phase == "vote" and board.state.counts_votes and not voting.is_counting(board.state)
    ),
    N_("The podiums turn when everybody is ready"),
)

VOTE: list[Action[State]] = [
    Action(
        "turn", voting.reveal_next, N_("Turn the next podium"), Intent.GO, when=_CAN_TURN, is_concurrent=True
    ),
    Action(
        "next",
        voting.next_round,
        lambda board: _("Next round") if board.state.round < board.state.rounds else _("On to the final"),
        Intent.GO,
        when=in_phase("vote", "token", refusal=N_("The round is not over yet")),
        confirm=lambda board: voting.warning(board.state),
        is_shown=lambda board: not _CAN_TURN(board),
    ),
    Action(
        "vote",
        voting.vote,
        N_("Vote"),
        when=_CAN_VOTE,
        who=_voters,
        names_player=True,
        asks=lambda board: [names_of(board, _("Who is the weakest link?"), _others(board))],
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
        on_buttons=lambda board: not voting.is_counting(board.state),
        phones=_may_reveal_by_phone,
        host_label=N_("Reveal a podium"),
        is_concurrent=True,
    ),
    Action(
        "vote",
        None,
        intent=Intent.VOTE,
        when=_CAN_VOTE,
        who=_handset_voters,
        names_player=True,
        options=_ballot,
        is_aside=True,  # The players' cards on the TV show these buttons.
        group=None,
    ),
    Action(
        "vote",
        None,
        N_("Vote"),
        Intent.NAME,
        when=When(lambda board: voting.is_counting(board.state)),
        who=voting.counting_voters,
        names_player=True,
        options=_ballot,
        group=None,
    ),
    Action(
        "token",
        None,
        N_("Choose the weakest link"),
        Intent.NAME,
        when=_TOKEN_IS_DUE & When(_counts_the_tie),
        who=lambda board: seat_if_any(voting.chooser(board.state)),
        options=_tied,
        group=None,
    ),
    Action(
        "token",
        voting.give_token,
        lambda board: _("Leave the game") if board.state.is_show else _("Take the token"),
        Intent.CLAIM,
        when=_TOKEN_IS_DUE,
        who=lambda board: voting.token_choices(board.state),
        names_player=True,
        refusal=N_("Only those tied for most votes can take the token"),
        on_buttons=lambda board: not _counts_the_tie(board),
        phones=lambda board: [] if _has_chooser(board) else voting.token_choices(board.state),
        host_label=N_("Give the token"),
    ),
    Action(
        "token",
        None,
        _giving_label,
        when=_TOKEN_IS_DUE,
        asks=lambda board: [
            names_of(board, _("A tie: who is the weakest link?"), voting.token_choices(board.state))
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
            names_of(board, _("Who votes?"), _voters(board)),
            names_of(board, _("For whom?"), board.state.asked),
        ],
        group="more",
    ),
]

ORDER: list[Action[State]] = [
    Action("first", voting.start_final, when=_ORDER_IS_DUE, who=_voters, names_player=True, group=None),
    _opener(True, Intent.MAIN),
    _opener(False, Intent.OTHER),
    replace(_opener(True, Intent.GO), group=None),
]
