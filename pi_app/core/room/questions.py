"""What the table changes about the packs' questions: bans and corrections."""

from collections.abc import Callable

from pi_app.core.kit.buttons.controls import Offer
from pi_app.core.kit.shelf import Dealer
from pi_app.core.kit.view import Record


class QuestionEdits:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self.actions: dict[str, Callable[..., None]] = {}

    def offers(self) -> list[Offer]:
        """For the host's phone and the menu."""
        return []

    def follow(self, log: list[Record], stands: bool) -> None:
        """An entry with this log has been made or redone, or else undone."""
        for record in log if stands else reversed(log):
            if "banned" in record:
                self._dealer.ban(record["pack"], record["banned"], stands)
            if "mended" in record:
                self._dealer.correct(record["mended"], *record["to" if stands else "from"])
