"""The tunes of a round, in D minor, for every game that has none of its own."""

from pi_app.devices.sound.compose.instruments import bell, brass, harp, strings, vibes
from pi_app.devices.sound.compose.percussion import cymbal, drum
from pi_app.devices.sound.compose.studio import EFFECT_DB, TUNE_DB, Signal, Take


def start() -> Signal:
    take = Take(1.7).play(brass, "D3+A3+D4 . F3+C4+F4 G3+D4+G4 D3+A3+E4+A4 - - - - -", 0.11)
    take.play(drum, "D2 . F2 G2 D2 - - -", 0.11, gain=0.8).play(bell, "D5", 0.2, at_s=0.44, gain=0.3)
    return take.hit(cymbal(1.2), 0.44, gain=0.3).master(TUNE_DB, 1.5, 0.35)


def warning() -> Signal:
    take = Take(1.1).play(bell, "A4 Bb4", 0.24).play(drum, "A2 A2", 0.24, gain=0.5)
    return take.master(EFFECT_DB, 1.2)


def end() -> Signal:
    """A blow for the buzzer, then a bass that walks down and chords that close over it."""
    take = Take(4.2)
    chords = (
        "D4+F4+A4+D5 - - . C4+F4+A4 - D4+F4+Bb4 - D4+G4+Bb4 D4+G4+E5 C#4+G4+A4+E5 - D4+F4+A4+D5" + 7 * " -"
    )
    take.play(brass, chords, 0.19).play(
        brass, "D3 - - . C3 - Bb2 - G2 - A2 - D2+D3 - - - - - - -", 0.19, gain=0.6
    )
    take.play(drum, "D2 - - A2 C3 . Bb2 . G2 . . . D2 - -", 0.19, gain=0.8)
    take.play(strings, "D3+A3+F4+D5", 1.7, at_s=2.28, gain=0.5)
    take.play(drum, "A2 A2 A2 A2", 0.095, at_s=1.9, gain=0.45)
    take.play(bell, "D5", 0.5, gain=0.5).play(bell, "D4", 0.8, at_s=2.28, gain=0.6)
    return take.hit(cymbal(1.8), 0, 2.28, gain=0.35).master(TUNE_DB, 1.8, 0.35)


def right() -> Signal:
    take = Take(0.55).play(vibes, "A4+D5 D5+A5", 0.07).play(harp, "D4 A4", 0.07, gain=0.5)
    return take.master(EFFECT_DB, 0.9)


def wrong() -> Signal:
    take = Take(0.6).play(brass, "Eb3+A3+Eb4 D3+Ab3+D4 -", 0.11).play(drum, "D2", 0.2, gain=0.6)
    return take.master(EFFECT_DB, 0.9)


def win() -> Signal:
    """A fanfare that moves from the minor key to the major."""
    take = Take(3.0)
    take.play(brass, "D4+F4+Bb4 . D4+F4+Bb4 F4+Bb4+D5 E4+G4+C5 . E4+G4+C5 G4+C5+E5", 0.14)
    take.play(brass, "D3+A3+A4+D5+F#5", 1.2, at_s=1.12, gain=1.2)
    take.play(drum, "Bb2 . . Bb2 C3 . C3 C3 D2 - -", 0.14, gain=0.7)
    take.play(harp, "D4 F#4 A4 D5 F#5 A5 D6", 0.06, at_s=1.2, gain=0.4, ring_s=0.5)
    return take.hit(cymbal(1.8), 1.12, gain=0.35).master(TUNE_DB, 1.6, 0.35)


SCORES = {score.__name__: score for score in (start, warning, end, right, wrong, win)}
