"""What the table has to tell: cues, words for the announcer, and a passing notice for the TV."""

from math import inf

from pi_app.api.narration import Asked
from pi_app.api.scene import Cue
from pi_app.engine.ring import TUMBLE_MS

NOTICE_MS = 4000


class Outbox:
    def __init__(self) -> None:
        self.cues: list[Cue] = []
        self.spoken: list[str] = []
        self.is_cut_off = False  # what the voice was given before `spoken` no longer holds
        self.notice: str | None = None
        self._notice_until_ms = self._held_until_ms = inf
        self._held: tuple[list[Cue], list[str]] = ([], [])

    def play(self, cue: str) -> None:
        self.cues.append(Cue(cue))

    def tell(self, text: str, now_ms: float, span_ms: float = NOTICE_MS, is_spoken: bool = True) -> None:
        self.notice, self._notice_until_ms = text, now_ms + span_ms
        if is_spoken:
            self.spoken.append(text)

    def take_cues(self) -> list[Cue]:
        cues, self.cues = self.cues, []
        return cues

    def take_speech(self) -> tuple[list[str], bool]:
        speech, self.spoken, self.is_cut_off = (self.spoken, self.is_cut_off), [], False
        return speech

    def cut_off(self) -> None:
        self.is_cut_off = True
        self.spoken[:] = [line for line in self.spoken if not isinstance(line, Asked)]

    def pass_on(self, cues: list[Cue], spoken: list[str], now_ms: float) -> None:
        """A move's sounds. What follows from a die is held until it has come to rest."""
        self._release()
        if cues and cues[0].pips:
            self.cues.append(cues[0])
            self._held, self._held_until_ms = (cues[1:], spoken), now_ms + TUMBLE_MS
        else:
            self.cues += cues
            self.spoken += spoken

    def drop_held(self) -> None:
        self._held, self._held_until_ms = ([], []), inf

    def next_ms(self) -> float:
        return min(self._notice_until_ms, self._held_until_ms)

    def advance(self, now_ms: float) -> None:
        if now_ms >= self._held_until_ms:
            self._release()
        if now_ms >= self._notice_until_ms:
            self.notice, self._notice_until_ms = None, inf

    def _release(self) -> None:
        self.cues += self._held[0]
        self.spoken += self._held[1]
        self.drop_held()
