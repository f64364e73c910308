"""Marks a question at its reveal, and not before, so that nothing can tell a verdict early."""

from pi_app.api import N_, Refused, _, tidy
from pi_app.api.asks import quoted
from pi_app.api.shelf import Marker, Verdict
from pi_app.games.quiz_night.rules.state import Group, State, Turn

_ORDER = ("close", "right", "wrong")


def reveal(turn: Turn) -> None:
    state, marker = turn.state, turn.shelf.marker
    by_text: dict[str, list[int]] = {}
    for seat in state.answering:
        if text := state.given(seat):
            by_text.setdefault(text, []).append(seat)
    verdicts, groups = _verdicts(state, marker, list(by_text)), dict[tuple[str, str], Group]()
    for text, seats in sorted(by_text.items(), key=lambda item: -len(item[1])):
        same = text if state.asked.options else marker.sameness(state.asked, text) or text
        groups.setdefault((same, verdicts[text]), Group(text, verdicts[text], [])).seats += seats
    state.groups = sorted(groups.values(), key=lambda group: (_ORDER.index(group.verdict), -len(group.seats)))
    state.phase = "reveal"
    score(state)
    turn.play("reveal")


def score(state: State) -> None:
    """Brings the points into line with the verdicts. A tie-break gives none."""
    right, key = set() if state.tie_breaks else set(state.cheered), state.key(state.at)
    for seat, team in enumerate(state.seats):
        answer = team.answers.get(key) if seat in right else None
        gain = answer.worth * (2 if team.joker == state.round else 1) if answer else 0
        team.points, team.gain = max(0, team.points + gain - team.gain), gain


def accept(turn: Turn, text: str) -> None:
    group = _settle(turn, text, "right")
    turn.enter(N_("accepting {answer}"), answer=group.text)
    turn.play("right")


def reject(turn: Turn, text: str) -> None:
    group = _settle(turn, text, "wrong")
    turn.enter(N_("rejecting {answer}"), answer=group.text)
    turn.play("wrong")


def _settle(turn: Turn, text: str, verdict: Verdict) -> Group:
    state, question = turn.state, turn.state.asked
    group, is_right = _group_of(state, turn.shelf.marker, tidy(text)), verdict == "right"
    group.verdict = verdict
    score(state)
    # A choice or a guess that was let through once is not a right answer for another evening.
    is_lasting = not (question.options or question.form == "estimate" or group.text in question.wrong)
    if is_lasting and is_right != (group.text in question.accepted):
        question.accepted = [other for other in question.accepted if other != group.text] + [
            group.text
        ] * is_right
        turn.log.append({"settled": question.id, "answer": group.text, "is_accepted": is_right})
    return group


def _group_of(state: State, marker: Marker, text: str) -> Group:
    for group in state.groups:
        if any(state.given(seat) == text for seat in group.seats):
            return group
    for group in state.groups:
        if text and marker.sameness(state.asked, group.text) == marker.sameness(state.asked, text):
            return group
    raise Refused(_("Nobody answered {text}", text=quoted(text)))


def _verdicts(state: State, marker: Marker, texts: list[str]) -> dict[str, Verdict]:
    question = state.asked
    if question.answer in question.options:
        return {text: "right" if text == question.answer else "wrong" for text in texts}
    verdicts = {text: marker.mark(question, text) for text in texts}
    if question.form != "estimate":
        return verdicts
    distances = {text: off for text in texts if (off := marker.distance(question, text)) is not None}
    nearest = min(distances.values(), default=0)
    for text, off in distances.items():
        is_within = verdicts[text] == "right" and not state.tie_breaks
        verdicts[text] = "right" if off == nearest or is_within else "wrong"
    return verdicts
