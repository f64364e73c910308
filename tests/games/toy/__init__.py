"""First to three: the smallest game there can be. Tests install this folder as a package of its own."""

from dataclasses import dataclass

from pi_app.api import GREEN, Action, Game, Intent, Screen, Seat, blocks, everybody


@dataclass
class State:
    seats: list[Seat]
    scores: list[int]
    phase: str = "play"
    round: int | None = None


def score(move):
    move.state.scores[move.player] += 1
    move.enter("the point for {name}", name=move.name)
    move.play("right")
    if move.state.scores[move.player] == 3:
        move.state.phase = "over"


def screen(scene):
    state = scene.state
    players = [
        {"name": s.name, "seat": at + 1, "score": state.scores[at]} for at, s in enumerate(state.seats)
    ]
    prompt = TOY.outcome_of(state) if state.phase == "over" else "Who is first?"
    shown = [blocks.Art("scores"), blocks.scores(state.seats, state.scores)]
    return Screen(prompt, "Three wins it", shown, board={"players": players})


TOY = Game(
    id="first-to-three",
    title="First to three",
    colour=GREEN,
    seats=range(2, 5),
    state_type=State,
    begin=lambda setup: State([Seat(name) for name in setup.players], [0] * len(setup.players)),
    actions=[
        Action(
            "score",
            score,
            "Score for {name}",
            Intent.ME,
            who=everybody,
            names_player=True,
            lesson="A point for me",
        )
    ],
    screen=screen,
    winners=lambda state: [state.scores.index(3)],
)
