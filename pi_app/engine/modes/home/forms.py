"""What home asks with the podiums alone: a name, letter by letter, and a game's options."""

from collections.abc import Mapping
from functools import partial

from pi_app.api.asks import Ask, Command
from pi_app.api.dialog import Dialog, Option
from pi_app.api.seats import NAME_LIMIT
from pi_app.api.words import _
from pi_app.engine.modes.walk import labels, several

# Two presses a letter: its group, then itself.
_GROUPS = ("ABCD", "EFGH", "IJKL", "MNOP", "QRST", "UVWX", "YZÄÖÜÉ- ")
_STEPS = (-3, -2, -1, 0, 1, 2, 3, 6)


def person(name: str, is_child: bool, who: Ask | None) -> Dialog:
    """`who` is asked after a new name, if it matters whether this is still the same person."""
    child = _("Not a child") if is_child else _("A child: easier questions")
    branches = [
        Option(_("Spell a name"), then=partial(spelling, name, who, "")),
        Option(child, ("home", "child", name)),
        Option(_("Leave"), ("home", "leave", name)),
    ]
    return Dialog(name, branches, typed=partial(spelling, name, who))


def spelling(name: str, who: Ask | None, text: str) -> Dialog:
    text = text[:NAME_LIMIT]

    def letters(group: str) -> Dialog:
        is_first = not text or text[-1] in " -"
        branches = [
            Option(
                letter.strip() or _("A space"),
                then=partial(spelling, name, who, text + (letter if is_first else letter.lower())),
            )
            for letter in group
        ]
        return Dialog(_("Which letter?"), branches, text)

    branches = [
        Option(" ".join(group[:3] + "…" if group[4:] else group), then=partial(letters, group))
        for group in _GROUPS
    ]
    branches.append(Option(_("Rub out"), then=partial(spelling, name, who, text[:-1])))
    rename = ("home", "rename", name, text)
    done = Option(_("Done"), rename if text.strip() else ())
    if who and text.strip():
        answers = [Option(choice.label, (*rename, choice.value)) for choice in who.choices]
        done = Option(_("Done"), then=partial(Dialog, who.label, answers, text))
    return Dialog(
        _("Spell the name: which group has the next letter?"),
        branches,
        text,
        done,
        partial(spelling, name, who),
    )


def options(title: str, asks: Mapping[str, Ask], chosen: Mapping[str, str]) -> Dialog:
    offered = {
        key: ask.under(chosen.get(ask.follows, asks[ask.follows].default)) if ask.follows else ask
        for key, ask in asks.items()
    }
    chosen = {key: offered[key].kept(text) if offered[key].follows else text for key, text in chosen.items()}

    def values(key: str) -> Dialog:
        def answer(value: str, label: str) -> Option:
            return Option(label, then=partial(options, title, asks, {**chosen, key: value}))

        ask, now = offered[key], chosen.get(key, asks[key].default)
        branches = [answer(value, label) for value, label in _values(ask, now).items()]
        return Dialog(ask.label, branches + several(ask, now, lambda value: answer(value, _("Done"))))

    branches = [
        Option(f"{ask.label}: {labels(ask, chosen.get(key, ask.default))}", then=partial(values, key))
        for key, ask in offered.items()
        if ask.kind != "text" and not (ask.follows and len(ask.choices) == 1)
    ]
    begin: Command = ("home", "begin", *(f"{key}={value}" for key, value in chosen.items()))
    return Dialog(_("Options for {game}", game=title), branches, done=Option(_("Play"), begin))


def _values(ask: Ask, now: str) -> dict[str, str]:
    if ask.kind == "choice":
        return {choice.value: choice.label for choice in ask.choices}
    numbers = (min(max(int(now) + step * ask.step, ask.lowest), ask.highest) for step in _STEPS)
    return {str(number): str(number) for number in numbers}
