"""Setting up a match, and what the host can put right in it."""

from pi_app.api import joining
from pi_app.api.asks import Ask, number, pick, whole_number
from pi_app.api.deck import CARDS, change_pack, need_questions, open_deck
from pi_app.api.game import Setup
from pi_app.api.refusal import Refused
from pi_app.api.seats import TABLE_SEATS, find_playing
from pi_app.api.shelf import Shelf
from pi_app.api.ways import Party, Way
from pi_app.api.words import N_, _
from pi_app.games.buzzer.rules.state import FEWEST, MOST_POINTS, Player, State, Turn

_SECONDS_A_QUESTION = 25


def options(shelf: Shelf) -> dict[str, Ask]:
    return {
        N_("target"): number(_("Points to win"), 1, MOST_POINTS, 10),
        N_("questions"): pick(_("Questions"), [(CARDS, _("Somebody reads aloud")), *shelf.dealer.packs()]),
    }


def ways(party: Party) -> list[Way]:
    def minutes(target: int) -> int:
        """To the next five."""
        return -(-_questions(target, party.players) * _SECONDS_A_QUESTION // 300) * 5

    dealt = {"questions": party.pack("starter")}
    return [
        Way("no-box", minutes(10), _("First to ten points. The TV asks the questions"), dealt),
        Way(
            "quick", minutes(5), _("First to five points. The TV asks the questions"), dealt | {"target": "5"}
        ),
    ]


def begin(setup: Setup) -> State:
    target = int(setup.options["target"])
    deck = open_deck(setup, _questions(target, len(setup.players)))
    return State([Player(name) for name in setup.players], target, deck=deck)


def change_target(turn: Turn, target: str) -> None:
    """Above every score: a match is won by an answer."""
    best = max(seat.points for seat in turn.state.seats)
    turn.state.target = whole_number(target, "target", best + 1, MOST_POINTS)


def change_questions(turn: Turn, pack: str) -> None:
    need_questions(turn.shelf, pack)
    turn.state.deck = change_pack(turn, turn.state.deck, pack)


def set_points(turn: Turn, total: str, name: str, points: str) -> None:
    """Short of the target: a match is won by an answer."""
    state = _between_questions(turn)
    pick("", [N_("points")]).check(total, "set")
    state.seats[find_playing(state.seats, name)].points = whole_number(points, "points", 0, state.target - 1)
    turn.enter(N_("the correction"))


def add_player(turn: Turn, name: str) -> None:
    _between_questions(turn)
    joining.add(turn, name, Player, TABLE_SEATS)


def sit_out(turn: Turn, name: str) -> None:
    _between_questions(turn)
    joining.sit_out(turn, name, FEWEST)


def _questions(target: int, players: int) -> int:
    return target * (players + 1)


def _between_questions(turn: Turn) -> State:
    if turn.state.phase != "waiting":
        raise Refused(_("That can be changed only between questions"))
    return turn.state
