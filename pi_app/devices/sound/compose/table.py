"""What every game shares, mostly on D, G and A, which all three keys contain. Opposites mirror each other."""

from pi_app.devices.sound.compose.instruments import (
    bass,
    brass,
    glockenspiel,
    harp,
    marimba,
    piano,
    pizzicato,
    strings,
    vibes,
)
from pi_app.devices.sound.compose.percussion import block, coin, drum, swish
from pi_app.devices.sound.compose.studio import EFFECT_DB, TICK_DB, TUNE_DB, Signal, Take


def _phrase(notes: str) -> Signal:
    return Take(0.5).play(marimba, notes, 0.085).play(harp, notes, 0.085, gain=0.5).master(EFFECT_DB)


def _brushed(notes: str, from_hz: float, to_hz: float) -> Signal:
    take = Take(0.4).play(pizzicato, notes, 0.05).hit(swish(0.16, from_hz, to_hz), 0, gain=0.3)
    return take.master(EFFECT_DB - 2)


def _tick(note: str) -> Signal:
    take = Take(0.18).play(block, note, 0.05, gain=0.6).play(marimba, note, 0.02, gain=0.6)
    return take.master(TICK_DB, 0.3, 0.15, fade_s=0.12)


def restart() -> Signal:
    take = Take(0.9).play(harp, "D6 A5 G5 D5 A4 G4", 0.04, gain=0.6).hit(swish(0.28, 4000, 700), 0, gain=0.3)
    take.play(vibes, "D4+A4+D5", 0.3, at_s=0.3).play(drum, "D3", 0.1, at_s=0.3, gain=0.4)
    return take.master(EFFECT_DB)


def sleep() -> Signal:
    take = Take(1.4).play(vibes, "A5 E5 D5 D4+A4", 0.17, ring_s=0.3)
    return take.play(strings, "D3+A3+F#4", 1.0, gain=0.2).master(EFFECT_DB - 3, 1.2, 0.35, fade_s=0.7)


def wake() -> Signal:
    take = Take(0.9).play(harp, "D4 A4 D5 E5", 0.06, ring_s=0.2)
    return take.play(vibes, "F#5+A5", 0.3, at_s=0.24, gain=0.8).master(EFFECT_DB, 1.0)


def reveal() -> Signal:
    """A card turns and lands on a chord that is neither glad nor sad."""
    take = Take(0.9).hit(swish(0.15, 900, 3500), 0, gain=0.5).play(drum, "A2 D2", 0.12, gain=0.55)
    take.play(brass, "D3+A3+D4+G4", 0.18, at_s=0.12).play(vibes, "A4+D5", 0.3, at_s=0.12, gain=0.6)
    return take.master(EFFECT_DB, 1.2, 0.35)


def bank() -> Signal:
    take = Take(0.8).play(drum, "D3", 0.1, gain=0.6).play(coin, "A6 D7 F7 A7", 0.04, gain=0.3)
    return take.play(vibes, "D5 F5 A5+D6", 0.06, ring_s=0.15).master(EFFECT_DB, 1.0)


def vote() -> Signal:
    take = Take(0.3).play(block, "D5", 0.05).play(pizzicato, "D4+A4", 0.1)
    return take.master(EFFECT_DB - 3)


def card() -> Signal:
    take = Take(0.7).hit(swish(0.13, 1500, 4500), 0, gain=1.3)
    return take.play(harp, "G4 B4 C#5 F5", 0.055, at_s=0.06, ring_s=0.2).master(EFFECT_DB)


def lose() -> Signal:
    """A short, light phrase for losing."""
    take = Take(2.5).play(piano, "F4+C5 A4 F4+Db5 Bb4 E4+Bb4 G4 C4+F4+Ab4 - - -", 0.2)
    return take.play(bass, "F2 Bb2 C3 F2 - -", 0.4, gain=0.5).master(TUNE_DB - 1, 0.9)


def menu() -> Signal:
    return Take(0.6).play(vibes, "G4 D5 A5", 0.05).master(EFFECT_DB)


def pick() -> Signal:
    take = Take(0.5).play(marimba, "D5 G5+B5", 0.07).play(glockenspiel, ". G6", 0.07, gain=0.25)
    return take.master(EFFECT_DB)


def back() -> Signal:
    return Take(0.35).play(marimba, "G4 D4", 0.06).master(EFFECT_DB - 2)


def refuse() -> Signal:
    take = Take(0.4).play(pizzicato, "G3+Ab3+D4 G3+Ab3+D4", 0.12).play(block, "G4 G4", 0.12, gain=0.4)
    return take.master(EFFECT_DB - 2, 0.3)


def paired() -> Signal:
    """A call, and its answer an octave up."""
    take = Take(0.95).play(marimba, "G4 D5", 0.1).play(glockenspiel, "G5 B5+D6", 0.1, at_s=0.26, gain=0.7)
    return take.master(EFFECT_DB)


def new_match() -> Signal:
    take = Take(1.1).play(harp, "C4 G4 C5 E5 D4 A4 D5 F#5", 0.055, ring_s=0.1)
    return take.play(vibes, "G4+D5+G5+B5", 0.4, at_s=0.44).master(TUNE_DB, 0.9)


_BY_NAME = (restart, sleep, wake, reveal, bank, vote, card, lose, menu, pick, back, refuse, paired)
SCORES = {
    **{score.__name__: score for score in _BY_NAME},
    "pause": lambda: _phrase("A4+D5 D4+A4"),
    "resume": lambda: _phrase("D4+A4 A4+D5"),
    "undo": lambda: _brushed("A5 G5 D5", 3500, 900),
    "redo": lambda: _brushed("D5 G5 A5", 900, 3500),
    "swap": lambda: _brushed("A4 C5 . C5 A4", 2500, 1500),
    "mark": lambda: _tick("D5"),
    "step": lambda: _tick("A5"),
    "new-match": new_match,
}
