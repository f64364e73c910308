"""An answer without what a quiz master ignores: case, accents, articles, punctuation and number words."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache

from anyascii import anyascii
from text_to_num import alpha2digit

from pi_app.questions.marking.language import Language

_SIGN = re.compile(r"[^\w\s]")
_APOSTROPHE = re.compile("(?<=\\w)['’‘`´ʻ]")
_INNER_DASH = re.compile(r"(?<=\w)[-‐‑–](?=\w)")
_WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:[./:]\d+)*|[^\W\d_]+|[$£€¥*=<>@√∞^×÷]")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_ROMAN = {
    "x" * (n // 10) + ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")[n % 10]: str(n)
    for n in range(1, 40)
}
_NEEDLESS_SPACE = re.compile(r"(?<!\d) | (?!\d)")
_LONGEST = 200


@dataclass(frozen=True)
class Answer:
    words: tuple[str, ...]
    spelt_out: tuple[str, ...]  # the same, with each umlaut as two letters
    letters: str = ""  # as typed, if it has no digits
    is_a_list: bool = False  # it has "and", so its parts may come in any order

    @cached_property
    def whole(self) -> str:
        return _joined(self.words)

    @cached_property
    def whole_spelt_out(self) -> str:
        return self.whole if self.spelt_out == self.words else _joined(self.spelt_out)

    @cached_property
    def exact(self) -> list[str]:
        """Numbers, signs and single letters, in which no slip is forgiven."""
        return [word for word in self.words if not word.isalpha() or len(word) == 1]

    def last_word(self) -> "Answer":
        """Such as a surname."""
        last = self.words[-1:] if self.words[1:] and len(self.words[-1]) > 3 else ()
        return Answer(last, last)

    def equals(self, other: "Answer") -> bool:
        if (
            self.is_a_list
            and other.is_a_list
            and len(self.words) < 4
            and sorted(self.words) == sorted(other.words)
        ):
            return True
        return bool(self.words) and (
            self.whole == other.whole or self.whole_spelt_out == other.whole_spelt_out
        )


@lru_cache(maxsize=2048)
def read(text: str, rules: Language) -> Answer:
    # NFKC alone would make 10³ into 103, and 1½ into 11/2.
    text = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", re.sub("(?<=[0-9])(?=[⁰¹²³⁴-⁹])", "^", text[:_LONGEST]))
    text = unicodedata.normalize("NFKC", text).casefold().replace("⁄", "/").replace("−", "-").strip()
    plain = _SIGN.sub(
        lambda sign: f" {rules.sign_words[sign[0]]} " if sign[0] in rules.sign_words else sign[0], text
    )
    plain = _INNER_DASH.sub(" ", _APOSTROPHE.sub("", rules.elisions.sub("", plain)))
    parts = [part for part in rules.conjunctions.split(plain) if part.strip()]
    words = _WORD.findall(with_digits(plain, rules))
    words = (
        _without_small_words([rules.abbreviations.get(word, word) for word in words], rules) or text.split()
    )
    # Only after a name is a letter a numeral.
    words = [_ROMAN.get(word, word) if at else word for at, word in enumerate(words)]
    return Answer(
        tuple(map(plain_word, words)),
        tuple(plain_word(word.translate(_UMLAUTS)) for word in words),
        "" if re.search(r"\d", text) else text,
        len(parts) > 1,
    )


def with_digits(text: str, rules: Language) -> str:
    """With numbers as digits, no marks between thousands, and a point before decimals."""
    text = re.sub(r"[^\W\d]+", lambda word: rules.number_words.get(word[0], word[0]), text)
    # An article goes first, since in many languages it is also the number one.
    text = rules.minus.sub("-", alpha2digit(rules.leading_article.sub("", text), rules.counts_in, 0))
    if not re.search(r"\d", text):
        return text
    text = rules.ordinals.sub("", re.sub(r"(?<![\d.,])\d{1,3}(?:[ ’']000)+\b", _digits_only, text))
    text = re.sub(
        rf"(?<![\d.,])[1-9]\d{{0,2}}(?:{re.escape(rules.thousands)}\d{{3}})+(?!\d)", _digits_only, text
    )
    text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    return re.sub(r"^(1[1-9]|20) ([1-9]\d)$", r"\1\2", text)  # a year, as in "nineteen fourteen"


def plain_word(word: str) -> str:
    """Without accents. Another alphabet keeps its letters: π is not p."""
    if word.isascii():
        return word
    letters = (c for c in unicodedata.normalize("NFC", word) if not unicodedata.combining(c))
    return "".join(anyascii(c).lower() if unicodedata.name(c, "").startswith("LATIN") else c for c in letters)


def _digits_only(number: re.Match[str]) -> str:
    return re.sub(r"\D", "", number[0])


def _without_small_words(words: list[str], rules: Language) -> list[str]:
    """The last word always stays, as in Vitamin A. So does the note in A minor."""
    return [
        word
        for at, word in enumerate(words)
        if at == len(words) - 1
        or word not in rules.small_words
        or (len(word) == 1 and (len(words[at + 1]) == 1 or words[at + 1] in rules.signs))
    ]


def _joined(words: tuple[str, ...]) -> str:
    """Spaces count only between numbers."""
    return _NEEDLESS_SPACE.sub("", " ".join(words))
