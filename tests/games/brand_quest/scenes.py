"""Scripts that reach every screen. `python -m tests.games.brand_quest.scenes FOLDER` saves them."""

import sys
import tempfile
from pathlib import Path

from pi_app.render.tv.still import save_still
from tests.sitting import Sitting
from tests.tv.scenes import ADDRESS, LONG_NAMES

CASTS = {
    "pair": ("Ann", "Bob"),
    "four": ("Ann", "Bob", "Cat", "Dev"),
    "long": (
        *LONG_NAMES[:2],
        "Studio Featherstonehaugh & Cholmondeleys",
        "Agentur für Marken und schöne Dinge GmbH",
    ),
}
_ROLLS = "; ".join(f"do roll {pips}" for pips in "3514252634145")
_FIRST = "do set next '{0}'"
_BUILT = (
    "do set level '{0}.1' 1; do set level '{0}.3' 2; do set level '{1}.2' 1; do set level '{1}.4' 1; "
    "do pay '{1}' 150; do receive '{0}' 425"
)
_DIE = f"; {_ROLLS}; {_FIRST}"
_BANK = f"bank=device; {_ROLLS}; {_BUILT}; {_FIRST}"
_BOARD = f"board=house; {_BUILT}; do set place '{{1}}' 42"
_BLOCKED = "do set status '{0}' blockage; do quiz"
_COMPLETE = "do set level '{0}.2' 1; do set level '{0}.4' 1"

# Each follows `game brand-quest players=...`; {0} and {1} are the first two names.
SCRIPTS = {
    "die-first": "",
    "die-invitation": "",
    "die-turn": f"{_DIE}; do roll 6",
    "die-held": f"{_DIE}; do set status '{{1}}' blockage; do roll 4; do land inpi",
    "die-quiz": f"{_DIE}; {_BLOCKED}; do wrong",
    "die-over": f"{_DIE}; do winner '{{1}}'",
    "bank-first": "bank=device",
    "bank-sale": f"{_BANK}; do roll 2; do land lab; do lab '{{0}}.2'; do roll 3; do land '{{1}}.3'",
    "bank-rent": f"{_BANK}; do set status '{{1}}' inpi; do roll 5; do pass-start; do land '{{1}}.2'",
    "bank-quiz": f"{_BANK}; {_BLOCKED}; do right",
    "bank-debt": f"{_BANK}; do set cash '{{0}}' 25; do roll 1; do land '{{1}}.2'",
    "bank-bankrupt": f"{_BANK}; do roll 1; do pay '{{1}}' 5000",
    "bank-over": f"{_BANK}; {_COMPLETE}",
    "board-first": "board=house",
    "board-invitation": "board=house",
    "board-rent": f"{_BOARD}; do set place '{{0}}' 44; do roll 3",
    "board-lab": f"{_BOARD}; do set place '{{0}}' 53; do roll 3; tap podium2; do roll 5",
    "board-chance": f"{_BOARD}; do roll 2",
    "board-answered": f"{_BOARD}; do roll 2; do wrong",
    "board-quiz": f"{_BOARD}; {_BLOCKED}; do wrong; do right",
    "board-debt": f"{_BOARD}; do set cash '{{0}}' 0; do set place '{{0}}' 10; do roll 2",
    "board-over": f"{_BOARD}; {_COMPLETE}",
}


def script(scene, cast):
    names = CASTS[cast]
    return f"game brand-quest 'players={','.join(names)}' {SCRIPTS[scene].format(*names)}"


def view_of(sitting, scene, cast):
    if "invitation" in scene:
        sitting.table.set_device(address=ADDRESS)
    view = sitting.play(script(scene, cast))
    sitting.table.set_device(address=None)
    assert view["refused"] == []
    return view


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        table = Sitting(Path(folder))
        for cast in sys.argv[2:] or CASTS:
            for scene in SCRIPTS:
                save_still(
                    view_of(table, scene, cast), Path(sys.argv[1], f"{cast}-{scene}.png"), (1920, 1080)
                )
        table.close()
