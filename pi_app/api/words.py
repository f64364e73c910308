"""All words for players go through `_`. Whoever starts a process chooses the catalogue."""

from gettext import NullTranslations

_SIGNS = {"GBP": "£", "EUR": "€", "USD": "$", "CHF": "Fr."}

_catalogue = NullTranslations()
_currency = "auto"


def speak(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def language() -> str:
    return _catalogue.info().get("language", "en")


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
    return f"{number:,}".replace(",", _("1,000").strip("10"))


def use_currency(code: str) -> None:
    global _currency
    _currency = code


def currency() -> str:
    return _currency


def money_sign() -> str:
    """The configured one, or else the language's."""
    return _SIGNS.get(_currency) or ("€" if language() == "de" else "£")


def cash(amount: float) -> str:
    return _("£{amount}", amount=figure(round(amount))).replace("£", money_sign())


def euros(amount: float) -> str:
    return _("€{amount}", amount=round(amount))
