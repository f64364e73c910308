"""The settings that belong to the device and not to a match."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pi_app.api.asks import pick, whole_number
from pi_app.api.refusal import Refused
from pi_app.api.words import N_, _
from pi_app.engine.commands.matches import begin_like
from pi_app.engine.match import setup
from pi_app.engine.preferences import switch, voices

if TYPE_CHECKING:
    from pi_app.engine.table import Table


def volume(table: "Table", percent: str) -> None:
    level = whole_number(percent, N_("volume"), 0, 100)
    table.preferences = replace(table.preferences, volume=level, mute=False)


def mute(table: "Table", on_or_off: str) -> None:
    table.preferences = replace(table.preferences, mute=switch().check(on_or_off, "mute") == "on")


def gentle(table: "Table", on_or_off: str) -> None:
    table.preferences = replace(table.preferences, gentle=switch().check(on_or_off, "gentle") == "on")


def voice(table: "Table", when: str) -> None:
    table.preferences = replace(table.preferences, voice=voices().check(when, "voice"))


def hotspot(table: "Table", on_or_off: str) -> None:
    if not table.device.can_make_hotspot:
        raise Refused(_("Only an installed Quizring that lets phones in can make a hotspot"))
    table.preferences = replace(table.preferences, hotspot=switch().check(on_or_off, "hotspot") == "on")


def prepare_card(table: "Table", name: str) -> None:
    if not table.device.prepare_card:
        raise Refused(_("Only a laptop can prepare a Pi's card"))
    table.device.prepare_card(name)


def lan(table: "Table", on_or_off: str) -> None:
    if not table.device.can_open_network:
        raise Refused(_("The configuration decides whether phones are served"))
    table.preferences = replace(table.preferences, lan=switch().check(on_or_off, "lan") == "on")


def language(table: "Table", code: str) -> None:
    match, seats = table.match, len(table.match.names)
    is_unnamed = match.is_untouched and match.names == setup.resized([], seats)
    code = pick("", table.config.languages()).check(code, "language")
    table.preferences = replace(table.preferences, language=code)
    table.factory.use_language(table.preferences.language)
    if is_unnamed and (names := setup.resized([], seats)) != match.names:
        begin_like(table, match, names)
        if not match.replaced:
            table.match.replaced = None  # Undo must not find a match that only the language made.


def shut_down(table: "Table") -> None:
    table.stop_clock()
    table.wants_shut_down = True
