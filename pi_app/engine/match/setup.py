"""From `players=Ann,Bob rounds=2` to the first state of a match."""

from collections.abc import Mapping, Sequence
from typing import Any

from pi_app.api.asks import quoted
from pi_app.api.clock import Clock
from pi_app.api.game import Game, Setup
from pi_app.api.refusal import Refused
from pi_app.api.seats import new_name, spare_name
from pi_app.api.shelf import Shelf
from pi_app.api.words import _
from pi_app.engine.match import common
from pi_app.engine.match.codec import encode
from pi_app.engine.match.saved import Snapshot

DEFAULT_SEATS = 4


def read_words(words: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The players and the other options. A repeated `player=` allows a comma in a name."""
    players: list[str] = []
    options: dict[str, str] = {}
    for word in words:
        key, equals, value = word.partition("=")
        if not equals:
            raise Refused(_("Write an option as name=value, not {text}", text=quoted(word)))
        if key in options or (key == "players" and players):
            raise Refused(_("The option {key} is given twice", key=quoted(key)))
        if key in ("players", "player"):
            players += value.split(",") if key == "players" else [value]
        else:
            options[key] = value
    return players or resized([], DEFAULT_SEATS), options


def resized(names: Sequence[str], count: int) -> list[str]:
    players = list(names[:count])
    while len(players) < count:
        players.append(spare_name(players))
    return players


def no_longer_allowed(game: Game[Any], chosen: Mapping[str, str], shelf: Shelf) -> set[str]:
    asks, found = common.checking(game, shelf, chosen), set()
    for key in chosen.keys() & asks.keys():
        try:
            asks[key].check(chosen[key], key)
        except Refused:
            found.add(key)
    return found


def opening(
    game: Game[Any], players: list[str], chosen: Mapping[str, str], seed: int, shelf: Shelf
) -> Snapshot:
    if len(players) not in game.seats:
        message = _("{game} is for {fewest} to {most} players, not {count}")
        raise Refused(
            message.format(game=game.title, fewest=game.seats[0], most=game.seats[-1], count=len(players))
        )
    names: list[str] = []
    for player in players:
        names.append(new_name(player, names))
    asks = common.checking(game, shelf, chosen)
    options = {key: ask.default for key, ask in asks.items()}
    _checked, children = common.podiums(chosen), common.children(chosen)
    for key, text in chosen.items():
        if key in common.UNASKED:
            continue
        if key not in asks:
            message = _("{game} has no option {key}. It has: {keys}")
            raise Refused(
                message.format(game=game.title, key=quoted(key), keys=", ".join(["players", *asks]))
            )
        options[key] = asks[key].check(text, key)
    state = game.begin(Setup(names, options, seed, shelf, frozenset(children)))
    return Snapshot(
        encode(state), game.version, Clock.ready(game.timing.seconds(state)) if game.timing else None
    )
