"""Gives Piper the lines that are needed soonest, and caches the clips."""

import logging
import threading
import time
from pathlib import Path

from pi_app.devices.sound.voice import piper
from pi_app.devices.sound.voice.clip import Clip
from pi_app.devices.sound.voice.wording import aloud

log = logging.getLogger(__name__)

# About four minutes of speech. It is in memory, which spares the card.
CACHE_BYTES = 24_000_000
RETRY_S = (1.0, 10.0, 60.0, 600.0)  # after each failure in a row


class RenderQueue:
    def __init__(self, folder: Path | None, changed: threading.Condition) -> None:
        """Callers hold `changed`, which is notified when a clip is made or Piper fails."""
        self._folder, self._changed = folder, changed
        self._language = ""
        self._model: Path | None = None
        self._due: list[str] = []
        self._ahead: list[str] = []
        self._clips: dict[str, Clip] = {}  # the longest unused first
        self._piper: piper.Piper | None = None
        self._is_open = self._has_thread = False
        self._failures, self._retry_s = 0, 0.0

    @property
    def is_working(self) -> bool:
        """Whether a clip that is missing is worth waiting for."""
        return bool(self._is_open and self._model and time.monotonic() >= self._retry_s)

    def open(self, language: str) -> None:
        """Also notices a voice that has been fetched or removed meanwhile."""
        model = piper.model_for(self._folder, language)
        if (model, language) != (self._model, self._language):
            self._model, self._language, self._clips = model, language, {}
            self._failures, self._retry_s = 0, 0.0
        self._is_open = True
        if model and not self._has_thread:
            self._has_thread = True
            threading.Thread(target=self._work, name="render_queue", daemon=True).start()
        self._changed.notify_all()

    def close(self) -> None:
        """Stop Piper's process to free its memory. The cached clips are kept."""
        self._is_open = False
        if self._piper:
            self._piper.kill()
        self._changed.notify_all()

    def want(self, due: list[str] | None = None, ahead: list[str] | None = None) -> None:
        self._due = self._due if due is None else due
        self._ahead = self._ahead if ahead is None else ahead
        self._changed.notify_all()

    def take(self, text: str) -> Clip | None:
        if clip := self._clips.pop(text, None):
            self._clips[text] = clip
        return clip

    def next_text(self) -> str | None:
        """What is to be made next, as far as the cache has room."""
        size = 0
        for text in dict.fromkeys((*self._due, *self._ahead)):
            if clip := self._clips.get(text):
                size += len(clip.data)
            elif size < CACHE_BYTES or text in self._due:
                return text
        return None

    def _work(self) -> None:
        running: piper.Piper | None = None
        while job := self._next_job(running):
            model, language, text = job
            try:
                if running and (running.model != model or text is None):
                    running.close()
                    running = None
                if text is None:
                    continue
                self._piper = running = running or piper.Piper(model)
                self._keep(model, text, running.render(aloud(text, language)))
            except (piper.PiperError, OSError) as error:
                self._note_failure(error)
                if running:
                    running.close()
                running = None

    def _next_job(self, running: piper.Piper | None) -> tuple[Path, str, str | None] | None:
        """With no text, the job is to end the process. With no job, the thread ends."""
        with self._changed:
            while self._is_open and self._model:
                if (rest_s := self._retry_s - time.monotonic()) > 0:
                    self._changed.wait(rest_s)
                elif (text := self.next_text()) is not None or not running:
                    return self._model, self._language, text or ""  # Nothing to say still loads the voice.
                else:
                    self._changed.wait()
            if running:
                return running.model, self._language, None
            self._has_thread, self._piper = False, None
            return None

    def _keep(self, model: Path, text: str, clip: Clip) -> None:
        with self._changed:
            if model != self._model:
                return
            self._clips[text] = clip
            self._failures = 0 if text else self._failures
            wanted, size = {*self._due, *self._ahead}, sum(len(kept.data) for kept in self._clips.values())
            for old in [old for old in self._clips if old not in wanted]:
                if size > CACHE_BYTES:
                    size -= len(self._clips.pop(old).data)
            self._changed.notify_all()

    def _note_failure(self, error: Exception) -> None:
        with self._changed:
            if not self._is_open:
                return
            if not self._failures:
                log.warning("Piper has stopped, and espeak-ng stands in until it is back: %s", error)
            self._retry_s = time.monotonic() + RETRY_S[min(self._failures, len(RETRY_S) - 1)]
            self._failures += 1
            self._changed.notify_all()
