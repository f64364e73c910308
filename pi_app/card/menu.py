"""Offers `quizring card` in a laptop's menu. Drives can be slow, so threads read and write them."""

import threading
from math import inf

from pi_app.api.refusal import Refused
from pi_app.api.words import _, language
from pi_app.engine.modes.menu import Menu
from pi_app.platform.errors import InputError
from pi_app.runtime.runtime import Runtime

_LOOK_MS = 1000
_NOTICE_MS = 15_000


class CardInMenu:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._look_ms = -inf
        self._obstacle = ""
        self._is_looking = self._is_writing = False
        runtime.table.set_device(prepare_card=self._prepare)

    def tick(self, now_ms: float) -> float:
        """The drives are looked at only while the menu is open."""
        if not self._runtime.table.modes.find(Menu):
            return inf
        if now_ms >= self._look_ms:
            self._look_ms = now_ms + _LOOK_MS
            if not self._is_looking:
                self._is_looking = True
                threading.Thread(target=self._look, name="card", daemon=True).start()
        return self._look_ms

    def _look(self) -> None:
        from pi_app.card.finding import find_card

        name, obstacle = "", ""
        try:
            name = find_card().name
        except (InputError, OSError) as error:
            obstacle = str(error)

        def note() -> None:
            self._is_looking, self._obstacle = False, obstacle
            self._runtime.table.set_device(card=name)

        self._runtime.post(note)

    def _prepare(self, name: str) -> None:
        if self._is_writing:
            raise Refused(_("The card is being written. Leave it in"))
        if name != self._runtime.table.device.card:
            raise Refused(self._obstacle or _("Put the card in, and open the menu again"))
        self._is_writing = True
        self._tell(_("The card is being written. Leave it in"))
        threading.Thread(target=self._write, args=(name, language()), name="card").start()

    def _write(self, name: str, code: str) -> None:
        from pi_app.card.finding import find_card

        try:
            if (card := find_card()).name != name:
                raise InputError(_("Put the card in, and open the menu again"))
            card.write(card.changes(code))
            outcome = ". ".join(
                [_("The card is ready"), *(card.notes or [_("Eject it and put it in the Pi")])]
            )
        except (InputError, OSError) as error:
            outcome = str(error)
        self._is_writing = False
        self._tell(outcome)

    def _tell(self, notice: str) -> None:
        self._runtime.post(lambda: self._runtime.table.tell(notice, _NOTICE_MS))
