"""Whose press a control is. The bindings name a role, and the seating plan knows which buttons have it.

The timer and the pad go by their own names: `timer`, `right`, `wrong`, `bank` and `undo`.
"""

SEAT = "seat"  # the podium where the control's `seat` sits
ANYBODY = "anybody"  # every podium

CHOICES = 4


def choice(at: int) -> str:
    """An answer, from 0: that podium along the table, or that small button on the `seat`'s handset."""
    return f"choice:{at}"


def small(at: int) -> str:
    """That small button, from 0, on the `seat`'s handset or with no seat on every one."""
    return f"small:{at}"


def place(at: int) -> str:
    """That podium along the table, from 0, whoever sits there."""
    return f"place:{at}"


def naming(other: int) -> str:
    """The `seat` names another in secret, which only a handset can."""
    return f"naming:{other}"
