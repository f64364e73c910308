"""What the host can put right: a total, a late player, somebody sitting out."""

from pi_app.api import joining
from pi_app.api.asks import pick, whole_number
from pi_app.api.refusal import Refused
from pi_app.api.seats import TABLE_SEATS, find_playing, next_among, playing
from pi_app.api.words import N_, _
from pi_app.games.weakest_link.rules import rounds, voting
from pi_app.games.weakest_link.rules.state import Chips, Contestant, State, Turn, strongest_link

MOST_ROUNDS = 100
MOST_MONEY = 1_000_000_000
MOST_CHIPS = 9999

CHIP_TOTALS = (N_("right"), N_("wrong"), N_("banks"))


def set_total(turn: Turn, total: str, *name_and_number: str) -> None:
    state = turn.state
    total = pick("", (N_("pot"), N_("banked"), N_("rounds"), N_("tokens"), *CHIP_TOTALS)).check(total, "set")
    if len(name_and_number) != (1 if total in ("pot", "banked", "rounds") else 2):
        raise Refused(
            _("Give it as: {usage}", usage="set pot|banked|rounds N, set tokens|right|wrong|banks NAME N")
        )
    text = name_and_number[-1]
    if total == "pot":
        state.pot, state.has_money = whole_number(text, total, 0, MOST_MONEY), True
    elif not state.is_in_rounds:
        raise Refused(_("The rounds are already over"))
    elif total == "rounds":
        state.rounds = whole_number(text, total, state.round, MOST_ROUNDS)
    elif total == "tokens":
        state.seats[find_playing(state.seats, name_and_number[0])].tokens = whole_number(
            text, total, 0, MOST_CHIPS
        )
    else:
        _set_in_round(turn, total, name_and_number[0], text)
    turn.enter(N_("the correction"))


def _set_in_round(turn: Turn, total: str, name: str, text: str) -> None:
    """In the round that the TV shows, which is the last one while its result is up."""
    state, result = turn.state, rounds.result_up(turn)
    shown = result or state
    if total == "banked":
        banked = whole_number(text, total, 0, MOST_MONEY)
        if result or state.phase != "round":
            state.pot = max(0, state.pot + banked - shown.banked)
        shown.banked, state.has_money = banked, True
    else:
        setattr(shown.chips[find_playing(state.seats, name)], total, whole_number(text, total, 0, MOST_CHIPS))
    if not result:
        return
    voting.log_round(turn, state.round - 1, result)
    if all(result.chips[seat].revealed for seat in result.asked):
        was_chosen = state.starter != rounds.first_to_answer(state)
        state.strongest = strongest_link(result.chips, result.asked)
        state.starter = state.turn = state.starter if was_chosen else rounds.first_to_answer(state)
        rounds.pass_question(turn)


def add_player(turn: Turn, name: str) -> None:
    """A late player starts level with whoever has fewest tokens, so that lateness is no advantage."""
    state = _before_buzzer(turn)
    tokens = min(seat.tokens for seat in state.voters)
    joining.add(turn, name, lambda name: Contestant(name, tokens=tokens), TABLE_SEATS)
    if state.result:
        state.result.chips.append(Chips())


def sit_in(turn: Turn, name: str) -> None:
    _before_buzzer(turn)
    joining.sit_in(turn, name)


def sit_out(turn: Turn, name: str) -> None:
    state = _before_buzzer(turn)
    was_on_turn = state.turn
    if (seat := joining.sit_out(turn, name, fewest_players(state))) == state.reader:
        state.reader = next_among(playing(state.seats), seat)
    state.starter, state.turn = (next_among(state.asked, at - 1) for at in (state.starter, state.turn))
    if state.turn != was_on_turn and rounds.is_asking(turn):
        rounds.deal(state, turn.shelf)  # Whoever is next may have read this one's answer.
    else:
        rounds.pass_question(turn)


def fewest_players(state: State) -> int:
    return 3 if state.master == "rotate" else 2


def _before_buzzer(turn: Turn) -> State:
    if turn.state.phase != "round":
        raise Refused(_("Players join and leave before a round's buzzer"))
    return turn.state
