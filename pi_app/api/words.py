"""All words for players go through `_`. Whoever starts a process chooses the catalogue."""

from gettext import NullTranslations
from typing import NamedTuple

_SIGNS = {"GBP": "£", "EUR": "€", "USD": "$", "CHF": "Fr."}


class Formats(NamedTuple):
    thousands: str = ","
    money: str = "{sign}{amount}"
    sign: str = "£"


_catalogue, _language, _formats = NullTranslations(), "en", Formats()
_currency = "auto"


def speak(catalogue: NullTranslations, code: str, formats: Formats) -> None:
    global _catalogue, _language, _formats
    _catalogue, _language, _formats = catalogue, code, formats


def language() -> str:
    return _language


def _(message: str, /, **values: object) -> str:
    """Translate, then fill in: `_("{name} banks", name=seat.name)`."""
    text = _catalogue.gettext(message)
    return text.format(**values) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, choosing the form by `count`, which fills `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def N_(message: str) -> str:
    """Mark a message for the catalogue where it is defined; pass it to `_` where it is shown."""
    return message


def figure(number: int) -> str:
    """With the language's mark between thousands."""
    return f"{number:,}".replace(",", _formats.thousands)


def use_currency(code: str) -> None:
    global _currency
    _currency = code


def currency() -> str:
    return _currency


def money_sign() -> str:
    """The configured one, or else the language's."""
    return _SIGNS.get(_currency) or _formats.sign


def cash(amount: float) -> str:
    return _formats.money.format(sign=money_sign(), amount=figure(round(amount)))


def euros(amount: float) -> str:
    return _("€{amount}", amount=figure(round(amount)))
