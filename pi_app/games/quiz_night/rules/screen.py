"""What the room sees, and what each team's phone does."""

from dataclasses import replace

from pi_app.api import Record, Screen, _, blocks, everybody, figure, shuffled
from pi_app.games.quiz_night.rules import dealing
from pi_app.games.quiz_night.rules.play import QUESTIONS, is_paused
from pi_app.games.quiz_night.rules.state import Quiz, State

_MOST_LISTED = 10
_TOP = 5  # of the standings, on a team's phone
_SIGNS = {"right": "✓", "close": "?", "wrong": "✗"}


def screen(quiz: Quiz) -> Screen:
    state, seat, board = quiz.state, quiz.viewer.seat, _board(quiz)
    shown = _public(quiz) if seat is None else _own(quiz, seat)
    if state.phase == "reveal":
        lines = [f"{_SIGNS[each['verdict']]} {each['text']}: {each['who']}" for each in board["groups"]]
        shown.insert(1, blocks.Art("answers", lines))
    if state.is_asking and (missing := state.names(state.missing)):
        names = ", ".join(missing[: None if quiz.viewer.host else _MOST_LISTED])
        text = _("Still to answer ({count}): {names}", count=len(missing), names=names)
        shown.insert(1 if seat is None else len(shown), blocks.Text(text))
    if state.sheet and len(state.seats) <= _MOST_LISTED:
        shown.append(blocks.scores(state.seats, [team.points for team in state.seats], state.cheered))
    elif not state.sheet:
        shown = [block for block in shown if block.kind != "table"]
        shown.append(blocks.standings(state.seats, [team.points for team in state.seats], state.leaders))
    return Screen(_prompt(quiz), _heading(state), shown, board)


def seat_screen(quiz: Quiz) -> Screen:
    given = quiz.state.given(quiz.player)
    me = {"name": quiz.name, "given": given, "answered": given is not None}
    return Screen(_prompt(quiz), _heading(quiz.state), _own(quiz, quiz.player), {"me": me})


def _board(quiz: Quiz) -> Record:
    state, seen = quiz.state, QUESTIONS.view(quiz) or {}
    verdicts = {seat: group.verdict for group in state.groups for seat in group.seats}
    sees_all, key = state.answer_is_up or QUESTIONS.is_reader(quiz), state.key(state.at)
    players = [
        {
            "name": team.name,
            "seat": seat + 1,
            "points": team.points,
            "answered": key in team.answers,
            "given": state.given(seat) if sees_all or seat == quiz.viewer.seat else None,
            "verdict": verdicts.get(seat),
            "gain": team.gain if state.sheet else team.points - team.before,
            "joker": team.joker == state.round,
        }
        for seat, team in enumerate(state.seats)
        if not team.resting
    ]
    groups = [
        {"text": each.text, "verdict": each.verdict, "count": len(each.seats), "who": _who(state, each.seats)}
        for each in state.groups
    ]
    return {
        "title": dealing.title(quiz),
        "number": state.number,
        "question": seen.get("text"),
        "choices": seen.get("options", []),
        "media": seen.get("media"),
        "answer_media": seen.get("answer_media"),
        "answer": seen.get("answer"),
        "note": seen.get("note"),
        "void": state.at in state.void,
        "groups": groups,
        "players": players,
        "tied": [] if state.phase == "over" else state.names(state.leaders),
        "winners": state.names(state.leaders) if state.phase == "over" else [],
        "resting": [team.name for team in state.seats if team.resting],
        "warning": state.deck.warning if state.phase == "waiting" else None,
    }


def _who(state: State, seats: list[int]) -> str:
    return ", ".join(state.names(seats)) if len(seats) <= 3 else _("{count} teams", count=len(seats))


def _heading(state: State) -> str:
    if state.phase == "over":
        return _("The result")
    if state.tie_breaks:
        return _("Tie-break")
    if state.sheet:
        return _("Question {number} of {total}", number=state.number, total=state.total)
    return _("The standings") if state.phase == "standings" else _("Round {number}", number=state.round)


def _prompt(quiz: Quiz) -> str:
    state, seat = quiz.state, quiz.viewer.seat
    if state.phase == "over":
        return (
            blocks.winners(state.names(state.leaders)).text if len(state.leaders) <= 3 else _("A shared win")
        )
    if is_paused(quiz):
        return _("Paused")
    if not state.sheet:
        return _("Get ready") if quiz.is_on_phone else _("Press the timer to start the round")
    if state.phase == "reveal":
        if state.at in state.void:
            return _("Question {number} counts for nobody", number=state.number)
        if calls := state.close_calls:
            return _("A close call: does “{answer}” count?", answer=calls[0].text)
        return _("{count} of {total} got it right", count=len(state.cheered), total=len(state.answering))
    if seat is not None and state.given(seat):
        return _("Your answer is in: {answer}", answer=state.given(seat))
    if state.tie_breaks:
        return _("A tie-break between {names}", names=_who(state, state.answering))
    if state.asked.options:
        return _("Choose an answer")
    return _("The nearest number wins") if state.asked.form == "estimate" else _("Type your answer")


def _public(quiz: Quiz, chosen: str | None = None, struck: tuple[str, ...] = ()) -> list[blocks.Block]:
    state = quiz.state
    if state.phase == "over":
        return [blocks.winners(state.names(state.leaders))]
    if not state.sheet:
        return [blocks.Headline(_("Round {number}", number=state.round), dealing.title(quiz), "emblem")]
    if not (seen := QUESTIONS.view(quiz)):
        return [blocks.Clock()]
    shown: list[blocks.Block] = [
        replace(blocks.Question(**seen), options=()),
        blocks.Clock(),
    ]
    if seen["options"] and state.is_asking:
        shown.append(blocks.Choices(seen["options"], "pick", chosen, seen["answer"], struck))
    return shown


def _own(quiz: Quiz, seat: int) -> list[blocks.Block]:
    state, team = quiz.state, quiz.state.seats[seat]
    shown = _public(quiz, state.given(seat), _struck(quiz, seat))
    if state.is_asking and not is_paused(quiz) and seat in state.answering:
        shown += [] if state.asked.options else [blocks.Input(_("Type your answer"), "answer")]
        return [*shown, blocks.Art("sheet")] if state.at else shown
    if state.answer_is_up and seat in state.answering:
        shown.append(_verdict(state, seat))
    if state.phase in ("waiting", "standings"):
        shown.append(
            blocks.Text(_("Your joker is on this round"))
            if team.joker == state.round
            else blocks.Art("joker")
        )
    if state.phase in ("standings", "over"):
        table = blocks.standings(
            state.seats, [team.points for team in state.seats], state.leaders, _TOP, seat
        )
        return [*shown, table]
    place = 1 + sum(state.seats[other].points > team.points for other in everybody(quiz))
    figures = blocks.Figures({_("Points"): figure(team.points), _("Place"): str(place)})
    return [*shown, figures] if state.sheet else shown


def _verdict(state: State, seat: int) -> blocks.Headline:
    verdict = next((group.verdict for group in state.groups if seat in group.seats), None)
    said, gain = _("You said: {answer}", answer=state.given(seat)), state.seats[seat].gain
    if not verdict:
        return blocks.Headline(_("No answer"))
    if verdict == "right":
        return blocks.Headline(_("Right") + f" +{figure(gain)}" * bool(gain), said, "right")
    return (
        blocks.Headline(_("A close call"), said)
        if verdict == "close"
        else blocks.Headline(_("Wrong"), said, "wrong")
    )


def _struck(quiz: Quiz, seat: int) -> tuple[str, ...]:
    """A child's phone leaves two choices standing."""
    question = quiz.state.question
    if not question or seat not in quiz.company.children:
        return ()
    wrong = [
        text
        for text in shuffled(quiz.state.deck.seed, question.id, question.options)
        if text != question.answer
    ]
    return tuple(wrong[1:3])
