"""Setting up a quiz, and giving each round its theme."""

from dataclasses import replace

from pi_app.api import N_, Ask, Deck, Party, Refused, Setup, Shelf, Way, _, number, open_deck, pick, shuffled
from pi_app.api.deck import BUILT_IN, packs_meant, question_options
from pi_app.api.shelf import Selection
from pi_app.games.quiz_night.rules import dealing
from pi_app.games.quiz_night.rules.state import Rules, State, Team, Theme, Turn

_SECONDS = ("10", "20", "30", "60", "90")
_AN_EVENING = 5  # rounds, of which the third is of pictures and the fifth of tunes
_MOST_TUNES = 30
# Every second round has one of these forms, by the option `answers`.
_FORMS = {
    "mixed": ("estimate", "order", "odd", "connection"),
    "choices": ("odd", "connection"),
    "typed": ("estimate", "order", "connection"),
}


def options(shelf: Shelf) -> dict[str, Ask]:
    dealt = question_options(shelf, (BUILT_IN, _("The built-in questions")))
    answers = [("mixed", _("Choices, or else typed")), ("choices", _("Choices")), ("typed", _("Typed"))]
    seconds = [("auto", _("20, or 40 for typing")), *((n, n) for n in _SECONDS), ("0", _("No clock"))]
    reveals = [("question", _("After each question")), ("round", _("After each round"))]
    quizzes = [("none", _("None: deal the questions")), *shelf.dealer.titles().items()]
    return {
        N_("quiz"): pick(_("A whole quiz, in its order"), quizzes),
        "questions": dealt["questions"],
        "topics": dealt["topics"],
        N_("rounds"): number(_("Rounds"), 1, 20, 3),
        N_("length"): number(_("Questions in a round"), 1, 100, 8),
        N_("answers"): pick(_("Answers"), answers),
        N_("seconds"): replace(pick(_("Seconds for a question"), seconds), highest=3600),
        N_("scoring"): pick(_("Scoring"), [("plain", _("A point each")), ("speed", _("More for speed"))]),
        N_("reveal"): pick(_("Show the answers"), reveals),
        N_("ties"): pick(_("A tie for first place"), [("break", _("Tie-break")), ("share", _("Shared"))]),
    }


def ways(party: Party) -> list[Way]:
    found = [
        Way("no-box", 40, _("Six rounds of ten questions"), {"rounds": "6", "length": "10"}),
        Way("quick", 10, _("Three rounds of six questions"), {"rounds": "3", "length": "6"}),
    ]
    dealer = party.shelf.dealer
    if pack := dealer.latest_quiz():
        minutes = max(2, dealer.left(Selection((pack,), in_order=True)) * 2 // 3)
        found.append(Way("own", minutes, dealer.titles()[pack], {"quiz": pack}))
    return found


def begin(setup: Setup) -> State:
    chosen, shelf = setup.options, setup.shelf
    others = (chosen[key] for key in ("scoring", "reveal", "ties", "buttons"))
    rules = Rules(int(chosen["length"]), chosen["answers"], _seconds(chosen["seconds"]), *others)
    teams, rounds = [Team(name) for name in setup.players], int(chosen["rounds"])
    if chosen["quiz"] != "none":
        state = State(teams, Deck.opened(chosen["quiz"], setup), rules, 0)
        state.total = shelf.dealer.left(dealing.as_written(state))
        state.upcoming = state.deck.draw(shelf, dealing.as_written(state))
        if not state.upcoming:
            raise Refused(_("The pack {pack} has no questions for this game", pack=chosen["quiz"]))
        state.title = state.upcoming.round
        return state
    packs = {"questions": packs_meant(shelf, chosen["questions"])}
    deck = open_deck(replace(setup, options={**chosen, **packs}), rounds * rules.length)
    assert deck
    if rules.answers == "choices" and "choices" not in shelf.dealer.forms(deck.selection):
        raise Refused(_("The pack {pack} has no questions with choices", pack=deck.pack))
    themes = _themes(shelf, deck, rules, rounds)
    if chosen["questions"] == BUILT_IN and not deck.topics and rounds >= _AN_EVENING:
        party = Party(len(teams), "", shelf)
        themes[2] = Theme("", pack=party.pack("pictures"))
        if rules.answers != "typed" and rules.length <= _MOST_TUNES:
            themes[4] = Theme("", pack=party.pack("tunes"))
    return State(teams, deck, rules, rounds * rules.length, themes)


def change_seconds(turn: Turn, option: str) -> None:
    """From the next question."""
    turn.state.rules.seconds = _seconds(option)


def _seconds(option: str) -> int | None:
    return None if option == "auto" else int(option)


def _themes(shelf: Shelf, deck: Deck, rules: Rules, rounds: int) -> list[Theme]:
    """Each is used once, and only if it has fresh questions for a whole round."""
    plain = replace(deck.selection, form="typed" if rules.answers == "typed" else "choices")
    rich = [topic for topic, left in shelf.dealer.topics(plain).items() if left >= rules.length]
    counts = shelf.dealer.forms(deck.selection)
    forms = iter(form for form in _FORMS[rules.answers] if counts.get(form, 0) >= rules.length)
    topics = iter(shuffled(deck.seed, "topics", rich))
    return [Theme(next(topics, ""), next(forms, "") if at % 2 else "") for at in range(rounds)]
