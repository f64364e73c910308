"""An argument or an option that has to be asked for, and how its answer is checked."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from pi_app.api.refusal import Refused
from pi_app.api.seats import tidy
from pi_app.api.words import _

# An action and its arguments, as `do` takes them: ("vote", "Ann", "Bob").
Command = tuple[str, ...]

_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:([.,' \u00a0\u202f’])[0-9]{3})(?:\1[0-9]{3})*")


@dataclass(frozen=True)
class Choice:
    """The answers to `then` are appended to `value`, which builds one argument such as `A:1/3`."""

    value: str
    label: str
    then: tuple["Ask", ...] = ()
    confirm: str = ""
    under: tuple[str, ...] = ()  # offered only while the option that its ask `follows` has one of these


@dataclass(frozen=True)
class Ask:
    """One argument of an offer, or one option of a game."""

    kind: Literal["choice", "number", "text"]
    label: str
    default: str = ""
    choices: tuple[Choice, ...] = ()
    lowest: int = 0
    highest: int = 0  # with this, a choice may also be any number up to it
    step: int = 1  # for stepping through with buttons; any whole number may be typed
    suffix: str = ""
    is_optional: bool = False  # a last argument that may be left out
    is_many: bool = False  # several choices may be joined by commas, but the first stands alone
    follows: str = ""  # another option's key

    def check(self, text: str, what: str) -> str:
        """The answer in its usual spelling."""
        if self.kind == "number" or (self.kind == "choice" and self.highest and not text.strip().isalpha()):
            return str(whole_number(text, what, self.lowest, self.highest))
        if self.kind == "text":
            return text
        if not self.is_many:
            return self._value(text, what)
        values = list(dict.fromkeys(self._value(part, what) for part in text.split(",")))
        if values[1:] and (first := self.choices[0].value) in values:
            raise Refused(_("{what}: {value} cannot be mixed with others", what=_(what), value=first))
        return ",".join(values)

    def toggled(self, now: str, value: str) -> str:
        """Of several choices: the answer after `value` has been put in or taken out."""
        first, values = self.choices[0].value, now.split(",")
        values = [other for other in values if other != value] if value in values else [*values, value]
        return first if value == first else ",".join(other for other in values if other != first) or first

    def under(self, followed: str) -> "Ask":
        """With only the choices that go with this answer to the option that it follows."""
        values = set(followed.split(","))
        offered = (choice for choice in self.choices if not choice.under or values.intersection(choice.under))
        return replace(self, choices=tuple(offered))

    def kept(self, now: str) -> str:
        """Of several choices: those that are still offered."""
        offered = {choice.value for choice in self.choices}
        return ",".join(value for value in now.split(",") if value in offered) or self.choices[0].value

    def _value(self, text: str, what: str) -> str:
        for choice in self.choices:
            if choice.value.casefold() == text.strip().casefold():
                return choice.value
        values = ", ".join(choice.value for choice in self.choices)
        raise Refused(
            _("{what} must be one of {values}, not {text}", what=_(what), values=values, text=quoted(text))
        )


def pick(label: str, values: Iterable[str | tuple[str, str]], default: str = "") -> Ask:
    """Ask for one of these values, each given alone or as (value, label)."""
    choices = tuple(Choice(value, value) if isinstance(value, str) else Choice(*value) for value in values)
    return Ask("choice", label, default or (choices[0].value if choices else ""), choices)


def pick_many(label: str, values: Iterable[str | tuple[str, str]]) -> Ask:
    """Ask for the first of these values, which is the default, or for any number of the others."""
    return replace(pick(label, values), is_many=True)


def number(label: str, lowest: int, highest: int, default: int, step: int = 1) -> Ask:
    return Ask("number", label, str(default), lowest=lowest, highest=highest, step=step)


def whole_number(text: str, what: str, lowest: int, highest: int) -> int:
    """Also as people write thousands. `what` may be an option's or a total's key, marked with `N_`."""
    digits = text.strip()
    if grouped := _THOUSANDS.fullmatch(digits):
        digits = digits.replace(grouped[1], "")
    if digits.isascii() and digits.isdigit() and len(digits) < 12 and lowest <= int(digits) <= highest:
        return int(digits)
    message = _("{what} must be a whole number from {lowest} to {highest}, not {text}")
    raise Refused(message.format(what=_(what), lowest=lowest, highest=highest, text=quoted(text)))


def quoted(text: str) -> str:
    """Typed text, cut short, for use in a refusal."""
    return f'"{tidy(text[:40])}"'
