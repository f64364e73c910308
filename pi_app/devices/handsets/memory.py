"""What is remembered of devices: where each sat, and what its keys were taught to be."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pi_app.devices.handsets.bus import Found
from pi_app.engine.controls import BUTTONS, PODIUMS
from pi_app.engine.match.codec import revive

_MOST_PLACES = 64
_BUTTON = re.compile("|".join([*BUTTONS, r"[0-7]\.(big|[1-4])"]))


@dataclass
class Memory:
    """Both tables are keyed by `Found.identity`."""

    places: dict[str, int] = field(default_factory=dict)  # the podium of its first handset
    taught: dict[str, dict[str, str]] = field(default_factory=dict)  # key code: button, as in a `Layout`

    @classmethod
    def read(cls, saved: Any) -> "Memory":
        """Read the stored memory, dropping any damaged part."""
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            memory = revive(cls, saved)
            places = {name: at for name, at in memory.places.items() if at in range(len(PODIUMS))}
            return cls(places, {name: _sound(keys) for name, keys in memory.taught.items()})
        return cls()

    def note_place(self, found: Found, podium: int) -> None:
        self.places.pop(found.identity, None)
        self.places = dict([*self.places.items(), (found.identity, podium)][-_MOST_PLACES:])

    def taught_as(self, devices: Sequence[Found]) -> dict[str, str]:
        """The name in `taught` for each path. A device that has moved to another socket keeps its lessons."""
        names = {found.path: found.identity for found in devices if found.identity in self.taught}
        for found in sorted(devices, key=lambda found: found.place):
            spare = (name for name in sorted(self.taught) if name not in names.values())
            if name := next((name for name in spare if name.rpartition("@")[0] == found.model), None):
                names.setdefault(found.path, name)
        return names

    def buttons(self, name: str) -> dict[int, str]:
        return {int(code): button for code, button in self.taught[name].items()}

    def teach(self, name: str, code: int, button: str) -> None:
        """Make this key that button, replacing the key that was taught for it before."""
        keys = {key: was for key, was in self.taught.get(name, {}).items() if was != button}
        self.taught[name] = keys | {str(code): button}

    def hand_for(self, name: str, code: int) -> int:
        """Which of a device's handsets has this key for its big button: the one that had it, or a new one."""
        keys = self.taught.get(name, {})
        if "." in (was := keys.get(str(code), "")):
            return int(was[0])
        return next((hand for hand in range(len(PODIUMS)) if f"{hand}.big" not in keys.values()), 0)


def _sound(keys: dict[str, str]) -> dict[str, str]:
    return {
        code: button
        for code, button in keys.items()
        if re.fullmatch("[0-9]{1,3}", code) and _BUTTON.fullmatch(button)
    }
