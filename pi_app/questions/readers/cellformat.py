"""Shows a spreadsheet's number as its author saw it: 64, 75%, 007, 20 July 1969."""

import re
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'
_DATE_PART = re.compile(rf"{_LITERAL}|am/pm|y+|m+|d+|h+|s+", re.IGNORECASE)
_NUMBER_PART = re.compile(rf"{_LITERAL}|([#0?][#0?,]*)(?:\.([#0?]+))?")
_FORMAT_FOLLOWS_THE_PC = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}


def shown(value: float, code: str) -> str:
    """`value` is the number as the file stores it, and `code` its cell's format."""
    number = float(value)
    plain = f"{number:.15g}"  # a spreadsheet keeps 15 digits, and the rest is noise
    if "e" in plain and 1e-15 < abs(number) < 1e30:
        plain = f"{Decimal(plain):f}"
    code = _FORMAT_FOLLOWS_THE_PC.get(code, code).split(";")[0]
    bare = re.sub(_LITERAL, "", code).lower()
    if "general" in bare or "e+" in bare or not abs(number) < 1e15:
        return plain
    if re.search("[ymdhs]", bare):
        return _date(number, code) if 0 <= number < 2_900_000 else plain
    if "/" in bare:
        whole, part = divmod(Fraction(abs(number)).limit_denominator(999), 1)
        return f"{'-' * (number < 0)}{whole or ''} {part or ''}".strip().replace("- ", "-") or "0"
    if not re.search("[#0?]", bare):
        return plain
    amount = Decimal(plain) * (100 if "%" in bare else 1)
    return _NUMBER_PART.sub(
        lambda part: _digits(amount, part) if part[1] else _literal(part[0]), code
    ).strip()


def _digits(amount: Decimal, part: re.Match[str]) -> str:
    whole, decimals = part[1], (part[2] or "")[:20]
    rounded = amount.quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP, Context(prec=60))
    before, _, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _date(days: float, code: str) -> str:
    # Spreadsheets count a 29 February 1900 that never was.
    epoch = datetime(1899, 12, 30 if days > 60 else 31)
    when = epoch + timedelta(seconds=round(days * 86400))
    twelve_hours = "am/pm" in code.lower()

    def fill(part: re.Match[str]) -> str:
        token = part[0].lower()
        if token in ("[h]", "[hh]"):
            return str(int(days * 24))
        if token == "am/pm":
            return "AM" if when.time() < time(12) else "PM"
        if token[0] not in "ymdhs":
            return _literal(part[0])
        if token[0] == "y":
            return str(when.year)  # in full, as a host cannot guess the century
        if len(token) > 2 and token[0] in "md":
            return when.strftime({"mmm": "%b", "ddd": "%a"}.get(token, "%B" if token[0] == "m" else "%A"))
        minutes = code[: part.start()].endswith(":") or code[part.end() :].startswith(":")
        hour = (when.hour % 12 or 12) if twelve_hours else when.hour
        values = {"d": when.day, "m": when.minute if minutes else when.month, "h": hour, "s": when.second}
        return str(values[token[0]]).zfill(len(token))

    return _DATE_PART.sub(fill, code)


def _literal(text: str) -> str:
    if text.startswith("[$"):
        return text[2:-1].partition("-")[0]  # a currency sign, then a locale
    return "" if text[0] in "[_*" else text.strip('"').removeprefix("\\")
