"""A Saturday night in B flat: brass and vibes."""

from pi_app.devices.sound.compose.instruments import bass, brass, glockenspiel, marimba, vibes
from pi_app.devices.sound.compose.studio import EFFECT_DB, TUNE_DB, Signal, Take


def jingle() -> Signal:
    take = Take(1.6).play(brass, "F4 . F4 G4 A#4 . D5 D4+F4+A#4 - - - -", 0.09)
    take = take.play(bass, "A#2 . F2 . A#2 -", 0.16, gain=0.6)
    return take.play(glockenspiel, "F6 A#6", 0.09, at_s=0.63, gain=0.3).master(TUNE_DB)


def lock_in() -> Signal:
    return Take(0.3).play(marimba, "F5 A#5", 0.05).master(EFFECT_DB - 2)


def reveal() -> Signal:
    take = Take(1.2).play(vibes, "F4 A4 C5 D#5 D5+F5+A#5 - - -", 0.07)
    return take.play(bass, "A#2", 0.4, at_s=0.28, gain=0.5).master(EFFECT_DB)


def standings() -> Signal:
    take = Take(1.4).play(marimba, "A#3 C4 D4 F4 G4 A#4 C5 D5", 0.06)
    return take.play(brass, "F4+A4+C5 - F4+A#4+D5 - - -", 0.09, at_s=0.48).master(EFFECT_DB)


SCORES = {"quiz-night": jingle, "lock-in": lock_in, "quiz-night-reveal": reveal, "standings": standings}
