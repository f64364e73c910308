"""The options of a match that home is about to begin. They are kept for as long as home is open."""

from typing import TYPE_CHECKING, Any

from pi_app.api.asks import Ask, pick
from pi_app.api.dialog import Dialog, Option
from pi_app.api.game import Game
from pi_app.api.words import _
from pi_app.engine import setup_form
from pi_app.engine.modes.asking import options_page

if TYPE_CHECKING:
    from pi_app.engine.table import Table


class ChosenOptions:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._by_game: dict[str, dict[str, str]] = {}

    def page(self, game: Game[Any]) -> Dialog:
        asks = self._asks(game)
        begin = ("home", "begin", *(f"{key}={ask.default}" for key, ask in asks.items()))
        title = _("Options for {game}", game=game.title)
        return options_page(title, asks, ("home", "option"), Option(_("Play"), begin, id="play"))

    def change(self, game: Game[Any], key: str, value: str) -> None:
        asks = self._asks(game)
        key = pick("", asks).check(key, "home option")
        self._by_game.setdefault(game.id, {})[key] = asks[key].check(value, key)

    def _asks(self, game: Game[Any]) -> dict[str, Ask]:
        """At home every podium is its player's own."""
        asks = setup_form.offered(self._table, game, self._by_game.get(game.id))
        return {key: ask for key, ask in asks.items() if key != "buttons"}
