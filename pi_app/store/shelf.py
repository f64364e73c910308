"""The shelf on disk: house files in each game's `data` folder, and the owner's in the state folder."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from pi_app.api.refusal import Refused
from pi_app.api.shelf import Dealer, Marker
from pi_app.api.words import _, language
from pi_app.games.folders import folders
from pi_app.platform.errors import InputError
from pi_app.platform.languages import LOCALES
from pi_app.platform.textfile import read_text

LIMIT_BYTES = 64 * 1024
FILE_ID = re.compile(r"\w[\w -]{0,39}")

Ledger = dict[str, Any]


class FolderShelf:
    def __init__(
        self,
        state_dir: Path,
        ledger: Ledger | None = None,
        on_ledger: Callable[[Ledger], None] = lambda _: None,
        lost_packs: set[str] | None = None,
    ) -> None:
        self._state_dir = state_dir
        self._ledger = ledger or {}
        self._on_ledger = on_ledger
        self._lost_packs = lost_packs

    @cached_property
    def dealer(self) -> Dealer:
        from pi_app.questions.dealer import PackDealer

        return PackDealer(self._state_dir / "packs", self._ledger, self._on_ledger, self._lost_packs)

    @cached_property
    def marker(self) -> Marker:
        from pi_app.questions import marking

        return marking

    def names(self, folder: str) -> list[str]:
        return list(self.paths(folder))

    def text(self, folder: str, name: str) -> str:
        path = self.paths(folder).get(name)
        if path is None:
            raise Refused(_("There is no file called {name} in {folder}", name=name, folder=folder))
        try:
            return read_text(path, LIMIT_BYTES)
        except InputError as error:
            raise Refused(str(error).replace(str(path), path.name)) from None

    def paths(self, folder: str) -> dict[str, Path]:
        """The owner's file takes the place of the language's of the same name, and that of the game's."""
        house = sorted(path for game in folders().values() for path in game.glob(f"data/{folder}/*.txt"))
        spoken = sorted((LOCALES / language() / folder).glob("*.txt"))
        found = {path.stem: path for path in (*house, *spoken)}
        try:
            own = sorted(
                path for path in (self._state_dir / folder).iterdir() if path.suffix.lower() == ".txt"
            )
        except OSError:
            own = []
        return found | {path.stem: path for path in own if FILE_ID.fullmatch(path.stem)}
