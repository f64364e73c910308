"""How long games on the house board take: `python -m tests.bench.house_board [GAMES] [GOAL]`.

Every move is one that a button offers. The players buy whatever they can afford, never pay the INPI fine by
choice, mortgage their cheapest property first, and know six answers in ten.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import quantiles

from pi_app.api.game import Setup
from pi_app.api.scene import Move
from pi_app.engine.bindings import Bindings
from pi_app.engine.match.calling import perform
from pi_app.games.brand_quest import GAME
from pi_app.games.brand_quest.rules.opening import LAPS
from pi_app.store.shelf import FolderShelf

NAMES = ["Ann", "Bob", "Cat", "Dan"]
SECONDS_A_TURN = 10
KNOWLEDGE = 0.6
MOST_PRESSES = 100_000


def choose(commands, luck):
    """The command of the button to press, given each button's."""
    if "right" in commands:
        return commands["right" if luck.random() < KNOWLEDGE else "wrong"]
    return ("buy",) if ("buy",) in commands.values() else commands["timer"]


def play(shelf, players, seed, goal="1", laps=0):
    """The number of turns and the last state. A turn is one player's go, with its extra rolls and cards."""
    options = {"quiz": "on", "bank": "device", "goal": goal, "board": "house", "laps": str(laps)}
    state = GAME.begin(
        Setup(NAMES[:players], options | {"questions": "branding", "answers": "choices"}, seed, shelf)
    )
    luck, turns, last = random.Random(seed), 0, None
    for _ in range(MOST_PRESSES):
        if state.phase == "over":
            break
        move = Move(state, None, [], False, 0, shelf)
        controls = Bindings(GAME, move, is_own=False).controls(range(players))
        action, *words = choose({control.role: control.command for control in controls}, luck)
        if action in ("roll", "quiz") and state.next != last:
            turns, last = turns + 1, state.next
        perform(GAME, move, (action, *words))
    return turns, state


def measure(shelf, players, games, goal="1", laps=0):
    played = [play(shelf, players, seed, goal, laps) for seed in range(games)]
    minutes = [turns * SECONDS_A_TURN / 60 for turns, _ in played]
    tenths, wins = quantiles(minutes, n=10), Counter(state.winner for _, state in played)
    return {
        "ended": games - wins[None],
        "20 to 45 min %": round(100 * sum(20 <= length <= 45 for length in minutes) / games, 1),
        "min (10th, median, 90th, longest)": [
            round(m) for m in (tenths[0], tenths[4], tenths[8], max(minutes))
        ],
        "last one left %": round(100 * sum(len(state.active) == 1 for _, state in played) / games),
        "wins by seat %": [round(100 * wins[seat] / games) for seat in range(players)],
    }


def main(games="100", goal="1"):
    with tempfile.TemporaryDirectory() as folder:
        shelf = FolderShelf(Path(folder))
        for players, laps in LAPS.items():
            found = measure(shelf, players, int(games), goal, laps)
            assert found["ended"] == int(games), "a game did not end"
            _tenth, median, _ninetieth, longest = found["min (10th, median, 90th, longest)"]
            share = f"{found['20 to 45 min %']:.0f}% took 20 to 45 minutes"
            print(f"{players} agencies: {share}; median {median}, longest {longest}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
