"""Opens the save at a start: loads it, mends any damage, and merges the side file."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pi_app.engine.match.codec import encode
from pi_app.engine.match.saved import Changes, Stored
from pi_app.store import files, loading, reading
from pi_app.store.database import Database
from pi_app.store.files import COPY_FILE, SIDE_FILE
from pi_app.store.loading import Loss

log = logging.getLogger(__name__)
T = TypeVar("T")


class Opening:
    def __init__(self, database: Database) -> None:
        self.losses: list[Loss] = []
        self.has_merged_side_file = self.has_match = False
        self._database = database

    def restore(self, build: Callable[[Stored], T]) -> T:
        """Build from all of the save that is sound. `build` may refuse a setting by raising anything."""
        try:
            stored = self._load()
        except (reading.NewerSave, reading.DamagedSave, *reading.FAILURES) as error:
            # The file may be perfectly good, so nothing is written over it.
            log.warning("%s is left alone: %s", self._database.path, error)
            self._database.close()
            if self._database.is_side_file:
                return build(Stored())
            self._database.path = self._database.path.with_name(SIDE_FILE)
            return self.restore(build)
        try:
            built = build(stored)
        except Exception as error:
            stored = self._usable(stored, build)
            if not self._database.was_damaged:
                with suppress(*reading.FAILURES):
                    self._database.mend(repr(error))
            built = build(stored)
        self.has_match = bool(stored.matches)
        if self.losses:
            self._rewrite(stored)
        return built

    def _load(self) -> Stored:
        self._database.finish_mending()
        try:
            stored, self.losses = self._read()
            self._check_file()
        except reading.DamagedSave as error:
            self._database.mend(str(error))
            stored, self.losses = self._read()
        if self.losses and not self._database.was_damaged:
            with suppress(*reading.FAILURES):  # With no room to mend it, what did read is still played on.
                self._database.mend(", ".join(map(" ".join, self.losses)))
                stored, self.losses = self._read()
        side = self._database.path.with_name(SIDE_FILE)
        if not self._database.is_side_file and side.exists() and self._merge_side_file(side):
            stored, later = self._read()
            self.losses += later
        return stored

    def _read(self) -> tuple[Stored, list[Loss]]:
        return loading.load(self._database.path, self._database.games, is_start=True)

    def _check_file(self) -> None:
        """Raise DamagedSave for damage that loading the matches does not reveal."""
        if not self._database.is_side_file and reading.has_lost_matches(self._database.path.parent):
            raise reading.DamagedSave("a part of its log does not read")
        if reading.size(self._database.path):
            with self._database.path.open("rb") as file:
                if file.read(19)[18:] not in (b"\1", b"\2"):
                    raise reading.DamagedSave("its header forbids writing")
        elif not self._database.is_side_file and self._database.path.with_name(COPY_FILE).exists():
            raise reading.DamagedSave("it is empty or missing")

    def _merge_side_file(self, side: Path) -> bool:
        from pi_app.store import side_file

        try:
            is_whole = reading.is_whole_file(side)
            side_file.merge(self._database.connect(), side, side.parent, self._database.games)
            if not is_whole:
                files.set_aside(side)
            for file in files.with_logs(side):
                file.unlink(missing_ok=True)
        except (reading.NewerSave, *reading.FAILURES) as error:
            log.warning("%s stays where it is for now: %s", side, error)
        else:
            self.has_merged_side_file = True
        finally:
            self._database.close()
        return self.has_merged_side_file

    def _usable(self, stored: Stored, build: Callable[[Stored], object]) -> Stored:
        """Drop the settings on which `build` fails. If it fails with no settings too, let it raise."""
        kept = Stored()
        build(kept)
        for name in sorted(stored.settings, key=lambda name: name != "table"):
            more = replace(
                stored if name == "table" else kept, settings=kept.settings | {name: stored.settings[name]}
            )
            try:
                build(more)
            except Exception:
                self.losses.append(Loss("setting", name))
            else:
                kept = more
        return kept

    def _rewrite(self, stored: Stored) -> None:
        """Write the repaired data, so that the next start finds no damage."""
        changes = Changes(settings={name: encode(value) for name, value in stored.settings.items()})
        for key, (head, entries) in stored.matches.items():
            changes.heads[key] = head
            changes.entries |= {(key, place): entry for place, entry in enumerate(entries)}
        with suppress(*reading.FAILURES):
            self._database.connect().execute("DELETE FROM settings")  # committed by `write`, or not at all
            self._database.write(changes)
