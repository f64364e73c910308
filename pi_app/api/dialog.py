"""A question with a few options, each of which gives a command or leads to a further question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pi_app.api.asks import Ask, Command
from pi_app.api.leds import VIOLET, Colour


@dataclass(frozen=True)
class Option:
    """Picking it gives `command`, if there is one, and then asks `then`, if there is one."""

    label: str
    command: Command = ()
    then: "Callable[[], Dialog] | None" = None
    id: str = ""  # its name in scripts; it also keeps the highlight when the list changes
    detail: str = ""  # beside the label
    confirm: str = ""  # what is asked first
    stays: bool = False  # afterwards the dialog returns to its last hub, and does not close
    is_in_place: bool = False  # `then` takes this question's place, so going back passes over it
    colour: Colour = VIOLET
    cue: str = "step"  # the sound of moving onto it
    at: int | None = None  # among an action's options: which button it has, if not the next
    asks: tuple[Ask, ...] = ()  # among an action's options: its own form, in place of the action's


@dataclass(frozen=True)
class Dialog:
    title: str
    options: Sequence[Option]
    text: str = ""  # what has been entered so far
    done: Option | None = None  # ends it with what has been entered, and comes after the options
    typed: "Callable[[str], Dialog] | None" = None  # the same question with other `text`, from a keyboard
    note: str = ""
    start: int = 0  # the option that is highlighted first
    is_hub: bool = False  # see `Option.stays`
