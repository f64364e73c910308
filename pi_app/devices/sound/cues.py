"""The names and measures that the composer and the speaker agree on."""

from pathlib import Path

from pi_app.engine.ring import TUMBLE_MS
from pi_app.games import GAMES
from pi_app.games.folders import folders

AUDIO = Path(__file__).with_name("audio")
RATE_HZ = 48_000

THEMES = tuple(GAMES)
FILES = {
    path.stem: path
    for folder in (AUDIO, *(folder / "sounds" for folder in folders().values()))
    for path in sorted(folder.glob("*.ogg"))
}
# Starting one of these stops the previous one, so that two tunes never overlap.
TUNES = ("start", "end", "win", "lose", *THEMES, "new-match")
# `kneipenquiz-start` is that game's way of playing `start`; the bed and the pips are not played as cues.
_PARTS = ("bed-", "pips", *(f"{theme}-" for theme in THEMES))
CUES = (*TUNES, *(name for name in FILES if name not in TUNES and not name.startswith(_PARTS)))

# The bed has three bars for each stage, calmest first. Any bar can follow any other.
BED_STAGES = tuple(tuple(f"bed-{stage}{turn}" for turn in ("", "b", "c")) for stage in range(1, 6))
BED_BARS = tuple(bar for stage in BED_STAGES for bar in stage)

RATTLE_MS = TUMBLE_MS
# "pips" holds six notes, each silent by the end of its slot, so it can be cut after any of them.
PIP_MS = 240
