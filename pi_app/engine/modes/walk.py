"""The way through a dialog's questions. The menu and every short question are walked by this."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from pi_app.api.asks import Command
from pi_app.api.dialog import Dialog, Option
from pi_app.api.words import _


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
    def items(self) -> list[Option]:
        return _items(self.dialog)

    @property
    def option(self) -> Option:
        return self.items[self.at]

    @property
    def is_typed(self) -> bool:
        return self._places[-1].is_typed

    def go_to(self, at: int, keeps_text: bool = False) -> None:
        """Leaving a typed value brings back the usual ones, but letters that are being spelt stay."""
        if self.is_typed and not (keeps_text or self.dialog.done):
            self._places[-1] = _Place(self._places[-1].build)
        self._places[-1].at = at % len(self.items)

    def set_text(self, text: str) -> None:
        if typed := self.dialog.typed:
            place = self._places[-1]
            place.dialog, place.is_typed = typed(text), True
            place.at = len(self.items) - 1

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
            self._places[0 if option.command else self.depth - option.is_in_place :] = [_Place(option.then)]
        elif option.stays:
            self._return_to_hub()
        else:
            self._places.clear()

    def refresh(self) -> None:
        """Bring every question that is open up to date."""
        for place in self._places:
            was, place.dialog = _items(place.dialog)[place.at].id, place.build()
            ids = [option.id for option in _items(place.dialog)]
            place.at = ids.index(was) if was in ids else min(place.at, len(ids) - 1)
            place.is_typed = False

    def _return_to_hub(self) -> None:
        while self._places and not self.dialog.is_hub:
            self.back()
        self.refresh()


def _items(dialog: Dialog) -> list[Option]:
    """All that can be highlighted."""
    has_more = dialog.done and dialog.done not in dialog.options
    return [*dialog.options, *([dialog.done] if dialog.done and has_more else [])]


def _asking_first(option: Option) -> Dialog:
    answers = [
        Option(_("No"), id="no", stays=True),
        replace(option, label=_("Yes"), id="yes", detail="", confirm=""),
    ]
    return Dialog(option.label, answers, note=option.confirm)
