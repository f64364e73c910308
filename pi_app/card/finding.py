"""Finds a Raspberry Pi's card among this computer's drives."""

from contextlib import suppress

from pi_app.api.words import _
from pi_app.card.partition import Partition, is_boot_partition
from pi_app.platform import disks
from pi_app.platform.errors import InputError


def find_card() -> Partition:
    """Raises unless there is exactly one, and Quizring can use it."""
    found = []
    for drive in disks.drives():
        with suppress(OSError, InputError):  # It may not be read, or has just been pulled out.
            found += [drive] * is_boot_partition(drive)
    if not found:
        raise InputError(
            _("No card was found. Write it with Raspberry Pi Imager, take it out and put it in again")
        )
    if found[1:]:
        raise InputError(
            _("There are several cards: {cards}. Leave only one in", cards=", ".join(map(str, found)))
        )
    return Partition(found[0])
