"""From a command's asks to the questions of a dialog, and the page of a game's options."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pi_app.api.asks import Ask, Command
from pi_app.api.dialog import Dialog, Option
from pi_app.api.words import _

_LIKELIEST = ("questions", "topics", "difficulty")
_MOST_NUMBERS = 11
_STEPS_EACH_WAY = 4

_Answer = Callable[[str, str], Option]


def options_page(title: str, asks: Mapping[str, Ask], command: Command, done: Option | None = None) -> Dialog:
    """Home's and the menu's. Each change is given at once, as `command` with the key and the value."""
    options = [
        asking(Option(ask.label, (*command, key), id=f"option:{key}", detail=shown(ask), stays=True), (ask,))
        for key, ask in sorted(asks.items(), key=lambda item: item[0] not in _LIKELIEST)
        if ask.kind != "choice" or ask.choices[1:]
    ]
    note = _("{done} is at the end of the list", done=done.label) if done else ""
    return Dialog(title, options, done=done, note=note, is_hub=True)


def shown(ask: Ask) -> str:
    """Its present value, in words."""
    labels = {choice.value: choice.label for choice in ask.choices}
    values = ask.default.split(",") if ask.is_many else [ask.default]
    return ", ".join(labels.get(value, value) for value in values)


def asking(option: Option, asks: tuple[Ask, ...]) -> Option:
    """An option that asks for each remaining argument of its command in turn."""
    return _step(option, option, [(ask, False) for ask in asks])


def _step(origin: Option, option: Option, left: list[tuple[Ask, bool]]) -> Option:
    """Each ask that is left comes with whether its answer is joined to the last argument."""
    if not left:
        return replace(option, stays=origin.stays, confirm=option.confirm or origin.confirm)
    (ask, joins), command = left[0], option.command

    def answer(value: str, label: str, then: tuple[Ask, ...] = (), confirm: str = "") -> Option:
        words = (*command[:-1], command[-1] + value + ask.suffix) if joins else (*command, value + ask.suffix)
        chosen = Option(label, words, id=value, confirm=confirm)
        return _step(origin, chosen, [*((ask, True) for ask in then), *left[1:]])

    def question(text: str | None = None) -> Dialog:
        if ask.kind == "choice":
            options = [
                answer(choice.value, choice.label, choice.then, choice.confirm) for choice in ask.choices
            ]
            if ask.is_many and ask.choices[2:]:
                ticking = partial(_several, origin.label, ask, answer, ask.default)
                options.append(Option(_("Several…"), then=ticking, id="several"))
        elif ask.kind == "number" and text is None:
            options = _usual_numbers(origin.label, ask, answer)
        else:
            typed = ask.default if text is None else text
            options = [answer(typed, typed)]
        return Dialog(
            origin.label,
            options,
            text or "",
            typed=None if ask.kind == "choice" else question,
            note="" if ask.label == origin.label else ask.label,
            start=next((at for at, one in enumerate(options) if one.id == ask.default), 0),
        )

    return Option(option.label, then=question, id=option.id, detail=option.detail)


def _several(title: str, ask: Ask, answer: _Answer, now: str, at: int = 0) -> Dialog:
    """The first choice stands alone, so it is not among those to tick."""
    ticks = dict.fromkeys(now.split(","), _("chosen"))
    options = [
        Option(
            choice.label,
            then=partial(_several, title, ask, answer, ask.toggled(now, choice.value), place),
            id=choice.value,
            detail=ticks.get(choice.value, ""),
            is_in_place=True,
        )
        for place, choice in enumerate(ask.choices[1:])
    ]
    done = replace(answer(now, _("Done")), id="done")
    return Dialog(title, options, done=done, note=_("Pick each one that you want, then Done"), start=at)


def _usual_numbers(title: str, ask: Ask, answer: _Answer) -> list[Option]:
    """The steps around the present value, and a way to every other number."""
    if ask.highest - ask.lowest < _MOST_NUMBERS:
        return list(_between(title, answer, ask.lowest, ask.highest).options)
    reach = _MOST_NUMBERS if ask.highest - ask.lowest < _MOST_NUMBERS * ask.step else _STEPS_EACH_WAY
    around = (int(ask.default) + step * ask.step for step in range(-reach, reach + 1))
    numbers = sorted({min(max(number, ask.lowest), ask.highest) for number in around})
    other = Option(
        _("Another number"), then=partial(_between, title, answer, ask.lowest, ask.highest), id="other"
    )
    return [*(answer(str(number), str(number)) for number in numbers), other]


def _between(title: str, answer: _Answer, lowest: int, highest: int) -> Dialog:
    """One pick for each digit: thousands, then hundreds, and so on."""
    size = 1
    while highest // size - lowest // size >= _MOST_NUMBERS:
        size *= 10
    options = []
    for start in range(lowest - lowest % size, highest + 1, size):
        low, high = max(start, lowest), min(start + size - 1, highest)
        narrower = Option(
            f"{low}–{high}", then=partial(_between, title, answer, low, high), id=f"{low}-{high}"
        )
        options.append(answer(str(low), str(low)) if low == high else narrower)
    return Dialog(title, options)
