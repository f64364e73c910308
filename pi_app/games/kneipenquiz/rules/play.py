"""Setting up, the five minutes, and marking."""

from contextlib import suppress
from dataclasses import astuple

from pi_app.api import next_round as later
from pi_app.api.actions import When, in_phase
from pi_app.api.asks import Ask, number, pick, whole_number
from pi_app.api.clock import Clock
from pi_app.api.deck import change_pack, need_questions, open_deck, question_options
from pi_app.api.draws import shuffled
from pi_app.api.game import Setup
from pi_app.api.question_round import QuestionSheet
from pi_app.api.refusal import Refused
from pi_app.api.seats import playing, tidy
from pi_app.api.shelf import Shelf
from pi_app.api.ways import Party, Way
from pi_app.api.words import N_, _
from pi_app.games.kneipenquiz.rules import dealing, story, verdicts
from pi_app.games.kneipenquiz.rules.state import FURTHEST, QUESTIONS, ROUNDS, Board, State, Teammate, Turn
from pi_app.games.kneipenquiz.rules.tiles import Tile, read_sets, read_tiles

CARDBOARD = "cardboard"
ANSWER_LIMIT = 80


def options(shelf: Shelf) -> dict[str, Ask]:
    levels = [
        ("easy", _("Easy: a first game, or three players")),
        ("medium", _("Medium: four or more players")),
        ("hard", _("Hard: no room for mistakes")),
    ]
    tiles = [(name, _("The house tiles") if name == "house" else name) for name in shelf.names("tiles")]
    return {
        N_("level"): pick(_("Level"), levels),
        N_("tiles"): pick(_("Point tiles"), [(CARDBOARD, _("The box's, on the table")), *tiles]),
        N_("seconds"): number(_("Seconds a round"), 1, 3600, 300, 30),
        **question_options(shelf),
        N_("answers"): pick(_("Answers"), [("spoken", _("On paper, or typed")), ("choices", _("Choices"))]),
    }


def begin(setup: Setup) -> State:
    seats = [Teammate(name) for name in setup.players]
    state = State(seats, int(setup.options["seconds"]), setup.options["level"], _pile(setup))
    state.deck = open_deck(setup, ROUNDS * (QUESTIONS - 1))
    state.answers = "choices" if setup.options["answers"] == "choices" else "spoken"
    state.box = [] if state.pile else _box(setup)
    _open_round(state, setup.shelf)
    return state


def ways(party: Party) -> list[Way]:
    dealt = {"tiles": "house", "questions": party.pack("pub", "starter"), "answers": "choices"}
    return [
        Way("box", 40, _("The box's cards, tiles and track")),
        Way("no-box", 40, _("The TV asks, deals the tiles and runs the race"), dealt),
        Way("quick", 15, _("Two minutes a round, all on the TV"), dealt | {"seconds": "120"}),
    ]


def _box(setup: Setup) -> list[Tile]:
    """Each different tile of this level in the owner's first set that has it."""
    for name in setup.shelf.names("tiles"):
        with suppress(Refused, KeyError):
            if name != "house":
                return sorted(
                    set(read_sets(setup.shelf.text("tiles", name))[setup.options["level"]]), key=astuple
                )
    return []


def _pile(setup: Setup) -> list[Tile]:
    name, level = setup.options["tiles"], setup.options["level"]
    if name == CARDBOARD:
        return []
    try:
        sets = read_sets(setup.shelf.text("tiles", name))
    except Refused as refusal:
        raise Refused(f"tiles/{name}: {refusal}") from None
    if level not in sets:
        raise Refused(_("The tiles called {name} have no level {level}", name=name, level=level))
    return shuffled(setup.seed, "tiles", sets[level])[: ROUNDS * QUESTIONS]


def _open_round(state: State, shelf: Shelf) -> None:
    state.tiles, state.pile = state.pile[:QUESTIONS] or None, state.pile[QUESTIONS:]
    _clear_round(state)
    SHEET.deal(state, shelf)


def _clear_round(state: State) -> None:
    state.phase, state.marks, state.sheet, state.secret = "round", [], [""] * QUESTIONS, ""
    state.verdicts, state.revising = [], None


def is_writing(board: Board) -> bool:
    return board.state.phase == "round" and bool(board.clock and board.clock.is_in_play)


def _clear_answer(turn: Turn, place: int) -> None:
    turn.state.sheet[place] = ""
    if place == QUESTIONS - 1:
        turn.state.secret = ""


MARKING = in_phase("marking", refusal=N_("Answers are marked when time is up"))
SHEET = QuestionSheet[State](
    is_open=When(is_writing, N_("Answers can be written only while the round is on")),
    can_mark=MARKING,
    size=QUESTIONS,
    deal_one=dealing.deal,
    shown=lambda board: len(board.state.marks) + 1 if MARKING(board) else 0,
    after_skip=_clear_answer,
)


def lacks_tiles(board: Board) -> bool:
    """Whether every round so far had its tiles, and this one is about to be marked without."""
    state = board.state
    return (
        state.round > 1 and state.is_decidable and not (state.tiles or state.marks or state.phase == "over")
    )


def enter_tiles(turn: Turn, *tiles: str) -> None:
    state = turn.state
    state.tiles = read_tiles(" ".join(tiles))
    if len(state.tiles) != QUESTIONS:
        raise Refused(_("A round has five tiles, not {count}", count=len(state.tiles)))
    turn.enter(N_("entering the tiles"))
    turn.play("card")


def swap(turn: Turn, first: str, second: str) -> None:
    tiles = turn.state.tiles
    assert tiles
    a, b = SHEET.place(first), SHEET.place(second)
    if a == b:
        raise Refused(_("Choose two different tiles"))
    tiles[a], tiles[b] = tiles[b], tiles[a]
    turn.enter(N_("swapping tiles {first} and {second}"), first=a + 1, second=b + 1)
    turn.play("swap")


def write(turn: Turn, question: str, answer: str) -> None:
    place = SHEET.place(question)
    state = turn.state
    if state.revising is not None and place == state.picking:
        state.revising = place + 1
    state.sheet[place] = _checked(answer, state.choices(place))
    if state.has_choices:
        turn.play("mark")
    turn.enter(N_("the answer to question {number}"), number=place + 1)


def write_secret(turn: Turn, answer: str) -> None:
    turn.state.secret = _checked(answer, turn.state.choices(QUESTIONS - 1))
    turn.enter(N_("the secret answer"))
    if turn.state.has_choices:
        turn.play("mark")


def revise(turn: Turn) -> None:
    turn.state.revising = 0
    turn.enter(N_("going through the answers again"))
    turn.play("card")


def change_option(key: str, turn: Turn, value: str) -> None:
    def apply_to_this_round() -> None:
        _apply_changes(turn)
        if not turn.state.questions:
            SHEET.deal(turn.state, turn.shelf)

    if key == "questions":
        need_questions(turn.shelf, value)
    later.change(turn, turn.state.changes, key, value, ROUNDS, apply_to_this_round)


def _apply_changes(turn: Turn) -> None:
    state = turn.state
    if seconds := state.changes.pop("seconds", None):
        state.seconds, turn.clock = int(seconds), Clock.ready(int(seconds))
    if pack := state.changes.pop("questions", None):
        state.deck, state.questions = change_pack(turn, state.deck, pack), []


def finish(turn: Turn) -> None:
    assert turn.clock
    turn.clock = turn.clock.ended()
    time_up(turn)
    turn.enter(N_("finishing early"))
    turn.play("end")


def time_up(turn: Turn) -> None:
    if turn.state.phase == "round":
        turn.state.phase = "marking"
        turn.say(_("Pens down"))
        verdicts.judge(turn)


def restart(turn: Turn) -> None:
    if turn.state.phase == "marking":
        # Marking has shown answers, so the same card cannot be played again.
        SHEET.deal(turn.state, turn.shelf)
    _clear_round(turn.state)


def mark(turn: Turn, is_right: bool) -> None:
    state = turn.state
    if is_right and state.verdict == "close":
        verdicts.remember(turn)
    state.marks.append(is_right)
    turn.enter(N_("the mark for question {number}"), number=len(state.marks))
    turn.play("right" if is_right else "wrong")
    if len(state.marks) == QUESTIONS:
        summary = _("Round {number}: {right} of 5 right", number=state.round, right=sum(state.marks))
        # The story is of a race that goes on. The last round's has the result instead.
        if state.is_decidable and state.tiles and state.round < ROUNDS:
            summary = f"{summary}. {story.of_round(state.places, state.race)}"
        turn.keep_picture(summary)
        turn.say(summary)
        _close_round(turn)


def remind(turn: Turn) -> None:
    """All that the timer does once marking has begun, since going on would erase the marks."""
    turn.tell(_("Question {number} is next to be marked", number=len(turn.state.marks) + 1))


def give_result(turn: Turn, has_won: bool) -> None:
    state = turn.state
    state.told = "won" if has_won else "lost"
    turn.enter(N_("the result"))
    turn.is_new_screen = True
    _announce(turn)


def next_round(turn: Turn) -> None:
    state = turn.state
    turn.enter(N_("closing round {number}"), number=state.round)
    state.marks, is_last = [], state.round == ROUNDS
    _close_round(turn)
    if not is_last:
        turn.start_clock()


def _close_round(turn: Turn) -> None:
    state = turn.state
    assert turn.clock
    state.places = state.race
    state.is_decidable &= bool(state.marks and state.tiles)
    turn.log.append(
        {
            "round": state.round,
            "marks": state.marks,
            "tiles": state.tiles and [str(tile) for tile in state.tiles],
            "sheet": state.sheet,
            "secret": state.secret,
            "family": state.family_seat,
            "places": dict(state.places),
        }
    )
    state.seats[state.family_seat].family_turns += 1
    if state.round < ROUNDS:
        state.round += 1
        turn.clock = turn.clock.rewound()
        _apply_changes(turn)
        _open_round(state, turn.shelf)
        return
    state.phase, state.marks = "over", []
    _announce(turn)


def _announce(turn: Turn) -> None:
    turn.play({"won": "win", "lost": "lose", None: "reveal"}[turn.state.result])
    turn.say(outcome(turn.state))


def outcome(state: State) -> str:
    if state.result is None:
        return _("That was the last round")
    return _("The owl wins") if state.result == "won" else _("The owl is not ahead of them all: you lose")


def set_place(turn: Turn, figure: str, place: str) -> None:
    state = turn.state
    figure = pick("", state.places).check(figure, "set")
    moved = state.race[figure] - state.places[figure]
    state.places[figure] = whole_number(place, figure, moved, FURTHEST) - moved
    turn.enter(N_("the correction"))


def lamps(board: Board) -> list[int]:
    state = board.state
    if is_writing(board) or len(state.marks) == QUESTIONS - 1:
        return [state.family_seat]
    return playing(state.seats) if state.phase == "marking" or state.result == "won" else []


def _checked(answer: str, choices: list[str]) -> str:
    if answer in choices:
        return answer
    if len(answer) > ANSWER_LIMIT:
        raise Refused(_("An answer can have {limit} letters at most", limit=ANSWER_LIMIT))
    return tidy(answer)
