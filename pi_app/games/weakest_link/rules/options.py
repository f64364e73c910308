"""Setting up a match."""

from dataclasses import replace

from pi_app.api.asks import Ask, number, pick
from pi_app.api.deck import CARDS, open_deck, question_options
from pi_app.api.game import Setup
from pi_app.api.refusal import Refused
from pi_app.api.shelf import Shelf
from pi_app.api.ways import Party, Way
from pi_app.api.words import N_, _, language
from pi_app.games.weakest_link.rules import rounds, show
from pi_app.games.weakest_link.rules.chain import read_chain
from pi_app.games.weakest_link.rules.state import MOST_ROUNDS, Contestant, State

HOUSE_CHAIN = "50,100,200,300,450,600,800,1000"

_SECONDS_A_QUESTION = 6


def options(shelf: Shelf) -> dict[str, Ask]:
    return {
        N_("rounds"): number(_("Rounds"), 1, MOST_ROUNDS, 10),
        N_("seconds"): number(_("Seconds a round"), 1, 3600, 120, 10),
        N_("master"): pick(
            _("Question master"), [("fixed", _("Does not play")), ("rotate", _("Players take turns"))]
        ),
        N_("reveal"): pick(_("Reveal"), [("each", _("One at a time")), ("together", _("All together"))]),
        N_("sudden_death"): pick(
            _("Sudden death"), [("box", _("First wrong loses")), ("pairs", _("Both are asked"))]
        ),
        N_("chain"): Ask("text", _("Money chain"), HOUSE_CHAIN),
        **question_options(shelf, more_levels=[("rising", _("Harder round by round"))]),
        N_("answers"): pick(
            _("Answers"),
            [("spoken", _("Spoken, and marked by us")), ("choices", _("Picked, and marked by the device"))],
        ),
        N_("rules"): pick(
            _("Rules"),
            [("box", _("The box's: nobody leaves")), ("show", _("The show's: one leaves each round"))],
        ),
    }


def begin(setup: Setup) -> State:
    chosen = dict(setup.options)
    is_show, has_choices = chosen["rules"] == "show", chosen["answers"] == "choices"
    if is_show and len(setup.players) < show.FEWEST:
        raise Refused(_("The show's rules need at least 3 players"))
    if has_choices and chosen["questions"] == CARDS:
        chosen["questions"] = Party(len(setup.players), language(), setup.shelf).pack("starter")
    if is_show:
        chosen["sudden_death"] = "pairs"
        chosen["chain"] = show.CHAIN if chosen["chain"] == HOUSE_CHAIN else chosen["chain"]
    if is_show or has_choices or (chosen.get("reader") == "device" and chosen["questions"] != CARDS):
        chosen["master"] = "fixed"  # Nobody sits out to read.
    if chosen["master"] == "rotate" and len(setup.players) < 3:
        raise Refused(_("Taking turns to read needs at least 3 players"))
    state = State(
        seats=[Contestant(name) for name in setup.players],
        rounds=int(chosen["rounds"]),
        seconds=int(chosen["seconds"]),
        chain=read_chain(chosen["chain"]),
        reveal=chosen["reveal"],
        sudden_death=chosen["sudden_death"],
        master=chosen["master"],
        gets_harder=chosen["difficulty"] == "rising",
        is_show=is_show,
        answers=chosen["answers"],
        has_money=has_choices,
        has_own_podiums=chosen.get("buttons") == "own",
    )
    if is_show:
        show.plan(state)
    needed = state.rounds * max(1, state.seconds // _SECONDS_A_QUESTION)
    state.deck = open_deck(replace(setup, options=chosen), needed)
    rounds.open_round(state, setup.shelf)
    if has_choices and not state.is_picked:
        raise Refused(_("The pack {pack} has no questions with choices", pack=chosen["questions"]))
    return state


def ways(party: Party) -> list[Way]:
    dealt = {"questions": party.pack("starter"), "difficulty": "rising", "answers": "choices"}
    found = [
        Way("box", 35, _("Ten rounds. Somebody reads out the box's cards")),
        Way("no-box", 35, _("Ten rounds. The TV asks the questions"), dealt),
        Way(
            "quick",
            15,
            _("Four short rounds. The TV asks the questions"),
            dealt | {"rounds": "4", "seconds": "90"},
        ),
    ]
    if party.players < show.FEWEST:
        return found
    # Three minutes for each round with its vote, and five for the final.
    minutes = 5 * round((3 * (party.players - 1) + 5) / 5)
    about = _("One is voted off each round. The TV asks the questions")
    return [*found, Way("show", minutes, about, dealt | {"rules": "show"})]
