"""Setting up a match, and changing its options."""

from pi_app.api import CARDS, N_, Ask, Party, Setup, Shelf, Way, _
from pi_app.api.asks import number, pick, whole_number
from pi_app.api.deck import change_pack, need_questions, open_deck, question_options
from pi_app.games.buzzer.rules.state import MOST_POINTS, Player, State, Turn, questions_needed

_SECONDS_A_QUESTION = 25


def options(shelf: Shelf) -> dict[str, Ask]:
    return {
        N_("target"): number(_("Points to win"), 1, MOST_POINTS, 10),
        **question_options(shelf, (CARDS, _("Somebody reads aloud"))),
        N_("answers"): pick(_("Answers"), [("spoken", _("Said aloud")), ("choices", _("Choices"))]),
    }


def ways(party: Party) -> list[Way]:
    def minutes(target: int) -> int:
        """Rounded up to a multiple of five."""
        return -(-questions_needed(target, party.players) * _SECONDS_A_QUESTION // 300) * 5

    dealt = {"questions": party.pack("starter"), "answers": "choices"}
    return [
        Way("no-box", minutes(10), _("First to ten points. The TV asks the questions"), dealt),
        Way(
            "quick", minutes(5), _("First to five points. The TV asks the questions"), dealt | {"target": "5"}
        ),
    ]


def begin(setup: Setup) -> State:
    target = int(setup.options["target"])
    deck = open_deck(setup, questions_needed(target, len(setup.players)))
    state = State([Player(name) for name in setup.players], target, deck=deck)
    state.answers = "choices" if setup.options["answers"] == "choices" else "spoken"
    return state


def change_target(turn: Turn, target: str) -> None:
    """It must be above every score, because only an answer can end the match."""
    best = max(seat.points for seat in turn.state.seats)
    turn.state.target = whole_number(target, "target", best + 1, MOST_POINTS)


def change_questions(turn: Turn, pack: str) -> None:
    need_questions(turn.shelf, pack)
    turn.state.deck = change_pack(turn, turn.state.deck, pack)
