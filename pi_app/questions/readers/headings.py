"""Says what a column heading or a JSON key stands for, in any of our languages, however it is spelt."""

import re
import unicodedata
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from pi_app.api.words import language
from pi_app.platform import languages


class Role(Enum):
    QUESTION = auto()
    TEXT = auto()  # the question, if nothing is called that
    ANSWER = auto()
    ANSWERS = auto()  # the options if something else is the answer, else the answer
    OPTION = auto()
    OPTIONS = auto()
    WRONG = auto()
    CATEGORY = auto()
    DIFFICULTY = auto()
    KIND = auto()
    MEDIA = auto()
    ANSWER_MEDIA = auto()
    ASIDE = auto()  # known to be neither an answer nor an option
    UNKNOWN = auto()


class Heading(NamedTuple):
    role: Role
    label: str = ""  # an option's letter or number


# A remark after the name, as in Kahoot's "Answer 1 - max 75 characters".
_REMARK = re.compile(r"\s[-–—]\s.*|\n.*|[(\[][^()\[\]]{2,}[)\]]", re.DOTALL)


@cache
def _patterns(codes: tuple[str, ...]) -> dict[Role, re.Pattern[str]]:
    """Put together from the words under `[import]` in these languages' files."""

    def word(key: str) -> str:
        found = (each for code in codes for each in languages.own_section(code, "import").get(key, ()))
        return f"(?:{'|'.join(found) or '(?!)'})"

    answer, right, wrong, pointer, plural = map(word, ("answer", "right", "wrong", "pointer", "plural"))
    the, question, plural = word("article") + "?", word("question"), plural + "?"
    option = f"(?:(?:{answer}|multiple)?{word('option')}|{answer})"
    patterns = {
        Role.QUESTION: f"{the}{question}{word('wording')}?|ques|qn|qtext",
        Role.TEXT: word("text"),
        Role.ANSWER: f"{the}(?:{right}(?:{option}{plural}|{word('solution')})?|{answer}|{word('solution')})"
        f"{pointer}?|{option}[a1]?{right}|{option}{pointer}{right}",
        Role.ANSWERS: f"{answer}{word('plural')}",
        Role.OPTION: f"(?:{option}{plural}|[aoc](?=[0-9]))?(?P<label>[a-h]|[0-9])(?:text)?",
        Role.OPTIONS: f"(?:all|possible)?{option}{plural}(?:list)?",
        Role.WRONG: f"{wrong}s?(?:{option})?{plural}(?:[a-h]|[0-9]{{1,2}})?"
        f"|{option}{plural}[a-h0-9]?{wrong}s?[a-h0-9]?",
        Role.CATEGORY: f"{word('category')}(?:name)?",
        Role.DIFFICULTY: word("difficulty"),
        Role.KIND: "kind",
        Role.MEDIA: f"(?:{question}|q)?{word('media')}s?(?:url|uri|link|file|filename|path|src|name|[0-9])?",
        Role.ANSWER_MEDIA: f"(?:{answer}|{word('solution')}|reveal){word('media')}",
        Role.ASIDE: f"{question}?(?:{pointer}|type?)|{word('aside')}",
    }
    return {role: re.compile(pattern) for role, pattern in patterns.items()}


@lru_cache(maxsize=1024)
def heading(name: str) -> Heading:
    if len(name) <= 200:
        for spelling in map(squash, dict.fromkeys((name, _REMARK.sub("", name.strip())))):
            if found := _known(spelling):
                numbering = name.strip().endswith("#") and found.role in (Role.QUESTION, Role.TEXT)
                return Heading(Role.ASIDE) if numbering else found
        if len(spelling) < 20 and (found := _mistyped(spelling)):
            return found
    return Heading(Role.UNKNOWN if any(map(str.isalpha, name)) else Role.ASIDE)


def is_in_tables_language(name: str) -> bool:
    own = _patterns((language(),))
    return any(own[role].fullmatch(squash(name[:200])) for role in (Role.QUESTION, Role.ANSWER))


def squash(name: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold()))).replace("oe", "o")


def _known(spelling: str) -> Heading | None:
    for role, pattern in _patterns(languages.codes()).items():
        if match := pattern.fullmatch(spelling):
            return Heading(role, match["label"] if role is Role.OPTION else "")
    return None


def _mistyped(spelling: str) -> Heading | None:
    """One wrong or swapped letter. The length must stay, as "answered" and "incorrect" are not slips."""
    for word, label in ((spelling[:-1], spelling[-1:]), (spelling, "")):
        alike = [
            known
            for known in languages.in_any("import", "often_mistyped")
            if len(known) == len(word) and known[:1] == word[:1]
        ]
        for meant in alike and get_close_matches(word, alike, n=1, cutoff=0.83):
            if found := _known(meant + label):
                return found
    return None
