"""Spells out years, money and rulers' numbers, which espeak-ng misreads. Piper uses espeak-ng too.

Other numbers are read well, so they stay figures. The words are under `[voice]` in each language's file.
"""

import re
import unicodedata
from typing import Any

from pi_app.platform import languages

MAX_CHARACTERS = 400

Rules = dict[str, Any]

_YEAR = re.compile(r"(?<![\w£€$])(?<!\d[.,])((?:1[0-9]|20)\d\d)(s|er\w*)?\b(?![.,]\d| ?[£€$%])")
_NUMERALS = [tens + unit for tens in ("", "X", "XX") for unit in " I II III IV V VI VII VIII IX".split(" ")]  # noqa: SIM905
_NUMBERED = re.compile(r"\b([A-ZÀ-Ý][a-zß-ÿ]+) ([IVX]+)\b(?![-'’])(\.?)")


def aloud(text: str, language: str) -> str:
    """Empty if there is nothing to say."""
    rules = languages.section(language, "voice")
    words = "".join(map(_plain, unicodedata.normalize("NFC", text[:MAX_CHARACTERS])))
    words = _NUMBERED.sub(lambda found: _numbered(found, rules), words)
    words = _YEAR.sub(lambda found: _year(found, rules), words)
    sign = f"(?P<sign>{'|'.join(map(re.escape, rules['money']))})"
    amount = rf"(?P<amount>\d(?:[\d.,\xa0]*\d)?(?: (?:{rules['millions']})\b)?)"
    for pattern in (rf"(?<![A-Za-z]){sign}\s?{amount}", rf"{amount}\s?{sign}"):
        words = re.sub(pattern, lambda found: _money(found, rules), words)
    words = re.sub(r"\b(\d)b\b", r"\1 B", words)  # Player 2b
    words = " ".join(re.sub(r"_+", " ", words).split())
    return words if any(character.isalnum() for character in words) else ""


def _plain(character: str) -> str:
    # espeak-ng obeys control characters, reads [[this]] as phonemes, and describes each emoji in a name.
    is_picture = unicodedata.category(character) in ("So", "Sk") and character != "°"
    is_said = character.isprintable() or character == "\xa0"
    return character if is_said and not is_picture and character not in "[]*\ufe0f" else " "


def _in_words(number: int, rules: Rules, form: str) -> str:
    from num2words import num2words  # It loads every language, which a table with no voice does not need.

    return str(num2words(number, lang=rules["numbers"], to=form))


def _year(found: re.Match[str], rules: Rules) -> str:
    """1966, and decades such as 1980s and 1980er."""
    year, ending = int(found[1]), found[2] or ""
    if ending == "s" and year % 10:
        return found[0]
    words = _in_words(year, rules, "year" if year >= rules["years_from"] else "cardinal")
    return f"{words[:-1]}ies" if ending == "s" and words.endswith("y") else words + ending


def _money(found: re.Match[str], rules: Rules) -> str:
    one, many = rules["money"][found["sign"]]
    return str(one) if found["amount"] == "1" else f"{found['amount'].replace(chr(0xA0), '')} {many}"


def _numbered(found: re.Match[str], rules: Rules) -> str:
    """Henry VIII and World War II, but not Malcolm X or "Am I"."""
    name, numeral, stop = found.groups()
    if numeral not in _NUMERALS or (len(numeral) == 1 and name not in (*rules["rulers"], *rules["counted"])):
        return found[0]
    number, has_stop = _NUMERALS.index(numeral), rules["ordinal_has_stop"]
    if name in rules["counted"] or number > rules["ordinals_up_to"] or (has_stop and not stop):
        return f"{name} {number}{stop}"
    ordinal, form = _in_words(number, rules, "ordinal"), rules["queen" if name in rules["queens"] else "king"]
    said: str = form.format(name=name, ordinal=ordinal, Ordinal=ordinal.capitalize(), stem=ordinal[:-1])
    return said if has_stop else said + stop
