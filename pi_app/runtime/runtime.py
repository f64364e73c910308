"""The table with its parts attached. It has no loop and no clock of its own: `update` is told the time.

Everything here runs on one thread. Other threads hand over work with `post`.
"""

import logging
import os
import threading
from collections.abc import Callable
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pi_app.api.view import View
from pi_app.api.viewer import PUBLIC, Viewer
from pi_app.api.words import _, use_currency
from pi_app.devices import pins
from pi_app.devices.buttons import Buttons
from pi_app.engine.config import TableConfig
from pi_app.engine.match.codec import encode
from pi_app.engine.match.matches import MatchFactory
from pi_app.engine.match.saved import Changes, Entry, Head, Stored
from pi_app.engine.preferences import Preferences
from pi_app.engine.seating import PAD, button_name
from pi_app.engine.table import Table
from pi_app.games import GAMES
from pi_app.platform import languages
from pi_app.platform.errors import InputError
from pi_app.platform.languages import use_language
from pi_app.runtime import saves
from pi_app.runtime.faults import Faults
from pi_app.runtime.outputs import RingOutput, ServoOutput
from pi_app.runtime.parts import OnFault, Parts
from pi_app.runtime.sound import SoundOutput
from pi_app.store.saver import Saver
from pi_app.store.shelf import FolderShelf, Ledger

if TYPE_CHECKING:
    from pi_app.devices.handsets.bus import Bus
    from pi_app.devices.pico import PicoLink
    from pi_app.runtime.handsets import Handsets

log = logging.getLogger(__name__)

Post = Callable[[Callable[[], object]], None]

_BUTTON_RETRY_MS = 5000
_WIRED = ("buttons", "ring")


class Runtime:
    def __init__(self, parts: Parts, new_seed: Callable[[], int], post: Post, with_pico: bool = True) -> None:
        self.parts, self.config, self.post = parts, parts.config, post
        self.faults = Faults()
        self._new_seed = new_seed
        self._ledger: Ledger | None = None
        self._lost_packs: set[str] = set()
        self.handsets: Handsets | None = None
        self._saved_handsets: object = None
        self.table, self.saver = self._open_saves()
        self.pico = self._link_pico() if with_pico and self.config.pico.enabled else None
        self.speaker = parts.speaker(self.reporter("sound"))
        driver = parts.ring(self.pico.write_ring if self.pico else None)
        self.ring = RingOutput(driver, self.config.ring.leds, self.faults)
        self._sound = SoundOutput(self.speaker, parts.record_speech, parts.state_dir / "packs")
        self.sound_listeners = self._sound.listeners
        self.servos = ServoOutput(parts.servos(self.pico), self.config.podium_count, self.faults)
        self._buttons: Buttons | None = None
        self._button_retry_ms = inf
        self._watch_buttons()

    @property
    def revision(self) -> object:
        """Changes whenever a view may have changed."""
        return (self.table, self.table.revision, self.faults.revision)

    @property
    def open_revision(self) -> object:
        """The same, but a seat's private move leaves it as it is."""
        return (self.table, self.table.open_revision, self.faults.revision)

    def after_saving(self, then: Callable[[], None]) -> None:
        """Call it, from any thread, once all that `update` has seen is on the disk."""
        self.saver.after_writing(then)

    def reporter(self, part: str) -> OnFault:
        """A thread-safe function that reports this part's failure, or with None its recovery."""
        return lambda cause: self.post(partial(self.faults.set, part, cause))

    def attach_handsets(self, bus: "Bus") -> None:
        from pi_app.runtime.handsets import Handsets

        self.handsets = Handsets(self.table, bus, self._saved_handsets, self.faults)

    def update(self, now_ms: float) -> None:
        """Bring everything up to this time: light and sound first, the disk after."""
        if self.handsets:
            self.handsets.read()  # Now, or a press that is still in the kernel could be overtaken.
        self.faults.set_absent(_WIRED if self.table.has_only_handsets else ())
        self.table.run_until(now_ms)
        self.ring.update(self.table, now_ms)
        use_language(self.table.preferences.language)
        self._sound.update(self.table, now_ms)
        self.servos.update(self.table)
        if self.handsets:
            self.handsets.update(now_ms)
        self._save(self.table.take_changes())
        self.faults.set("pack", saves.lost_pack(self.table, self._lost_packs))
        if now_ms >= self._button_retry_ms:
            self._watch_buttons()

    def next_ms(self, now_ms: float) -> float:
        handsets_ms = self.handsets.next_ms if self.handsets else inf
        return min(
            self.table.next_ms(now_ms),
            self.ring.next_ms,
            self._sound.next_ms,
            handsets_ms,
            self._button_retry_ms,
        )

    def shared_view(self, now_ms: float) -> View:
        """What everybody may see."""
        stuck = sorted({line.partition("@")[0] for line in self.table.stuck_lines()})
        held = _("{button} is stuck down, and is being ignored")
        problems = [
            {"part": name, "text": held.format(button=button_name(name)), "cause": name} for name in stuck
        ]
        shown = self.table.shared_view(now_ms)
        has_ring = self.config.ring.driver in ("spi", "pico") and not self.table.has_only_handsets
        shown["kit"]["ring"] = has_ring and "ring" not in self.faults.causes
        return shown | {
            "ring": self.ring.written,
            "servos": self.servos.told,
            "faults": [*sorted(self.faults.causes), *stuck],
            "problems": self.faults.problems() + problems,
        }

    def view(self, now_ms: float, viewer: Viewer = PUBLIC) -> View:
        return self.table.view_for(viewer, self.shared_view(now_ms))

    def screen_view(self, now_ms: float) -> View:
        """For the TV and the terminal, which are in the room."""
        view = self.shared_view(now_ms) | self.table.room_view()
        return view | {"coming": self._sound.coming} if self._sound.coming else view

    def read_league_meanwhile(self) -> None:
        threading.Thread(target=self.read_league, name="league", daemon=True).start()

    def read_league(self) -> None:
        """From any thread. It reads every finished match, which takes a slow Pi some seconds."""
        from pi_app.store import results

        table = self.table
        try:
            past = results.read(self.parts.state_dir, self.parts.now_ms())
        except InputError as error:
            log.warning("The league has only the matches that end from now on: %s", error)
            return
        self.post(partial(table.take_past, past.results, past.unfinished))

    def save_everything(self) -> None:
        self._save(self.table.take_changes(whole=True), whole=True)

    def take_up_backup(self) -> None:
        """Make a new table from the backup that `quizring restore` has left waiting."""
        old = self.table
        self.save_everything()
        self.saver.close(timeout_s=None)
        self.table, self.saver = self._open_saves()
        self.table.set_device(**vars(old.device))
        self.table.set_screen(old.device.has_screen)
        for line in old.stuck_lines():
            self.table.found_down(line)
        self.read_league_meanwhile()
        if self.handsets:
            self.handsets.close()
            self.attach_handsets(self.handsets.bus)
        self.reporter("disk")(None)  # Posted, so that it comes after the old saver's last report.
        self.saver.start()

    def close(self) -> None:
        self.table.run_until(self.parts.now_ms())
        self.ring.close()
        self._save(self.table.take_changes(is_last=True))
        if self.handsets:
            self.handsets.close()
        if self.pico:
            self.pico.close()
        self.speaker.close()
        self.saver.close()
        self.parts.close()

    def _open_saves(self) -> tuple[Table, Saver]:
        table, database = saves.open_saves(self.parts, self._make_table)
        return table, Saver(database, self.reporter("disk"), lambda: self.post(self._after_mending))

    def _after_mending(self) -> None:
        self.save_everything()
        saves.tell_of_mending(self.table)

    def _make_table(self, stored: Stored) -> Table:
        config, times = self.config, self.config.times
        shelf = FolderShelf(
            self.parts.state_dir, stored.settings.get("ledger"), self._note_ledger, self._lost_packs
        )
        seconds = {"weakest-link": times.weakest_link_s, "kneipenquiz": times.kneipenquiz_s}
        defaults = {game: {"seconds": str(value)} for game, value in seconds.items()}
        factory = MatchFactory(
            GAMES, shelf, self._new_seed, lambda: os.urandom(8).hex(), defaults, use_language, self._load
        )
        chosen = Preferences(
            config.sound.volume,
            config.sound.mute,
            config.display.language,
            config.display.gentle,
            voice="on" if config.sound.announcer else "reader",
        )
        pad = tuple(button for button in PAD if button in config.pins.buttons)
        table_config = TableConfig(
            config.podium_count,
            times.debounce_ms,
            times.restart_hold_s * 1000,
            times.sleep_s * 1000,
            chosen,
            pad,
            languages.names,
        )
        use_currency(config.display.currency)
        use_language(chosen.restored(stored.settings.get("preferences")).language)
        self._saved_handsets = stored.settings.get("handsets")
        table = Table(factory, table_config, stored, self.parts.now_ms())
        table.assume_wiring(self.parts.assumes_wiring and not stored.settings.get("wired"))
        return table

    def _load(self, key: str) -> tuple[Head, list[Entry]] | None:
        from pi_app.store import results

        return results.load(self.parts.state_dir, key)

    def _note_ledger(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def _save(self, changes: Changes, whole: bool = False) -> None:
        if self.handsets and (memory := self.handsets.to_save(whole)):
            changes.settings["handsets"] = memory
        if whole and self.parts.assumes_wiring and not self.table.is_wiring_assumed:
            changes.settings["wired"] = encode(True)
        if self._ledger is not None:
            changes.settings["ledger"], self._ledger = encode(self._ledger), None
        if changes:
            self.saver.submit(changes)

    def _watch_buttons(self) -> None:
        try:
            self._buttons = Buttons(self.parts.factory(), self.config.pins, self._on_edge, self.parts.now_ms)
        except Exception as error:  # lgpio, RPi.GPIO and gpiozero share no base class
            self.faults.set("buttons", pins.explain(error, self.config.pins))
            self._button_retry_ms = self.parts.now_ms() + _BUTTON_RETRY_MS
            return
        self.faults.set("buttons", None)
        self._button_retry_ms = inf
        for button in self._buttons.down_at_start:
            log.warning("%s is down at start-up, and is ignored until it is released", button)
            self.table.found_down(button)

    def _on_edge(self, line: str, down: bool, at_ms: float) -> None:
        self.post(partial(self._take_edge, line, down, at_ms))

    def _take_edge(self, line: str, down: bool, at_ms: float) -> None:
        if down and self.table.is_wiring_assumed:
            self.table.assume_wiring(False)
            self._save(Changes(settings={"wired": encode(True)}))
        self.table.edge(line, down, at_ms)

    def _link_pico(self) -> "PicoLink":
        from pi_app.devices.pico import PicoLink

        def on_edge(button: str, down: bool, at_ms: float) -> None:
            self._on_edge(f"{button}@pico", down, at_ms)

        def on_lost(buttons: list[str]) -> None:
            for button in buttons:
                self.post(partial(self.table.let_go, f"{button}@pico"))

        return PicoLink(self.config.pico, on_edge, on_lost, self.reporter("pico"))
