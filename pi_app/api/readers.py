"""Who reads a dealt question, and so sees its answer early. It is never somebody who may be asked it.

With no reader the question is on the TV, and its answer is shown to everybody once it has been given.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from pi_app.api.scene import Scene
from pi_app.api.viewer import Viewer


@dataclass(frozen=True)
class Readers:
    scene: Scene[Any]
    asked: Collection[int]  # the seats that the question may go to, also after an undo
    seat: int | None = None  # a player whose turn it is to read

    @property
    def expected(self) -> set[int | None]:
        """The seats whose phones the question is read from. None is the host's."""
        company = self.scene.company
        if company.device_reads:
            return set()
        host_reads = self.scene.has_host_phone and company.host_seat not in self.asked
        phones: set[int | None] = {None} if host_reads else set()
        return phones | (company.phones & {self.seat})

    @property
    def present(self) -> set[int | None]:
        return self.expected - self.scene.company.away

    def include(self, viewer: Viewer) -> bool:
        """Whether this viewer may see the answer before the table does."""
        is_reader = viewer.host or (viewer.seat is not None and viewer.seat == self.seat)
        return is_reader and viewer.seat not in self.asked
