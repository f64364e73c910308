"""What the menu can change about the device itself."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from pi_app.api.asks import Ask, Choice, pick
from pi_app.api.words import _


@dataclass(frozen=True)
class Preferences:
    volume: int = 80
    mute: bool = False
    language: str = "en"
    gentle: bool = False
    hotspot: bool = False
    lan: bool = False  # serve the network, though the configuration does not
    voice: str = "reader"  # `on`, `off`, or only in a match with `reader=device`

    def saved(self, configured: "Preferences") -> dict[str, Any]:
        return {"chosen": asdict(self), "configured": asdict(configured)}

    def restored(self, saved: dict[str, Any] | None) -> "Preferences":
        """These configured values with the menu's choices on top. Whichever was changed last wins."""
        if not saved:
            return self
        unchanged = (key for key, value in asdict(self).items() if saved["configured"].get(key) == value)
        return replace(self, **{key: saved["chosen"][key] for key in unchanged})


def languages(names: Mapping[str, str], chosen: str) -> Ask:
    """A change asks first, since a table that cannot read the menu cannot find its way back."""
    choices = (
        Choice(code, name, confirm=_("Change the language to {language}?", language=name) * (code != chosen))
        for code, name in names.items()
    )
    return Ask("choice", _("Language"), chosen, tuple(choices))


def voices(chosen: str = "") -> Ask:
    return pick(
        _("Voice"), [("on", _("On")), ("reader", _("When it reads the questions")), ("off", _("Off"))], chosen
    )


def switch(label: str = "", is_on: bool = False) -> Ask:
    return pick(label, [("on", _("On")), ("off", _("Off"))], "on" if is_on else "off")
