"""Plays the tunes of the built-in round, and writes each recording's name into their table."""

import csv
import io

import soundfile

from pi_app.devices.sound.compose.instruments import piano
from pi_app.devices.sound.compose.studio import CEILING, TUNE_DB, Signal, Take, hz
from pi_app.devices.sound.cues import RATE_HZ
from pi_app.questions.built_in import MEDIA
from pi_app.questions.media.stored import name_of

TABLE = MEDIA.with_name("tunes") / "names.csv"
_RING_S = 0.9


def played(notes: str, beat_s: float) -> Signal:
    """`E4:1.5` is that note for a beat and a half. It is as loud as a record, like every song."""
    held = [(note, float(beats) * beat_s) for note, beats in (each.split(":") for each in notes.split())]
    take, at_s = Take(sum(held_s for _note, held_s in held) + _RING_S), 0.05
    for note, held_s in held:
        take.hit(piano(hz(note), held_s), at_s)
        at_s += held_s
    return take.master(TUNE_DB, wet=0.15, fade_s=0.5) * (0.9 / CEILING)


def main() -> None:
    """Empty a row's `media` to have it recorded again."""
    with TABLE.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        if row["notes"] and not row["media"]:
            # A piano has nothing above 11 kHz here, so half of the samples are enough.
            signal, mp3 = played(row["notes"], float(row["beat_s"]))[::2], io.BytesIO()
            soundfile.write(
                mp3, signal, RATE_HZ // 2, format="MP3", compression_level=0.8, bitrate_mode="CONSTANT"
            )
            row["media"] = name_of(mp3.getvalue(), ".mp3")
            (MEDIA / row["media"]).write_bytes(mp3.getvalue())
    with TABLE.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        table.writeheader()
        table.writerows(rows)


if __name__ == "__main__":
    main()
