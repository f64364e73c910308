"""Walking through the menu's pages. What is on them is in `menu_pages`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pi_app.api.controls import Ask, Command
from pi_app.api.leds import VIOLET, Colour
from pi_app.api.seats import NAME_LIMIT

_NUMBERS_EACH_WAY = 100


@dataclass(frozen=True)
class Item:
    """Picking it opens `page`, or else runs `command`."""

    id: str
    label: str
    command: Command = ()
    page: "Callable[[], Page] | None" = None
    stays: bool = False  # after the command, go back to the last home page instead of closing
    detail: str = ""
    colour: Colour = VIOLET
    cue: str = "step"
    confirm: str = ""  # what is asked before the command


@dataclass(frozen=True)
class Page:
    title: str
    items: list[Item]
    note: str = ""
    start: int = 0
    is_home: bool = False
    typed: Callable[[str], Item] | None = None  # the item that typed text stands for


@dataclass
class _Place:
    build: Callable[[], Page]
    page: Page = field(init=False)
    at: int = field(init=False)
    text: str | None = None

    def __post_init__(self) -> None:
        self.page = self.build()
        self.at = self.page.start


class Walk:
    def __init__(self, root: Callable[[], Page]) -> None:
        self._places = [_Place(root)]

    @property
    def page(self) -> Page:
        return self._places[-1].page

    @property
    def at(self) -> int:
        return self._places[-1].at

    @property
    def text(self) -> str | None:
        return self._places[-1].text

    @property
    def is_at_root(self) -> bool:
        return len(self._places) == 1

    @property
    def item(self) -> Item:
        if self.page.typed and self.text is not None:
            return self.page.typed(self.text)
        return self.page.items[self.at]

    def go_to(self, at: int) -> None:
        self._places[-1].at, self._places[-1].text = at % len(self.page.items), None

    def enter(self, page: Callable[[], Page]) -> None:
        self._places.append(_Place(page))

    def back(self) -> None:
        self._places.pop()

    def go_home(self) -> None:
        """Back to the last home page, with it and those above it brought up to date."""
        while not self.page.is_home:
            self.back()
        for place in self._places:
            was = place.page.items[place.at].id
            place.page = place.build()
            ids = [item.id for item in place.page.items]
            place.at = ids.index(was) if was in ids else min(place.at, len(ids) - 1)

    def type(self, text: str) -> None:
        if self.page.typed:
            self._places[-1].text = ((self.text or "") + text)[:NAME_LIMIT]

    def rub_out(self) -> None:
        if self.page.typed:
            self._places[-1].text = (self.item.label if self.text is None else self.text)[:-1]


def asking(item: Item, asks: tuple[Ask, ...]) -> Item:
    """An item that asks for each remaining argument of its command on a page of its own."""
    return _step(item, item.id, item.label, item.command, [(ask, False) for ask in asks], item.detail)


def _step(
    origin: Item, id: str, label: str, command: Command, left: list[tuple[Ask, bool]], detail: str = ""
) -> Item:
    """Each ask that is left comes with whether its answer is joined to the last argument."""
    if not left:
        return Item(id, label, command, stays=origin.stays, detail=detail, confirm=origin.confirm)
    ask, joins = left[0]

    def answer(value: str, label: str, then: tuple[Ask, ...] = ()) -> Item:
        words = (*command[:-1], command[-1] + value + ask.suffix) if joins else (*command, value + ask.suffix)
        return _step(origin, value, label, words, [*((ask, True) for ask in then), *left[1:]])

    def page() -> Page:
        if ask.kind == "choice":
            items = [answer(choice.value, choice.label, choice.then) for choice in ask.choices]
        else:
            items = [
                answer(text, text) for text in (_numbers(ask) if ask.kind == "number" else [ask.default])
            ]
        start = next((at for at, item in enumerate(items) if item.id == ask.default), 0)
        typed = None if ask.kind == "choice" else lambda text: answer(text, text)
        return Page(origin.label, items, "" if ask.label == origin.label else ask.label, start, typed=typed)

    return Item(id, label, page=page, detail=detail)


def _numbers(ask: Ask) -> list[str]:
    """The steps around the present value, and an end of the range where they reach it."""
    around = (int(ask.default) + step * ask.step for step in range(-_NUMBERS_EACH_WAY, _NUMBERS_EACH_WAY + 1))
    return [str(number) for number in sorted({min(max(n, ask.lowest), ask.highest) for n in around})]
