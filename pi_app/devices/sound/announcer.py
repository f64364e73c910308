"""Says lines in order, on a thread of its own. New lines replace the old, but wait for a question."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from pi_app.api.narration import Asked
from pi_app.devices.sound.voice import espeak
from pi_app.devices.sound.voice.clip import Clip
from pi_app.devices.sound.voice.render_queue import RenderQueue
from pi_app.devices.sound.voice.wording import aloud

log = logging.getLogger(__name__)

# How long a line waits for Piper before espeak-ng says it. A question does not wait at all.
PATIENCE_S = 4.0
BREATH_S = 0.3


class Announcer:
    def __init__(self, speak: Callable[[Clip | None, int], None], voices: Path | None = None) -> None:
        """`speak` is handed each clip, then None, with the `turn` that they belong to."""
        self.turn = 0  # goes up when speech is cancelled
        self._speak = speak
        self._changed = threading.Condition()
        self.render_queue = RenderQueue(voices, self._changed)
        self._lines: list[str] = []  # the first is being said
        self._language = "en"
        self._from_s = 0.0
        self._has_thread = self._complained = False

    @property
    def is_busy(self) -> bool:
        return self._has_thread

    def say(self, lines: Sequence[str], language: str, after_s: float = 0) -> bool:
        """Returns whether that cuts off what was being said."""
        with self._changed:
            asked = [at for at, line in enumerate(self._lines) if isinstance(line, Asked)]
            if asked and not _has_question(lines):
                self._lines[asked[-1] + 1 :] = lines
            else:
                asked, self._lines, self._from_s = [], list(lines), time.monotonic() + after_s
                self.turn += 1
            self._language = language
            self.render_queue.open(language)
            self.render_queue.want(due=[*self._lines])
            if not self._has_thread:
                self._has_thread = True
                threading.Thread(target=self._work, name="announcer", daemon=True).start()
            return not asked

    def prepare(self, lines: list[str], language: str) -> None:
        with self._changed:
            self.render_queue.open(language)
            self.render_queue.want(ahead=lines)

    def cancel(self) -> None:
        with self._changed:
            self._lines = []
            self.turn += 1
            self.render_queue.want(due=[])

    def close(self) -> None:
        with self._changed:
            self.cancel()
            self.render_queue.close()

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._lines:
                    self._has_thread = False
                    return
                turn, line, language = self.turn, self._lines[0], self._language
            self._say_line(line, language, turn)

    def _say_line(self, line: str, language: str, turn: int) -> None:
        clip = self._from_piper(line, turn) or (
            self._from_espeak(line, language) if turn == self.turn else None
        )
        if clip and clip.length_s and self._wait(self._from_s - time.monotonic(), turn):
            self._speak(clip, turn)
            self._wait(clip.length_s + BREATH_S, turn)
        with self._changed:
            if turn != self.turn:
                return
            del self._lines[0]
            if self._lines:
                return
        self._speak(None, turn)

    def _wait(self, span_s: float, turn: int) -> bool:
        """False if it was cut off."""
        with self._changed:
            return not self._changed.wait_for(lambda: turn != self.turn, max(0, span_s))

    def _from_piper(self, line: str, turn: int) -> Clip | None:
        render_queue = self.render_queue
        patience_s = None if not espeak.program() else 0 if isinstance(line, Asked) else PATIENCE_S
        with self._changed:
            self._changed.wait_for(
                lambda: turn != self.turn or render_queue.take(line) or not render_queue.is_working,
                patience_s,
            )
            if not (clip := render_queue.take(line)) and turn == self.turn:
                render_queue.want(due=self._lines[1:])
            return clip

    def _from_espeak(self, line: str, language: str) -> Clip | None:
        try:
            return espeak.render(words, language) if (words := aloud(line, language)) else None
        except espeak.FAILURES as error:
            if not self._complained:
                log.warning("The announcer cannot speak: %s", error)
            self._complained = True
            return None


def _has_question(lines: Sequence[str]) -> bool:
    return any(isinstance(line, Asked) for line in lines)
