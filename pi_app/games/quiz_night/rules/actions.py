"""Quiz night's table of actions."""

from collections.abc import Callable
from dataclasses import replace

from pi_app.api import (
    MOST_SEATS,
    N_,
    Action,
    Ask,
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
from pi_app.games.quiz_night.rules import marking, play
from pi_app.games.quiz_night.rules.state import Quiz, State, Team, Turn

_ASKING = in_phase("question", "tie-break", refusal=N_("No question is open"))
_REVEALING = in_phase("reveal", refusal=N_("No answers are being shown"))
_BEFORE_A_ROUND = in_phase("waiting", "standings", refusal=N_("A joker is played before a round"))


def _has_choices(quiz: Quiz) -> bool:
    return bool(quiz.state.asked.options)


def _is_up(quiz: Quiz) -> bool:
    return not play.is_paused(quiz)


def _lesson(words: str) -> Callable[[Quiz], str]:
    """A hall that plays on phones needs none."""
    return lambda quiz: _(words) if len(quiz.company.podiumless) < len(quiz.state.seats) else ""


def _next_label(quiz: Quiz) -> str:
    state = quiz.state
    return _("Go on") if state.phase == "reveal" else _("Start round {number}", number=state.round)


def _earlier(quiz: Quiz) -> list[Option]:
    state, found = quiz.state, []
    for place, question in enumerate(state.sheet[: state.at]):
        given = state.given(quiz.player, place) or ""
        ask = pick(question.text, question.options) if question.options else Ask("text", question.text)
        label = _("Question {number}", number=state.first + place)
        found.append(
            Option(label, (str(state.first + place),), asks=(replace(ask, default=given or ask.default),))
        )
    return found


def _settling(name: str, run: Callable[[Turn, str], None], label: str, intent: Intent) -> list[Action[State]]:
    """The host's phone has every answer, and the buttons have the first close call."""

    def every_answer(quiz: Quiz) -> list[Option]:
        texts = (group.text for group in quiz.state.groups if group.verdict != intent.value)
        return [Option(_(label, answer=text), (text,)) for text in texts]

    def first_call(quiz: Quiz) -> list[Option]:
        return [Option(_(label, answer=group.text), (group.text,)) for group in quiz.state.close_calls[:1]]

    return [
        Action(name, run, when=_REVEALING, options=every_answer),
        Action(name, None, intent=intent, when=_REVEALING, options=first_call, group=None),
    ]


_ANSWER = Action[State](
    "answer",
    play.answer,
    N_("Type your answer"),
    when=_ASKING,
    who=lambda quiz: quiz.state.answering,
    names_player=True,
    refusal=N_("{name} is not in the tie-break"),
    asks=lambda quiz: [Ask("text", _("Answer"))],
    is_shown=lambda quiz: _is_up(quiz) and not _has_choices(quiz),
    is_for_host=False,
    is_private=True,
)
_FINISH = Action[State]("finish", play.close, N_("Close the question"), when=_ASKING)

_ROWS: list[Action[State]] = [
    Action(
        "next",
        play.go_on,
        _next_label,
        Intent.GO,
        when=in_phase("waiting", "reveal", "standings", refusal=N_("There is nothing to go on to yet")),
        lesson=_lesson(N_("Go on")),
    ),
    replace(
        _ANSWER,
        name="pick",
        run=play.pick,
        label=N_("Give your answer"),
        intent=Intent.PICK,
        when=_ASKING & When(_has_choices, N_("This question has no choices")),
        asks=None,
        options=lambda quiz: [
            Option(text, (str(at),)) for at, text in enumerate(quiz.state.asked.options, 1)
        ],
        is_shown=_is_up,
        lesson=_lesson(N_("Choose an answer")),
    ),
    _ANSWER,
    replace(
        _ANSWER, run=None, is_shown=_is_up, group="more", is_for_host=True, host_label=N_("Answer for a team")
    ),
    replace(_ANSWER, name="change", run=play.change, label="", asks=None, options=_earlier, is_shown=_is_up),
    _FINISH,
    replace(
        _FINISH,
        intent=Intent.GO,
        is_shown=lambda quiz: not (quiz.clock and quiz.clock.is_in_play),
        group=None,
    ),
    *_settling("accept", marking.accept, N_("Accept “{answer}”"), Intent.RIGHT),
    *_settling("reject", marking.reject, N_("Reject “{answer}”"), Intent.WRONG),
    Action(
        "void",
        play.void,
        N_("This question counts for nobody"),
        when=When(lambda quiz: quiz.state.sheet and quiz.state.at not in quiz.state.void),
        group="correct",
    ),
    Action(
        "joker",
        play.joker,
        N_("Joker: this round counts double"),
        Intent.CLAIM,
        when=_BEFORE_A_ROUND,
        who=lambda quiz: [seat for seat in everybody(quiz) if not quiz.state.seats[seat].joker],
        names_player=True,
        refusal=N_("{name} has played the joker already"),
        host_label=N_("Play a team's joker"),
        lesson=_lesson(N_("Joker: once, a round counts double")),
        group="more",
    ),
    Action(
        "set points",
        play.set_points,
        N_("Points of {name}"),
        who=everybody,
        names_player=True,
        asks=lambda quiz: [number(_("Points"), 0, play.MOST_POINTS, 0)],
        host_label=N_("Set a team's points"),
        group="correct",
    ),
    *play.QUESTIONS.corrections(),
    *joining_actions(lambda state, name: Team(name), fewest=lambda state: 1, most=MOST_SEATS),
]

# Answers come in all the time, and must not make the host's tap too late.
ACTIONS = [replace(row, is_concurrent=True) for row in _ROWS]
