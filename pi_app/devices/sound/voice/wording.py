"""Spells out years, money and rulers' numbers, which espeak-ng misreads. Piper uses espeak-ng too.

Other numbers are read well in both languages, so they stay figures.
"""

import re
import unicodedata

MAX_CHARACTERS = 400

_MONEY = {
    "en": {"£": ("pound", "pounds"), "€": ("euro", "euros"), "$": ("dollar", "dollars")},
    "de": {"£": ("Pfund", "Pfund"), "€": ("Euro", "Euro"), "$": ("Dollar", "Dollar")},
}
_AMOUNT = r"(\d(?:[\d.,]*\d)?(?: (?:[mb]illion|Million(?:en)?|Milliarden?)\b)?)"
_YEAR = re.compile(r"(?<![\w£€$])(?<!\d[.,])((?:1[0-9]|20)\d\d)(s|er\w*)?\b(?![.,]\d| ?[£€$%])")
_NUMERALS = [tens + unit for tens in ("", "X", "XX") for unit in " I II III IV V VI VII VIII IX".split(" ")]  # noqa: SIM905
_NUMBERED = re.compile(r"\b([A-ZÄÖÜ][a-zäöüß]+) ([IVX]+)\b(?![-'’])(\.?)")
_RULERS = (
    "Charles",
    "Edward",
    "Elizabeth",
    "George",
    "Henry",
    "James",
    "Louis",
    "Mary",
    "Richard",
    "William",
)
_COUNTED = ("War", "Part", "Act", "Episode", "Rocky", "Apollo", "Saturn", "Teil")


def aloud(text: str, language: str) -> str:
    """Empty if there is nothing to say."""
    words = "".join(map(_plain, unicodedata.normalize("NFC", text[:MAX_CHARACTERS])))
    words = _NUMBERED.sub(lambda found: _numbered(found, language), words)
    words = _YEAR.sub(lambda found: _year(found, language), words)
    for pattern in (rf"([£€$]) ?{_AMOUNT}", rf"{_AMOUNT} ?([£€$])"):
        words = re.sub(pattern, lambda found: _money(found, language), words)
    for pattern in (rf"\bFr\. ?{_AMOUNT}", rf"{_AMOUNT} ?Fr\."):
        words = re.sub(pattern, r"\1 Franken" if language == "de" else r"\1 francs", words)
    words = re.sub(r"\b(\d)b\b", r"\1 B", words)  # Player 2b
    words = " ".join(re.sub(r"_+", " ", words).split())
    return words if any(character.isalnum() for character in words) else ""


def _plain(character: str) -> str:
    # espeak-ng obeys control characters, reads [[this]] as phonemes, and describes each emoji in a name.
    is_picture = unicodedata.category(character) in ("So", "Sk") and character != "°"
    return character if character.isprintable() and not is_picture and character not in "[]*\ufe0f" else " "


def _in_words(number: int, language: str, form: str) -> str:
    from num2words import num2words  # It loads every language, which a table with no voice does not need.

    return str(num2words(number, lang="de" if language == "de" else "en", to=form))


def _year(found: re.Match[str], language: str) -> str:
    """1966, and decades such as 1980s and 1980er."""
    year, ending = int(found[1]), found[2] or ""
    is_plain = language == "de" and year < 1100  # Nobody says "zehnhundert".
    words = _in_words(year, language, "cardinal" if is_plain else "year")
    if language == "de" or not ending:
        return words + ending
    if ending != "s" or year % 10:
        return found[0]
    return f"{words[:-1]}ies" if words.endswith("y") else f"{words}s"


def _money(found: re.Match[str], language: str) -> str:
    amount, sign = (found[2], found[1]) if found[1] in "£€$" else (found[1], found[2])
    one, many = _MONEY.get(language, _MONEY["en"])[sign]
    return f"{'ein' if language == 'de' else 1} {one}" if amount == "1" else f"{amount} {many}"


def _numbered(found: re.Match[str], language: str) -> str:
    """Henry VIII and World War II, but not Malcolm X or "Am I"."""
    name, numeral, stop = found.groups()
    if numeral not in _NUMERALS or (len(numeral) == 1 and name not in (*_RULERS, *_COUNTED)):
        return found[0]
    number = _NUMERALS.index(numeral)
    if name in _COUNTED or (language == "de" and not stop):
        return f"{name} {number}{stop}"
    if language == "de":
        article = "die" if name in ("Elisabeth", "Elizabeth", "Katharina", "Maria") else "der"
        return f"{name} {article} {_in_words(number, language, 'ordinal').capitalize()}"
    return f"{name} the {_in_words(number, language, 'ordinal')}{stop}"
