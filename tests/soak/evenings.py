"""Random evenings in virtual time over every game, with guests, mashing, failing parts and pulled plugs."""

import gc
import logging
import multiprocessing
import os
import random
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from pi_app.api.refusal import Refused
from pi_app.config import Config, Sound
from pi_app.games import GAMES
from pi_app.simulate.parts import PARTS
from tests import evenings
from tests.bench.figures import resident_mb
from tests.sitting import Sitting

STEPS = 250
GUESTS = ["Ann", "Eve", "Finn", "Gül", "The Quizzards"]


def evening(seed):
    logging.disable(logging.WARNING)
    rng, tally = random.Random(seed), Counter()
    config = Config(sound=Sound(mute=bool(seed % 10)))
    with tempfile.TemporaryDirectory() as folder, closing(Sitting(Path(folder), config, seed)) as sitting:
        try:
            _play(rng, sitting, tally)
        except Exception as error:
            error.add_note(f"Play it again with: python -m tests.soak --evening {seed}")
            raise
        assert not list(Path(folder).glob("*.unreadable-*")), f"evening {seed} set a save aside"
    gc.collect()  # Each pulled plug leaves a whole table behind, which no real boot does.
    return tally, os.getpid(), resident_mb(os.getpid()), len(os.listdir("/proc/self/fd"))


def _play(rng, sitting, tally):
    sitting.run(evenings.opening(rng, rng.choice(list(GAMES))))
    has_guests = rng.random() < 0.5
    for _ in range(STEPS):
        roll = rng.random()
        if roll < 0.008:
            sitting.run(
                rng.choice([evenings.opening(rng, game := rng.choice(list(GAMES))), f"do game {game}"])
            )
        elif roll < 0.03:
            sitting.run(f"{rng.choice(['fail', 'restore'])} {rng.choice(PARTS)}")
        elif roll < 0.05:
            _pull_the_plug(sitting)
            tally["pulled plugs"] += 1
        elif roll < 0.07 and has_guests:
            tally["guests who joined"] += _join(sitting, rng.choice(GUESTS))
        else:
            sitting.run(*(evenings.mashing if roll < 0.3 else evenings.sensible)(rng, sitting.table))
        view = sitting.show(rng.choice(["", "host"]))
        tally["home" if view["home"] else f"{view['game']} {view['phase']}"] += 1
        tally["with own buttons"] += view["kit"]["own"]
        tally["with the voice reading"] += sitting.table.match.device_reads
        tally["with handsets"] += bool(view["kit"]["handsets"])
    sitting.run(*(f"restore {part}" for part in PARTS))
    assert evenings.goes_on(rng, sitting), "there was no way forward"
    assert sitting.show()["faults"] == []
    _pull_the_plug(sitting)


def _join(sitting, name):
    """Whether that guest's phone was let in."""
    try:
        sitting.join(name)
    except Refused:
        return False
    return True


def _pull_the_plug(sitting):
    """With the disk back, everything must be on it, however long it was away."""
    sitting.run("restore disk")

    def kept(table):
        # A seat whose new name clashed with another's takes it at the next start, which loses nothing.
        table.owners.follow_names(table.match)
        return evenings.kept(table), table.match.entries, table.memory

    before = kept(sitting.table)
    sitting.run("unplug")
    assert kept(sitting.table) == before, "something was lost"


def main(count):
    total, usage = Counter(), {}
    with multiprocessing.get_context("spawn").Pool() as pool:
        for tally, pid, memory_mb, files in pool.imap_unordered(evening, range(count), 5):
            total += tally
            usage.setdefault(pid, []).append((memory_mb, files))
    print(f"{count} evenings of {STEPS} steps, nothing lost or stuck. Steps by phase:")
    print("  " + ", ".join(f"{name} {steps}" for name, steps in sorted(total.items())))
    for readings in usage.values():
        (early_mb, early_files), (late_mb, late_files) = readings[len(readings) // 4], readings[-1]
        print(f"  A worker, from a quarter of the way to the end: {early_mb:.0f} to {late_mb:.0f} MB")
        assert late_mb < early_mb + 10 and late_files <= early_files + 8, "something leaked"
