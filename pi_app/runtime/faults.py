"""Which parts are not working. Each cause is logged once, however often it is retried."""

import logging
from collections.abc import Collection

from pi_app.api.words import N_, _

log = logging.getLogger(__name__)

_WORDS = {
    "buttons": N_("The buttons are not working; the keyboard still is"),
    "ring": N_("The ring is not working"),
    "sound": N_("There is no sound"),
    "servos": N_("The podiums cannot turn"),
    "pico": N_("The Pico is not connected"),
    "handsets": N_("A controller cannot be read. “quizring doctor” says what to do"),
    "lamps": N_("The handsets cannot be lit. “quizring doctor” says what to do"),
    "disk": N_("Not saving: the disk is full or failing"),
    "phones": N_("Phones cannot connect"),
    "hotspot": N_("There is no hotspot: {cause}"),
    "questions": N_("Questions not read: {cause}"),
    "config": N_("Configuration not used: {cause}"),
    "pack": N_("The pack {cause} is missing or damaged. Read from the box's cards"),
}


class Faults:
    def __init__(self) -> None:
        self.causes: dict[str, str] = {}
        self.revision = 0
        self._absent: Collection[str] = ()
        self._reported: dict[str, str | None] = {}

    def set_absent(self, parts: Collection[str]) -> None:
        """The parts that this table does not have, which are not at fault."""
        if parts != self._absent:
            self._absent = parts
            for part, cause in self._reported.items():
                self.set(part, cause)

    def set(self, part: str, cause: str | None) -> None:
        self._reported[part] = cause
        cause = None if part in self._absent else cause
        if cause == self.causes.get(part):
            return
        self.revision += 1
        if cause is None:
            del self.causes[part]
            log.info("%s: working again", part)
        else:
            self.causes[part] = cause
            log.warning("%s: %s", part, cause)

    def problems(self) -> list[dict[str, str]]:
        return [
            {"part": part, "text": _(_WORDS[part], cause=cause), "cause": cause}
            for part, cause in sorted(self.causes.items())
        ]
