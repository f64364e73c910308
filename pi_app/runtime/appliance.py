"""Features of the installed service: questions on the card, and the hotspot. The unit sets their paths."""

import os
import threading
from functools import partial
from math import inf
from pathlib import Path

from pi_app.api.words import _
from pi_app.devices.hotspot import Hotspot, Network
from pi_app.runtime.daemon import Daemon
from pi_app.runtime.runtime import Runtime

_NOTICE_MS = 20_000  # long enough for a TV that is still starting


def add_service_features(daemon: Daemon) -> None:
    if boot := os.environ.get("QUIZRING_CARD"):
        # After the button is live, since a large file takes minutes on a small Pi.
        daemon.loop.post(
            threading.Thread(target=_pick_up, args=(daemon.runtime, Path(boot)), daemon=True).start
        )
    phones = daemon.runtime.config.phones
    if (switch := os.environ.get("QUIZRING_HOTSPOT")) and phones.enabled and phones.lan:
        keeper = HotspotKeeper(daemon.runtime, switch)
        # First, so that the view sent in the same turn has what it changed.
        daemon.after_update.insert(0, keeper.tick)
        daemon.closers.append(keeper.close)


class HotspotKeeper:
    """Keeps the hotspot as the menu has chosen."""

    def __init__(self, runtime: Runtime, switch: str) -> None:
        self._runtime, self._switch = runtime, switch
        self._hotspot: Hotspot | None = None
        runtime.table.set_device(can_make_hotspot=True)

    def tick(self, _now_ms: float) -> float:
        runtime = self._runtime
        is_wanted = runtime.table.preferences.hotspot
        if is_wanted and not self._hotspot:
            hotspot = Hotspot(
                self._switch, lambda status: runtime.post(lambda: self._on_status(hotspot, status))
            )
            self._hotspot = hotspot
            hotspot.start()
        elif self._hotspot and not is_wanted:
            self._on_status(self._hotspot, None)
            self.close()
        return inf

    def close(self) -> None:
        if self._hotspot:
            self._hotspot.close()
        self._hotspot = None

    def _on_status(self, hotspot: Hotspot, status: Network | str | None) -> None:
        if hotspot is not self._hotspot:
            return
        runtime = self._runtime
        runtime.faults.set("hotspot", status if isinstance(status, str) else None)
        network = {"name": status.name, "password": status.password} if isinstance(status, Network) else None
        runtime.table.set_device(
            hotspot=network, hotspot_limit=status.limit if isinstance(status, Network) else 0
        )
        if network:
            _notice(runtime, _("The hotspot is on. “Join on a phone” shows the code that joins it"))


def _pick_up(runtime: Runtime, boot: Path) -> None:
    from pi_app.runtime.dropped import pick_up

    runtime.post(partial(_report_import, runtime, *pick_up(boot, runtime.parts.state_dir)))


def _report_import(runtime: Runtime, added: dict[str, int], mistakes: list[str]) -> None:
    runtime.faults.set("questions", "; ".join(mistakes) or None)
    if added:
        packs = ", ".join(f"{pack} ({count})" for pack, count in added.items())
        _notice(runtime, _("Questions from the card: {packs}", packs=packs))


def _notice(runtime: Runtime, text: str) -> None:
    runtime.table.tell(text, _NOTICE_MS, is_urgent=False)  # A notice of a damaged save matters more.
