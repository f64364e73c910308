"""The way through a dialog's questions. The menu and every short question are walked by this."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from pi_app.api.asks import Ask, Command
from pi_app.api.dialog import Dialog, Option
from pi_app.api.words import _

_NUMBERS_EACH_WAY = 100


@dataclass
class _Place:
    build: Callable[[], Dialog]
    dialog: Dialog = field(init=False)
    at: int = field(init=False)
    is_typed: bool = False

    def __post_init__(self) -> None:
        self.dialog = self.build()
        self.at = self.dialog.start


class Walk:
    def __init__(self, first: Callable[[], Dialog], run: Callable[[Command], None]) -> None:
        self._places, self._run = [_Place(first)], run

    @property
    def depth(self) -> int:
        """0 once it has ended."""
        return len(self._places)

    @property
    def dialog(self) -> Dialog:
        return self._places[-1].dialog

    @property
    def at(self) -> int:
        return self._places[-1].at

    @property
    def option(self) -> Option:
        return self.dialog.options[self.at]

    @property
    def is_typed(self) -> bool:
        return self._places[-1].is_typed

    def go_to(self, at: int) -> None:
        if self.is_typed:
            self._places[-1] = _Place(self._places[-1].build)
        self._places[-1].at = at % len(self.dialog.options)

    def set_text(self, text: str) -> None:
        if typed := self.dialog.typed:
            place = self._places[-1]
            place.dialog, place.at, place.is_typed = typed(text), 0, True

    def back(self) -> None:
        self._places.pop()

    def pick(self, option: Option) -> None:
        """Raises `Refused`, and then stays where it is."""
        if option.confirm:
            self._places.append(_Place(partial(_asking_first, option)))
            return
        if option.command:
            self._run(option.command)
        if option.then:
            # There is no way back past a command.
            self._places[0 if option.command else self.depth :] = [_Place(option.then)]
        elif option.stays:
            self._return_to_hub()
        else:
            self._places.clear()

    def _return_to_hub(self) -> None:
        """It and the questions before it are brought up to date."""
        while self._places and not self.dialog.is_hub:
            self.back()
        for place in self._places:
            was, place.dialog = place.dialog.options[place.at].id, place.build()
            ids = [option.id for option in place.dialog.options]
            place.at = ids.index(was) if was in ids else min(place.at, len(ids) - 1)


def _asking_first(option: Option) -> Dialog:
    answers = [
        Option(_("No"), id="no", stays=True),
        replace(option, label=_("Yes"), id="yes", detail="", confirm=""),
    ]
    return Dialog(option.label, answers, note=option.confirm)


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
            options += several(ask, ask.default, lambda value: answer(value, _("Done")))
        else:
            usual = _numbers(ask) if ask.kind == "number" else [ask.default]
            options = [answer(value, value) for value in (usual if text is None else [text])]
        return Dialog(
            origin.label,
            options,
            text or "",
            typed=None if ask.kind == "choice" else question,
            note="" if ask.label == origin.label else ask.label,
            start=next((at for at, one in enumerate(options) if one.id == ask.default), 0),
        )

    return Option(option.label, then=question, id=option.id, detail=option.detail)


def several(ask: Ask, now: str, done: Callable[[str], Option]) -> list[Option]:
    """The option that leads to ticking several choices, if the ask takes that."""

    def ticking(values: str, at: int = 0) -> Dialog:
        ticked = values.split(",")
        options = [
            Option(
                _("Without {name}", name=choice.label) if choice.value in ticked else choice.label,
                then=partial(ticking, ask.toggled(values, choice.value), place),
                id=choice.value,
            )
            for place, choice in enumerate(ask.choices[1:], 1)
        ]
        return Dialog(
            ask.label, [replace(done(values), id="done"), *options], note=labels(ask, values), start=at
        )

    is_offered = ask.is_many and len(ask.choices) > 2
    return [Option(_("Several…"), then=partial(ticking, now), id="several")] * is_offered


def labels(ask: Ask, values: str) -> str:
    by_value = {choice.value: choice.label for choice in ask.choices}
    return ", ".join(by_value.get(value, value) for value in values.split(","))


def _numbers(ask: Ask) -> list[str]:
    """The steps around the present value, and an end of the range where they reach it."""
    around = (int(ask.default) + step * ask.step for step in range(-_NUMBERS_EACH_WAY, _NUMBERS_EACH_WAY + 1))
    return [str(number) for number in sorted({min(max(n, ask.lowest), ask.highest) for n in around})]
