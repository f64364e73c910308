"""Random play for any game, from nothing but its controls and offers. The soak uses it too."""

import shlex

from pi_app.api.viewer import HOST, Viewer
from pi_app.engine.input.gestures import TOGETHER_MS
from pi_app.engine.offers import offers
from pi_app.games import GAMES
from tests.guest import lines_for

NAMES = ["Ann", "Bob", "Zoë", "Дима", "=1+1", "A. B.", "🦉", "x" * 40]
# Each game's set-ups, short enough for random play to reach every phase.
SETUPS = {
    "weakest-link": [
        "rounds=2 seconds=12",
        "rounds=1 seconds=4 reveal=together sudden_death=pairs",
        "rounds=3 seconds=12 master=rotate chain=1,2,3 questions=starter",
        "rounds=2 seconds=12 questions=starter difficulty=rising children=2 reader=device",
        "rounds=2 seconds=12 answers=choices children=2",
        "rules=show chain=1,2 answers=choices reader=device",
        "rules=show chain=1,2",
    ],
    "kneipenquiz": [
        "seconds=12",
        "seconds=12 tiles=house level=hard questions=starter",
        "seconds=12 tiles=house questions=pub reader=device",
        "seconds=12 tiles=house questions=pub answers=choices",
    ],
    "brand-quest": [
        "",
        "quiz=off bank=device",
        "bank=device goal=2",
        "board=house",
        "board=house laps=2 reader=device answers=choices",
    ],
    "buzzer": [
        "target=2",
        "target=3 questions=starter",
        "target=2 questions=kids reader=device",
        "target=2 questions=starter answers=choices children=2",
    ],
    "quiz-night": [
        "rounds=2 length=2 seconds=12",
        "rounds=2 length=2 answers=typed reveal=round scoring=speed seconds=12",
        "rounds=1 length=2 seconds=0 ties=share reader=device",
        "quiz=pub seconds=12",
    ],
}
TEXTS = ["Eve", "Ann", "", " ", "\u200b", "<b>&", "7", "é" * 200, "{name}", "%s"]


_RARE = [(action,) for action in ("restart", "undo", "pause", "final", "next", "starter", "rename")]

_NO_WAY_ON = [(word,) for word in ("restart", "undo", "redo", "pause", "starter", "open-menu")]


def opening(rng, game):
    players = rng.sample(
        NAMES, rng.choice([count for count in GAMES[game].seats if 3 <= count <= len(NAMES)])
    )
    podiums = ",".join(map(str, sorted(rng.sample([1, 1, 2, 2, 3, 3, 4, 4], len(players)))))
    buttons = rng.choice(["", "", "buttons=own", f"buttons=own podiums={podiums} way=box"])
    return f"game {game} {shlex.quote('players=' + ','.join(players))} {rng.choice(SETUPS[game])} {buttons}"


def press(bound):
    button, control = bound
    if control.gesture == "together":
        return lines_for("together", ["podium1", "podium2"], TOGETHER_MS)
    if control.gesture == "count":
        return [*[f"tap {button}"] * control.taps, "wait 0.8"]
    return lines_for(control.gesture, [button], 3000 if button == "timer" else control.hold_ms)


def fitted(table):
    return [b for b in table.presses.bound() if not b.button.startswith("podium") or b.button < "podium5"]


def answer(rng, ask):
    if ask.kind == "choice":
        choice = rng.choice(ask.choices)
        return choice.value + "".join(answer(rng, then) for then in choice.then)
    if ask.kind == "number":
        return f"{rng.choice([int(ask.default), ask.lowest, min(ask.highest, ask.lowest + 3)])}{ask.suffix}"
    return rng.choice(TEXTS)


def offered(rng, table):
    """An action of the match that some phone could send now."""
    viewer = rng.choice([HOST, HOST, Viewer(seat=rng.randrange(len(table.match.names)))])
    found = [offer for offer in offers(table, viewer) if offer.group != "device"]
    found += table.modes.top.offers()
    offer = rng.choices(
        found, [_weight(offer.command) * (6 if offer.group == "play" else 1) for offer in found]
    )[0]
    return shlex.join(["do", *offer.command, *(answer(rng, ask) for ask in offer.asks)])


def sensible(rng, table):
    """Lines that mostly move the game on."""
    roll, controls = rng.random(), fitted(table)
    if roll < 0.12 or not controls:
        return [f"wait {rng.choice([0.5, 2.1, 13, 13])}"] if controls else ["tap timer"]
    if roll < 0.55:
        return [offered(rng, table)]
    return [
        *press(rng.choices(controls, [_weight(bound.control.command) for bound in controls])[0]),
        "wait 0.4",
    ]


def _weight(command):
    """Moves that go back or skip ahead are kept rare, or whole phases would hardly be reached."""
    return 0.15 if command[:1] in _RARE else 1


def mashing(rng, table):
    """Lines that a toddler, a loose wire or a typing slip might produce."""
    button = rng.choice(
        ["timer", "timer", "podium1", "podium2", "podium3", "podium4", "right", "wrong", "bank", "undo"]
        + [f"hand{podium + 1}.{rng.choice(['big', 1, 2, 3, 4])}" for podium in table.seating.handsets]
    )
    names = dict.fromkeys(row.words[0] for row in table.match.game.actions if row.run)
    action = rng.choice([*names, "rename", "restart", "redo", "start", "option"])
    words = [rng.choice([*table.match.names, *TEXTS, "1", "2", "-1", "pot"]) for _ in range(rng.randrange(4))]
    handsets = "disconnect buzz" if table.seating.handsets else "connect buzz"
    bounce = [
        f"{edge} {button}" if at % 2 == 0 else "wait 0.001"
        for at, edge in enumerate(["down", 0, "up", 0, "down"])
    ]
    return rng.choice(
        [
            [f"down {button}"],
            [f"up {button}"],
            [f"up {button}"],
            [f"tap {button}"],
            [f"tap {button}"],
            [f"hold {button} {rng.choice([0.004, 1, 3, 8.2])}"],
            [*bounce, "wait 0.05", f"up {button}"],
            [f"wait {rng.choice([0.003, 21, 181])}"],
            [shlex.join(["do", action, *words])],
            [rng.choice([f"tap {button}", f"hold {button} 0.7", "do home", "do home pick", handsets])],
        ]
    )


def calm_down(sitting):
    """Let go of everything, and leave the table awake at the match."""
    for button in sitting.rig.parts.config.pins.buttons:
        sitting.run(f"up {button}")
    while sitting.table.seating.handsets:
        sitting.run("disconnect buzz")
    sitting.run("wait 46")
    if sitting.table.asleep:
        sitting.run("tap timer")
    while (view := sitting.show())["menu"] is not None or view["choosing"]:
        sitting.table.key("back")
    if sitting.table.memory.lobby:
        sitting.run("do home close")


def goes_on(rng, sitting, entries=25):
    """Whether play reaches the end, or makes that many more entries, on buttons and the menu's offers."""
    calm_down(sitting)
    table, start = sitting.table, sitting.table.match.done
    for _ in range(entries * 12):
        if table.match.is_over or table.match.done >= start + entries:
            return True
        controls = [b for b in fitted(table) if b.control.label and b.control.command[:1] not in _NO_WAY_ON]
        if table.match.running_clock and rng.random() < 0.5:
            sitting.run(f"wait {table.match.clock.remaining_ms(sitting.rig.now_ms) / 1000 + 2.1:.3f}")
        elif asked := table.modes.top.view().get("choosing"):
            taps = rng.randrange(len(asked["choices"]))
            sitting.run(*["tap podium1"] * taps, "tap timer", "wait 1.1")
        elif picks := _hosts_picks(table):
            sitting.run(shlex.join(["do", *rng.choice(picks)]))
        elif controls:
            sitting.run(*press(rng.choice(controls)), "wait 1.1")
        if table.match.state.phase == "finalists":  # seats past the fourth have no podium
            sitting.run(shlex.join(["do", "finalist", rng.choice(table.match.names)]))
    return False


def _hosts_picks(table):
    """The host calls for the question of a player who has no podium, and gives their answer."""
    moves = ("call", "pick", "answer")
    if any(bound.control.command and bound.control.command[0] in moves for bound in fitted(table)):
        return []
    return [offer.command for offer in offers(table, HOST) if offer.command[0] in moves and not offer.asks]


def kept(table):
    """All of a match that must survive a reboot, bar the clock."""
    match = table.match
    return match.game.id, match.options, match.state, match.records.copy(), match.done, len(match.entries)
