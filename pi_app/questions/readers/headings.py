"""Says what a column heading or a JSON key stands for, in five languages, however it is spelt."""

import re
import unicodedata
from difflib import get_close_matches
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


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


_ANSWER = "(?:answer|ans|antwort|response)"
_OPTION = (
    f"(?:(?:{_ANSWER}|multiple)?(?:option|opt|choice|alternative|variant|auswahl|moglichkeit)|{_ANSWER})"
)
_RIGHT = "(?:correct|right|(?:true|good)(?=.)|richtige?r?|korrekte?r?)"
_WRONG = "(?:incorrect|wrong|false|fake|bad|falsche?r?|distractor|distraktor|decoy)"
_POINTER = "(?:text|index|idx|id|key|letter|number|num|no|nr|nummer|buchstabe|value|position)"
_PLURAL = "(?:s|en)?"
_PATTERNS = {
    Role.QUESTION: "(?:the|your|quiz|trivia|die|deine)?(?:questions?|fragen?)(?:text|title|stellung|body)?"
    "|ques|qn|qtext",
    Role.TEXT: "q|text|prompt|clue|front|vorderseite|aufgabe|statement|aussage|stem|query|title|titel",
    Role.ANSWER: f"(?:the|die|indexof)?(?:{_RIGHT}(?:{_OPTION}{_PLURAL}|losung)?|{_ANSWER}|solutions?"
    f"|losung(?:en|s)?){_POINTER}?|{_OPTION}[a1]?{_RIGHT}|{_OPTION}{_POINTER}{_RIGHT}|back|ruckseite",
    Role.ANSWERS: f"{_ANSWER}(?:s|en)",
    Role.OPTION: f"(?:{_OPTION}{_PLURAL}|[aoc](?=[0-9]))?(?P<label>[a-h]|[0-9])(?:text)?",
    Role.OPTIONS: f"(?:all|possible)?{_OPTION}(?:s|en|list)?",
    Role.WRONG: f"{_WRONG}(?:{_OPTION})?{_PLURAL}(?:[a-h]|[0-9]{{1,2}})?|{_OPTION}[a-h0-9]?{_WRONG}",
    Role.CATEGORY: "(?:category|kategorie|topic|subject|theme|thema|rubrik|themengebiet)(?:name)?",
    Role.DIFFICULTY: "difficulty(?:level)?|schwierigkeit(?:sgrad)?|level",
    Role.KIND: "kind",
    Role.MEDIA: "(?:question|fragen?|q)?(?:image[mn]?|img|picture|pic|photo|foto|bild(?:er)?|audio|sound"
    "|song|music|musik|lied|ton|son|sonido|imagen|file|datei"
    "|video|media|clip|mp3|youtube)s?(?:url|uri|link|file|filename|path|src|name|datei|[0-9])?",
    Role.ANSWER_MEDIA: "(?:answer|antwort|losungs?|reveal)(?:image|img|picture|photo|foto|bild|media)",
    Role.ASIDE: f"excerpt|ausschnitt|start|end|duration|dauer|(?:question|fragen?)?(?:{_POINTER}|type?)|points?|punkte|score|round|runde|stufe|tags?"
    "|time.*|zeit.*|explanation|erklarung|notes?|comments?|source|quelle|hint|date|datum",
}
# French, Spanish and Portuguese, as `squash` leaves them: "opções" is "opcos".
_REPLY = "(?:reponse|respuesta|resposta)"
_PICK = f"(?:{_REPLY}|choix|proposition|option|opcion|opcao|alternativa)"
_TRUE = "(?:correcte|correc?t[ao]|cert[ao]|juste)"
_FALSE = "(?:incorrecte|incorrec?t[ao]|errada|falsa|fausse|mauvaise)s?"
_ROMANCE = {
    Role.QUESTION: "preguntas?|perguntas?|questao|questos",
    Role.TEXT: "enonce|intitule|enunciado|texte|texto",
    Role.ANSWER: f"(?:bonne)?{_REPLY}|{_PICK}?{_TRUE}|solucion|solucao|gabarito",
    Role.ANSWERS: f"{_REPLY}s",
    Role.OPTION: f"{_PICK}(?P<label>[a-h]|[0-9])",
    Role.OPTIONS: "choix|propositions|opciones|opcos|alternativas",
    Role.WRONG: f"(?:{_FALSE}(?:{_PICK}s?)?|{_PICK}(?:e?s)?{_FALSE})[a-h0-9]?",
    Role.CATEGORY: "categorie|categoria|tema|assunto",
    Role.DIFFICULTY: "difficulte|dificultad|dificuldade|niveau|nivel",
    Role.ASIDE: "numero|explication|explicacion|explicacao|anecdote|puntos|pontos",
}
_ROLES = [(role, re.compile(pattern)) for known in (_PATTERNS, _ROMANCE) for role, pattern in known.items()]
_ANY_ROMANCE = re.compile("|".join(_ROMANCE.values()))
# A remark after the name, as in Kahoot's "Answer 1 - max 75 characters".
_REMARK = re.compile(r"\s[-–—]\s.*|\n.*|[(\[][^()\[\]]{2,}[)\]]", re.DOTALL)
_OFTEN_MISTYPED = ("question", "answer", "antwort", "option", "correctanswer", "richtigeantwort")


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


def is_romance(name: str) -> bool:
    return bool(_ANY_ROMANCE.fullmatch(squash(name[:200])))


def squash(name: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold()))).replace("oe", "o")


def _known(spelling: str) -> Heading | None:
    for role, pattern in _ROLES:
        if match := pattern.fullmatch(spelling):
            return Heading(role, match["label"] if role is Role.OPTION else "")
    return None


def _mistyped(spelling: str) -> Heading | None:
    """One wrong or swapped letter. The length must stay, as "answered" and "incorrect" are not slips."""
    for word, label in ((spelling[:-1], spelling[-1:]), (spelling, "")):
        alike = [known for known in _OFTEN_MISTYPED if len(known) == len(word) and known[:1] == word[:1]]
        for meant in alike and get_close_matches(word, alike, n=1, cutoff=0.83):
            if found := _known(meant + label):
                return found
    return None
