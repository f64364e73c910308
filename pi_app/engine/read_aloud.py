"""`reader=device`: notices what has come up to be read, and what no longer is."""

from collections.abc import Iterable
from typing import Any

from pi_app.api.game import Game
from pi_app.api.narration import Reading
from pi_app.api.scene import Move, Scene
from pi_app.api.shelf import Marker, Shelf
from pi_app.engine.outbox import Outbox


class Rehearsal:
    def __init__(self, shelf: Shelf) -> None:
        self.dealer, self._shelf = shelf.dealer.understudy(), shelf

    @property
    def marker(self) -> Marker:
        return self._shelf.marker

    def names(self, folder: str) -> list[str]:
        return self._shelf.names(folder)

    def text(self, folder: str, name: str) -> str:
        return self._shelf.text(folder, name)


def ahead(game: Game[Any], draft: Move[Any]) -> Iterable[str]:
    """What the voice may soon be given. Nothing counts as dealt for it."""
    return game.narration.ahead(draft, Rehearsal(draft.shelf))


class Reader:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._up: Reading = {}

    def follow(self, game: Game[Any], scene: Scene[Any]) -> list[str]:
        """The lines that are new. If any have gone, the voice is cut off."""
        was, read = self._up, game.narration.reading
        self._up = read(scene) if read and scene.company.device_reads else {}
        if was.keys() - self._up.keys():
            self._outbox.cut_off()
        return [line for key, lines in self._up.items() if key not in was for line in lines]
