"""The part of the runtime that the server uses. It is a protocol because `web` may not import `runtime`."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from pi_app.api.view import Record, View
from pi_app.config import Config
from pi_app.engine.table import Table


class Parts(Protocol):
    state_dir: Path
    now_ms: Callable[[], float]


class Runtime(Protocol):
    config: Config
    table: Table
    sound_listeners: list[Callable[[Record], None]]
    post: Callable[[Callable[[], object]], None]

    @property
    def parts(self) -> Parts: ...
    @property
    def revision(self) -> object: ...
    @property
    def open_revision(self) -> object: ...
    def after_saving(self, then: Callable[[], None]) -> None: ...
    def reporter(self, part: str) -> Callable[[str | None], None]: ...
    def update(self, now_ms: float) -> None: ...
    def shared_view(self, now_ms: float) -> View: ...
    def take_up_backup(self) -> None: ...
