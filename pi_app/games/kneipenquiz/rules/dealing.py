"""Fills each place on the card."""

from collections.abc import Callable

from pi_app.api import N_, Question, Shelf, _, shuffled
from pi_app.api.deck import BUILT_IN, packs_meant
from pi_app.api.shelf import Selection, length
from pi_app.games.kneipenquiz.rules.state import FAMILY, State

SHORT = 170  # characters: the TV's card has room for one question that is longer
_TRIES = 12

# Family & Friends questions for a table that cannot type. The packs' own have no choices.
_FAMILY_CHOICES = (
    (N_("Which season do you like best?"), N_("Spring | Summer | Autumn | Winter")),
    (N_("Where would you spend a free week?"), N_("By the sea | In the mountains | In a big city | At home")),
    (
        N_("Which of these chores do you put off longest?"),
        N_("Ironing | Washing up | Cleaning windows | Tidying"),
    ),
    (
        N_("Which of these powers would you choose?"),
        N_("Flying | Being invisible | Reading minds | Stopping time"),
    ),
    (N_("Which of these could you eat every day?"), N_("Pizza | Pancakes | Curry | Chips")),
    (
        N_("Which of these would you least like to find in your bed?"),
        N_("A spider | A mouse | A frog | A slug"),
    ),
    (
        N_("Where would you take a time machine?"),
        N_("To the dinosaurs | To ancient Rome | To the 1960s | To the year 3000"),
    ),
    (N_("What would you be in a band?"), N_("The singer | The drummer | The guitarist | The manager")),
    (N_("Which of these would you miss most for a month?"), N_("Your phone | Sweets | Music | Hot showers")),
    (
        N_("Which of these would you dare first?"),
        N_("A parachute jump | Diving with sharks | Singing on stage | A night in a cave"),
    ),
    (
        N_("Which of these homes would you move into?"),
        N_("A lighthouse | A castle | A houseboat | A tree house"),
    ),
    (N_("What kind of film would you pick tonight?"), N_("A comedy | A thriller | A love story | A cartoon")),
    (N_("Which of these animals would you keep?"), N_("A dog | A cat | A pony | A parrot")),
    (N_("Which time of day suits you best?"), N_("Early morning | Midday | Evening | Late at night")),
    (
        N_("How would you most like to cross a continent?"),
        N_("By train | By bicycle | By camper van | By balloon"),
    ),
)


def deal(state: State, shelf: Shelf, place: int) -> Question | None:
    """If the match's packs have nothing that fits, the built-in ones fill the place."""
    deck = state.deck
    assert deck
    if place == FAMILY:
        prompt = None if state.has_choices else _fitting(state, lambda: deck.deal(shelf, "prompt"))
        return prompt or _family_choice(state)
    packs = tuple(packs_meant(shelf, BUILT_IN).split(","))
    built_in = Selection(packs, form="choices" if state.has_choices else "")
    question = _fitting(state, lambda: deck.deal(shelf, "choice" if state.has_choices else "main"))
    return question or _fitting(state, lambda: deck.draw(shelf, built_in))


def _fitting(state: State, draw: Callable[[], Question | None]) -> Question | None:
    """Passes over one that is on the card already, as after a reshuffle, and a second long one."""
    on_card = {question.id for question in state.questions if question}
    has_long = any(_is_long(state, question) for question in state.questions if question)
    spare = None
    for _try in range(_TRIES):
        question = draw()
        if question and has_long and _is_long(state, question):
            continue
        if not question or question.id not in on_card:
            return question
        spare = question
    return spare


def _is_long(state: State, question: Question) -> bool:
    """Choices that are picked have a screen of their own."""
    return length(question.text, [] if state.has_choices else question.options) > SHORT


def _family_choice(state: State) -> Question:
    assert state.deck
    order = shuffled(state.deck.seed, "family", _FAMILY_CHOICES)
    text, choices = order[(state.round + len(state.deck.skipped)) % len(order)]
    return Question("", "", _(text), "", _(choices).split(" | "))
