"""What home asks with the podiums alone: a name, letter by letter."""

from functools import partial

from pi_app.api.asks import Ask
from pi_app.api.dialog import Dialog, Option
from pi_app.api.seats import NAME_LIMIT
from pi_app.api.words import _

# Two picks a letter: its group, then itself.
_GROUPS = ("ABCD", "EFGH", "IJKL", "MNOP", "QRST", "UVWX", "YZÄÖÜÉ- ")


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
