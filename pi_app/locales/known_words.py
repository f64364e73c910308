"""Build a language's `known-words.bin`: `python -m pi_app.locales.known_words CODE`.

It needs the package wordfreq, and for English Debian's wamerican-huge, wbritish-huge and wamerican-insane.
"""

import re
import sys
from pathlib import Path

from wordfreq import get_frequency_dict

from pi_app.platform.languages import LOCALES
from pi_app.questions.built_in import BUILT_IN, built_in_cards, language_of
from pi_app.questions.marking import known_words
from pi_app.questions.marking.answer import plain_word
from pi_app.questions.marking.language import KNOWN_WORDS, NAME, RARE

# Rarer words in running text are as often slips as words.
_COMMON = {"en": 2e-7}
_USUAL_COMMON, _RAREST = 8e-8, 3e-8


def _listed(name: str) -> set[str]:
    return set(Path("/usr/share/dict", name).read_text(encoding="utf-8").split())


def words(code: str) -> set[str]:
    frequencies, common = get_frequency_dict(code), _COMMON.get(code, _USUAL_COMMON)
    found = {word for word, frequency in frequencies.items() if frequency >= common} | _in_packs(code)
    rare = {word for word, frequency in frequencies.items() if frequency >= _RAREST}
    names: set[str] = set()
    if code == "en":
        usual = _listed("american-english-huge") | _listed("british-english-huge")
        found |= usual | {word for word in _listed("american-english-insane") if word.istitle()}
        names = {word for word in usual if word.istitle() and word.lower() not in usual}
    plain = _plain(found)
    marked = {NAME + name for name in _plain(names) if name.endswith("s")}
    return plain | marked | {RARE + word for word in _plain(rare) - plain}


def _plain(found: set[str]) -> set[str]:
    return {plain_word(word.casefold()) for word in found if word.isalpha()}


def _in_packs(code: str) -> set[str]:
    cards = [one.card for pack in BUILT_IN if language_of(pack) == code for one in built_in_cards(pack)]
    return {word for card in cards for word in re.findall(r"\w+", " ".join((card.answer, *card.wrong)))}


if __name__ == "__main__":
    (LOCALES / sys.argv[1] / KNOWN_WORDS).write_bytes(known_words.pack(words(sys.argv[1])))
