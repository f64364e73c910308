"""What the marker needs of a language, from `[marking]` in its `language.toml` and its `known-words.bin`."""

import re
from functools import cache, lru_cache
from typing import Any

from pi_app.platform import languages
from pi_app.questions.marking import known_words

KNOWN_WORDS = "known-words.bin"
NAME = "name:"  # before a word that is also somebody's or somewhere's name
RARE = "rare:"  # before one that may be a common slip, if it sounds like the true answer


class Language:
    def __init__(self, data: dict[str, Any], word_lists: list[bytes]) -> None:
        self.small_words = {*data["articles"], *data["and"]}
        self.conjunctions = re.compile(rf"\b(?:{'|'.join(data['and'])})\b")
        self.elisions = re.compile(data.get("elisions", "(?!)"))
        self.sign_words: dict[str, str] = data["signs"]
        self.signs = set(data["after_a_note"])
        self.abbreviations: dict[str, str] = data["abbreviations"]
        self.counts_in: str = data["counts_in"]
        self.number_words: dict[str, str] = data["number_words"]
        self.minus = re.compile(rf"^{data['minus']} (?=\d)")
        self.leading_article = re.compile(rf"^(?:{'|'.join(a for a in data['articles'] if a[1:])}) (?=\w)")
        self.ordinals = re.compile(data["ordinals"])
        self.thousands: str = data["thousands"]
        self.scales: dict[str, str] = data["scales"]
        self.plurals: list[list[str]] = data["plurals"]
        self.shortest_singular: int = data["shortest_singular"]
        self._respellings, self._sounds = (
            [(re.compile(pattern), to) for pattern, to in data[key]] for key in ("respellings", "sounds")
        )
        self._word_lists, self._not_plurals = word_lists, data.get("not_plurals", ())
        # Each true answer's words come again with every team's answer.
        self.respelt, self.sound = (lru_cache(1024)(rewrite) for rewrite in (self._respelt, self._sound))

    def knows(self, word: str) -> bool:
        return any(known_words.has(bits, word) for bits in self._word_lists)

    def knows_as_name(self, word: str) -> bool:
        return word in self._not_plurals or self.knows(NAME + word)

    def knows_as_rare(self, word: str) -> bool:
        return self.knows(RARE + word)

    def _respelt(self, word: str) -> str:
        """Equal for two right spellings of one word, such as colour and color."""
        return _rewritten(word, self._respellings)

    def _sound(self, word: str) -> str:
        """Equal for spellings that would be read aloud alike."""
        return _rewritten(word, self._sounds) or word


@cache
def load(code: str) -> Language:
    """A language with no rules of its own is marked as English. Names are much the same in all."""
    paths = (languages.LOCALES / each / KNOWN_WORDS for each in dict.fromkeys((code, languages.ENGLISH)))
    return Language(
        languages.section(code, "marking"), [path.read_bytes() for path in paths if path.is_file()]
    )


def _rewritten(word: str, rules: list[tuple[re.Pattern[str], str]]) -> str:
    for pattern, to in rules:
        word = pattern.sub(to, word)
    return word
