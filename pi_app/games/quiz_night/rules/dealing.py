"""Which question comes next: a host's own quiz as written, or one that suits the round and the table."""

from collections.abc import Iterable
from dataclasses import replace

from pi_app.api import N_, Question, Shelf, _, everybody
from pi_app.api.deck import BUILT_IN, packs_meant
from pi_app.api.shelf import Selection
from pi_app.games.quiz_night.rules.state import Quiz, State

_TITLES = {
    "estimate": N_("The nearest number"),
    "order": N_("Put them in order"),
    "odd": N_("The odd one out"),
    "connection": N_("What links them?"),
}
_PACK_TITLES = {"pictures": N_("The picture round"), "tunes": N_("Name that tune")}


def as_written(state: State) -> Selection:
    return Selection((state.deck.pack,), with_choices=state.rules.answers != "typed", in_order=True)


def title(quiz: Quiz) -> str:
    """Of the round. A host's quiz may have none, or only a number."""
    state = quiz.state
    if state.tie_breaks:
        return _("Tie-break")
    if not state.themes:
        return "" if state.title.isdecimal() else state.title
    if pack := state.themes[state.round - 1].pack:
        return _(_PACK_TITLES[pack.partition("-")[0]])
    if form := _form(quiz):
        return _(_TITLES[form])
    return state.themes[state.round - 1].topic or _("A bit of everything")


def next_question(quiz: Quiz, shelf: Shelf) -> Question | None:
    state, deck = quiz.state, quiz.state.deck
    if not state.themes:
        question, state.upcoming = state.upcoming, state.upcoming and deck.draw(shelf, as_written(state))
        return question
    chosen = replace(deck.selection, with_choices=state.rules.answers != "typed")
    usual = replace(
        chosen, form="choices" if _needs_choices(quiz) else "" if chosen.with_choices else "typed"
    )
    if pack := state.themes[state.round - 1].pack:
        return _first(
            state, shelf, (Selection((pack,), form=usual.form, with_choices=chosen.with_choices), usual)
        )
    topic, form = state.themes[state.round - 1].topic, _form(quiz)
    themed = (
        replace(chosen, form=form) if form else replace(usual, topics=(topic,) if topic else usual.topics)
    )
    return _first(state, shelf, (themed, usual, chosen))


def tie_break(quiz: Quiz, shelf: Shelf) -> Question | None:
    """A number to guess, or choices if one of the tied has only a podium."""
    state = quiz.state
    is_on_podiums = state.rules.buttons == "own" and _cannot_type(quiz, state.leaders)
    packs = [state.deck.pack] * bool(state.themes) + [packs_meant(shelf, BUILT_IN)]
    form = "choices" if is_on_podiums else "estimate"
    return _first(state, shelf, (Selection(tuple(pack.split(",")), form=form) for pack in packs))


def _first(state: State, shelf: Shelf, selections: Iterable[Selection]) -> Question | None:
    return next(filter(None, (state.deck.draw(shelf, selection) for selection in selections)), None)


def _form(quiz: Quiz) -> str:
    form = quiz.state.themes[quiz.state.round - 1].form
    return "" if form not in _TITLES or (form in ("estimate", "order") and _needs_choices(quiz)) else form


def _needs_choices(quiz: Quiz) -> bool:
    answers = quiz.state.rules.answers
    return answers == "choices" or (answers == "mixed" and _cannot_type(quiz, everybody(quiz)))


def _cannot_type(quiz: Quiz, seats: list[int]) -> bool:
    """A team with neither a phone nor a podium writes on paper."""
    return bool(set(seats) - quiz.company.phones - quiz.company.podiumless)
