"""Tells a question's number from a number that is its first word, as in "12 inches make up what?"."""

import re
from collections.abc import Iterable

LABEL = (
    r"(?:(?:correct|right|richtige)\ )?"
    r"(?:answer|ans|antwort|l[öo]e?sung|solution|r[ée]ponse|respuesta|resposta)"
)
_ASKED = r"(?:question|frage|pregunta|pergunta|q|f)"
NUMBERED = re.compile(
    rf"""{_ASKED}\.?\ ?\#?(\d{{1,6}})\b\s*[.):–—-]*\s* | \(?(\d{{1,6}})(?:\ ?[.):]+(?!\d)|\ [–—-]\ |\t)\s*
    | (\d{{1,6}})\ +(?=\D.*\?) | {_ASKED}\ ?: \s* | q\.\ """,
    re.IGNORECASE | re.VERBOSE,
)
_ANSWER = re.compile(rf"{LABEL}\W*:", re.IGNORECASE | re.VERBOSE)
_COULD_BE_A_WORD = re.compile(r"\d+ +|[qf]\d+ +|(?!1\D)\d+ ?[:–—-]\s*", re.IGNORECASE)
_NEAR = 2  # numbered lines either way, as an answer between two questions may look numbered too


def count_of(numbered: re.Match[str]) -> int:
    return int(numbered[1] or numbered[2] or numbered[3] or 0)


def numbered_lines(lines: Iterable[tuple[int, str]]) -> set[int]:
    """A number that counts on from a neighbour is always one. A lone one must look it, in a numbered quiz."""
    found: list[tuple[int, int, bool]] = []
    answers = 0
    for line, text in lines:
        text = text.lstrip("#*_-+•–>` \t").replace("*", "").replace("\\", "")
        if numbered := NUMBERED.match(text):
            found.append((line, count_of(numbered), bool(_COULD_BE_A_WORD.fullmatch(numbered[0]))))
        else:
            answers += bool(_ANSWER.match(text))
    is_usual = len(found) * 2 > answers
    counts = [count for _line, count, _could_be_a_word in found]
    return {
        line
        for at, (line, count, could_be_a_word) in enumerate(found)
        if (count == 0 and not could_be_a_word)
        or (is_usual and not could_be_a_word)
        or count - 1 in counts[max(at - _NEAR, 0) : at]
        or count + 1 in counts[at + 1 : at + 1 + _NEAR]
    }
