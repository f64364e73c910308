"""Decides whether a question makes sense without its options, and the order to show them in."""

import re
from hashlib import blake2b

from pi_app.questions.card import Card
from pi_app.questions.shown import shown_answer, shown_wrong

_VERDICTS = (("true", "false"), ("wahr", "falsch"), ("richtig", "falsch"), ("yes", "no"), ("ja", "nein"))
_POINTS_AT_OPTIONS = re.compile(
    r"""\b(
        (of|among|from)\ (these|those|them|the\ (following|below|above|options|choices|answers))
        | the\ following | (listed|given|shown)\ (here|below) | odd\ one | which\ (one|statement|answer)s?
        | true\ or\ false | except | (what|who)\ (one\ )?of
        | (which|who|what)\b[^.,:"“]*(\bnot|n['’]t|\bnever)
        | welche[mnrs]?\ (dieser|davon|aussage|antwort|der|von) | (von|unter)\ diesen | folgende[mnrs]?
        | (was|wer)\ (davon|hiervon) | (welche[mnrs]?|wer|was)\b[^.,:"„]*\b(nicht|nie|kein(e[mnrs]?)?)
        | (wahr|richtig)\ oder\ falsch
    )\b
    | (\.\.\.|…)\W*$ | :$""",
    re.IGNORECASE | re.VERBOSE,
)
_CATCH_ALL = re.compile(
    r"""(all|none|both|neither|any|either)(\ of\ (these|them|those|the\ (above|\w+\ (above|listed)))\b.*|\W*$)
    | (all|both|neither)\ (are|answers)\b
    | (both|neither|sowohl|weder)\ .+\ (and|nor|als\ auch|noch)\ .
    | (alles?|keine[rs]?|beides?|nichts)(\ (davon|antworten|(der\ )?genannten|von\ \w+)\b.*|\W*$)""",
    re.IGNORECASE | re.VERBOSE,
)


def options(card: Card) -> list[str]:
    """The answer among the wrong ones, always in the same order, which does not depend on which is right."""
    given = [shown_answer(card), *shown_wrong(card)]
    if verdicts := _verdicts(card):
        spelled = {option.casefold(): option for option in given}
        return [spelled.get(verdict, verdict.capitalize()) for verdict in verdicts]
    if not card.wrong:
        return []
    return sorted(
        given,
        key=lambda option: (
            bool(_CATCH_ALL.match(option)),
            blake2b(f"{card.question}\n{option}".encode()).digest(),
        ),
    )


def has_choices(card: Card) -> bool:
    return card.ask != "type" and bool(card.wrong or _verdicts(card))


def with_need(card: Card) -> Card:
    """As it is stored: with `ask` saying so if it needs its options."""
    return card._replace(ask="choices") if not card.ask and needs_options(card) else card


def needs_options(card: Card) -> bool:
    """As its file says, or else as its English or German words suggest."""
    if card.ask or not has_choices(card):
        return card.ask == "choices"
    return bool(
        _verdicts(card)
        or _POINTS_AT_OPTIONS.search(card.question)
        or any(_CATCH_ALL.match(option) for option in (card.answer, *card.wrong))
    )


def _verdicts(card: Card) -> tuple[str, str] | None:
    given = {card.answer.casefold(), *(option.casefold() for option in card.wrong)}
    return next((pair for pair in _VERDICTS if given.issubset(pair)), None)
