"""What the menu can change about the device itself."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any

from pi_app.api.controls import Ask, Choice, Offer, number, pick, whole_number
from pi_app.api.refusal import Refused
from pi_app.api.seats import find_name
from pi_app.api.words import N_, _
from pi_app.engine.match import setup
from pi_app.engine.outbox import Outbox
from pi_app.engine.people.phones import Pairing
from pi_app.engine.referee import Referee

LANGUAGES = {"en": "English", "de": "Deutsch"}


@dataclass(frozen=True)
class Preferences:
    volume: int = 80
    mute: bool = False
    language: str = "en"
    gentle: bool = False
    hotspot: bool = False
    voice: str = "reader"  # `on`, `off`, or only in a match with `reader=device`

    def saved(self, configured: "Preferences") -> dict[str, Any]:
        return {"chosen": asdict(self), "configured": asdict(configured)}

    def restored(self, saved: dict[str, Any] | None) -> "Preferences":
        """These configured values with the menu's choices on top. Whichever was changed last wins."""
        if not saved:
            return self
        unchanged = (key for key, value in asdict(self).items() if saved["configured"].get(key) == value)
        return replace(self, **{key: saved["chosen"][key] for key in unchanged})


class Settings:
    """The actions that belong to the device and not to a match, and the offers that lead to them."""

    def __init__(self, chosen: Preferences, referee: Referee, pairing: Pairing, outbox: Outbox) -> None:
        self.chosen = chosen
        self.wants_shut_down = False
        self.has_hotspot = False  # whether this device can make one
        self._referee, self._pairing, self._outbox = referee, pairing, outbox
        self.actions: dict[str, Callable[..., None]] = {
            "volume": self._volume,
            "mute": self._mute,
            "language": self._language,
            "gentle": self._gentle,
            "voice": self._voice,
            "hotspot": self._hotspot,
            "approve": self._approve,
            "hand-over": self._hand_over,
            "forget-phones": pairing.forget,
            "shut-down": self._shut_down,
        }

    def offers(self) -> list[Offer]:
        chosen, pairing, names = self.chosen, self._pairing, [name for name, _id in self._referee.here()]
        found = [
            _setting(_("Volume"), "volume", number(_("Volume"), 0, 100, chosen.volume, 10)),
            _setting(_("Mute"), "mute", _switch(_("Mute"), chosen.mute)),
            _setting(_("Language"), "language", pick(_("Language"), LANGUAGES.items(), chosen.language)),
            _setting(_("Gentle lights"), "gentle", _switch(_("Gentle lights"), chosen.gentle)),
            _setting(_("Voice"), "voice", _voices(chosen.voice)),
        ]
        if self.has_hotspot:
            found.append(_setting(_("Hotspot"), "hotspot", _switch(_("Hotspot"), chosen.hotspot)))
        owners = pairing.owners
        away = _("That phone is not connected, so nobody would be host. Hand over anyway?")
        heirs = [
            Choice(name, name, confirm="" if ticket in pairing.connected else away)
            for name, person in self._referee.here()
            if (ticket := owners.get(person)) and not pairing.phones[ticket].host
        ]
        if heirs:
            found.append(
                _setting(
                    _("Hand over the host's role"),
                    "hand-over",
                    Ask("choice", _("To whom?"), heirs[0].value, tuple(heirs)),
                )
            )
        if pairing.waiting and names:
            found.append(
                _setting(_("Give the waiting phone a seat"), "approve", pick(_("Whose is it?"), names))
            )
        if pairing.phones:
            found.append(
                Offer(_("Forget phones"), ("forget-phones",), group="device", confirm=_("Are you sure?"))
            )
        return [*found, Offer(_("Shut down"), ("shut-down",), group="device", confirm=_("Are you sure?"))]

    def _volume(self, percent: str) -> None:
        self.chosen = replace(self.chosen, volume=whole_number(percent, N_("volume"), 0, 100), mute=False)

    def _mute(self, switch: str) -> None:
        self.chosen = replace(self.chosen, mute=_switch().check(switch, "mute") == "on")

    def _gentle(self, switch: str) -> None:
        self.chosen = replace(self.chosen, gentle=_switch().check(switch, "gentle") == "on")

    def _voice(self, when: str) -> None:
        self.chosen = replace(self.chosen, voice=_voices(self.chosen.voice).check(when, "voice"))

    def _hotspot(self, switch: str) -> None:
        if not self.has_hotspot:
            raise Refused(_("Only an installed Quizring that lets phones in can make a hotspot"))
        self.chosen = replace(self.chosen, hotspot=_switch().check(switch, "hotspot") == "on")

    def _language(self, code: str) -> None:
        referee = self._referee
        match, seats = referee.match, len(referee.match.names)
        is_unnamed = match.is_untouched and match.names == setup.resized([], seats)
        self.chosen = replace(self.chosen, language=pick("", LANGUAGES).check(code, "language"))
        referee.evening.factory.use_language(self.chosen.language)
        if is_unnamed and (names := setup.resized([], seats)) != match.names:
            referee.begin_like(match, names)
            if not match.replaced:
                referee.match.replaced = None  # A change of language is not something for undo to find.

    def _approve(self, name: str) -> None:
        self._pairing.approve(self._find(name)[1], self._referee.now_ms)
        self._outbox.play("paired")

    def _hand_over(self, name: str) -> None:
        name, person = self._find(name)
        self._pairing.hand_over(person, name)

    def _find(self, name: str) -> tuple[str, str]:
        here = self._referee.here()
        return here[find_name([name for name, _id in here], name)]

    def _shut_down(self) -> None:
        self._referee.stop_clock()
        self.wants_shut_down = True


def _setting(label: str, action: str, ask: Ask) -> Offer:
    return Offer(label, (action,), (ask,), "device")


def _voices(chosen: str) -> Ask:
    return pick(
        _("Voice"), [("on", _("On")), ("reader", _("When it reads the questions")), ("off", _("Off"))], chosen
    )


def _switch(label: str = "", is_on: bool = False) -> Ask:
    return pick(label, [("on", _("On")), ("off", _("Off"))], "on" if is_on else "off")
