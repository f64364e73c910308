"""What the voice says. It says no more than the TV shows: nothing of a podium that has not turned."""

from collections.abc import Iterator

from pi_app.api import deck
from pi_app.api.game import Narration
from pi_app.api.narration import Reading, last_remark
from pi_app.api.seats import next_among
from pi_app.api.shelf import Shelf
from pi_app.api.words import _, cash
from pi_app.games.weakest_link.rules import prompts, remarks, voting
from pi_app.games.weakest_link.rules.asking import QUESTIONS, is_asking
from pi_app.games.weakest_link.rules.state import Board, State, Turn, most_voted

_QUESTIONS_AHEAD = 24  # a round's worth, since a slow board falls behind while the clock runs


def _opening(board: Board) -> list[str]:
    state = board.state
    treble = [_("Treble money")] * state.is_treble
    return [_("Round {number}", number=state.round), *treble, _starts(state, state.starter)]


def _starts(state: State, seat: int) -> str:
    return _("{name} starts", name=state.name(seat))


def _after(before: Board, turn: Turn) -> list[str]:
    was, state = before.state, turn.state
    lines = [*_banked(state), _("Time to vote")] if (was.phase, state.phase) == ("round", "vote") else []
    if (was.phase, state.phase) == ("round", "order"):
        lines += [*_banked(state), prompts.prompt(turn)]
    is_closed = was.is_in_rounds and any("podiums" in record for record in turn.log)
    is_closed = is_closed and (state.round != was.round or not state.is_in_rounds)
    if was.phase == "vote":
        chips = state.result.chips if is_closed and state.result else state.chips
        lines += [
            _("{voter} votes for {name}", voter=seat.name, name=state.name(now.vote))
            for seat, now in zip(was.seats, chips, strict=False)
            if now.revealed and not seat.chips.revealed and now.vote is not None
        ]
        if state.phase == "token" and most_voted(state):
            lines.append(_("The vote is tied"))
    lines += turn.spoken
    if is_closed:
        lines += _remark(turn)
    return lines + _next_up(was, turn)


def _banked(state: State) -> list[str]:
    if not state.is_marked:
        return []
    if not state.banked:
        return [_("You banked nothing")]
    return [_("You banked {money}", money=cash(state.banked))]


def _remark(turn: Turn) -> list[str]:
    state, result = turn.state, turn.state.result
    if not (result and all(result.chips[seat].revealed for seat in result.asked)):
        return []
    # A round's first record, so that a correction cannot bring an old remark back.
    closed = {
        record["round"]: record for record in reversed([*turn.records, *turn.log]) if "podiums" in record
    }
    occasions = [remarks.on_round(turn, record) for _number, record in sorted(closed.items())]
    return last_remark(state.deck.seed if state.deck else closed[min(closed)]["marks"], occasions)


def _next_up(was: State, turn: Turn) -> list[str]:
    state = turn.state
    if state.phase == "round" and not is_asking(turn):
        if state.round != was.round:
            return _opening(turn)
        return [_starts(state, state.starter)] * (state.starter != was.starter)
    if state.phase == "final" and was.phase != "final":
        first, second = map(state.name, state.finalists)
        return [
            _("The final: {first} against {second}", first=first, second=second),
            _starts(state, state.final_turn),
        ]
    if state.phase == "final" and state.is_sudden_death and not was.is_sudden_death:
        return [_("Sudden death")]
    if state.phase == "over" and was.phase != "over" and state.pot:
        return [_("That is {money}, none of it real", money=cash(state.pot))]
    return []


def _reading(board: Board) -> Reading:
    state = board.state
    is_running = state.phase == "round" and board.clock and board.clock.is_running
    is_up = is_running or state.phase == "final" or state.answer_is_up
    return QUESTIONS.reading(board) if is_up else {}


def _ahead(board: Board, shelf: Shelf) -> Iterator[str]:
    state, answers = board.state, []
    if state.phase in ("vote", "token"):
        yield from (voting.verdict_on(state, seat) for seat in state.asked)
        # The last round leads to the final's questions, and any other to the next round's.
        state.finalists, state.round = state.asked[:2], state.round + 1
        state.phase = "final" if state.round > state.rounds else "round"
        QUESTIONS.deal(state, shelf)
    is_reading = board.company.device_reads and state.phase in ("round", "final")
    for number in range(_QUESTIONS_AHEAD if is_reading else 0):
        if not state.question:
            break
        yield from deck.read_question(state.question, has_letters=not state.is_picked)
        # An answer may wait a moment and a question may not, so only the nearest answers go first.
        answers += [] if state.is_picked else deck.read_answer(state.question)
        if number < 3 and answers:
            yield answers.pop()
        if state.phase == "final":
            state.seats[state.final_turn].final.append(True)
        state.turn = next_among(state.asked, state.turn)
        QUESTIONS.deal(state, shelf)
    yield _("Time to vote")
    yield from answers


HOST = Narration(opening=_opening, after=_after, reading=_reading, ahead=_ahead)
