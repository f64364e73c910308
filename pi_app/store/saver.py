"""Queues changes and writes them on a thread, so that a slow card does not delay the ring."""

import logging
import threading
import time
from collections.abc import Callable

from pi_app.engine.match.saved import Changes
from pi_app.store.database import Database
from pi_app.store.reading import FAILURES, DamagedSave, NewerSave, is_damage
from pi_app.store.unsaved import Unsaved

log = logging.getLogger(__name__)

RETRY_S = 2.0
QUIET_S = 20.0  # with nothing to write, before the file is looked through and copied
_LAST_COPY_S = 1.0
_LAST_WRITE_S = 5.0


class Saver:
    def __init__(
        self, database: Database, on_fault: Callable[[str | None], None], on_mended: Callable[[], None]
    ) -> None:
        """`on_mended` asks for everything again, after a damaged file has been replaced."""
        self._database = database
        self._on_fault = on_fault
        self._on_mended = on_mended
        self._waiting = Changes()
        self._writing = Changes()
        self._submitted = self._written = 0
        self._listeners: list[tuple[int, Callable[[], None]]] = []  # each waits for that many submissions
        self._lock = threading.Lock()
        self._wakeup = threading.Event()
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None
        self._is_failing = False

    def submit(self, changes: Changes) -> None:
        with self._lock:
            self._waiting.absorb(changes)
            self._submitted += 1
        self._wakeup.set()

    def after_writing(self, then: Callable[[], None]) -> None:
        """When all so far is on the disk, or the disk has failed: that is shown, and play goes on."""
        with self._lock:
            self._listeners.append((self._submitted, then))
        self._tell_listeners()

    def unsaved(self) -> Unsaved:
        changes = Changes()
        with self._lock:
            changes.absorb(self._writing)
            changes.absorb(self._waiting)
            entries = [(key, place, entry) for (key, place), entry in changes.entries.items()]
            counts = (self._submitted, self._written)
        state_dir = str(self._database.path.parent.resolve())
        return Unsaved(*counts, changes.heads, entries, changes.settings, state_dir)

    def start(self) -> None:
        """Write from now on in a thread. Without one, call `flush`."""
        self._thread = threading.Thread(target=self._run, name="saver", daemon=True)
        self._thread.start()

    def flush(self) -> None:
        with self._lock:
            changes, self._waiting = self._waiting, Changes()
            self._writing, submitted = changes, self._submitted
        if not changes:
            return
        try:
            self._database.write(changes)
        except FAILURES as error:
            with self._lock:
                changes.absorb(self._waiting)
                self._waiting, self._writing = changes, Changes()
            self._is_failing = True
            self._on_fault(str(error))
            if is_damage(error):
                self._mend(str(error))
        else:
            with self._lock:
                self._writing, self._written = Changes(), submitted
            if self._is_failing:
                self._is_failing = False
                self._on_fault(None)
        self._tell_listeners()

    def check_and_copy(self) -> None:
        """Find damage in what a start does not read, and refresh the copy. Any change interrupts it."""
        try:
            if not self._database.is_whole(self._wakeup.is_set):
                self._mend("some pages are not in order")
        except FAILURES as error:
            log.warning("The save cannot be looked through: %s", error)
        else:
            self._database.keep_copy(self._wakeup.is_set)

    def close(self, timeout_s: float | None = _LAST_WRITE_S) -> None:
        self._closing.set()
        self._wakeup.set()
        if self._thread:
            self._thread.join(timeout_s)
        else:
            self.flush()
            self._database.finish()

    def abandon(self) -> None:
        """Close the file without writing what is queued. The simulator uses it for a power cut."""
        self._database.close()

    def _tell_listeners(self) -> None:
        with self._lock:
            written = self._submitted if self._is_failing else self._written
            due = [then for count, then in self._listeners if count <= written]
            del self._listeners[: len(due)]
        for then in due:
            then()

    def _run(self) -> None:
        while not self._closing.is_set():
            self._wakeup.clear()
            self.flush()
            if self._is_failing:
                self._closing.wait(RETRY_S)
            elif not self._closing.is_set() and not self._wakeup.wait(QUIET_S):
                self.check_and_copy()
                self._wakeup.wait()
        self.flush()
        until_s = time.monotonic() + _LAST_COPY_S
        self._database.keep_copy(lambda: time.monotonic() > until_s)
        self._database.finish()

    def _mend(self, cause: str) -> None:
        try:
            self._database.mend(cause)
        except (NewerSave, DamagedSave, *FAILURES) as error:
            log.warning("The save is damaged (%s), and cannot be mended now: %s", cause, error)
        else:
            self._on_mended()
