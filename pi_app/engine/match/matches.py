"""The matches on the table: one for each game that has been played, and which of them is on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pi_app.api.asks import quoted
from pi_app.api.game import Game
from pi_app.api.refusal import Refused
from pi_app.api.shelf import Shelf
from pi_app.api.words import _
from pi_app.engine.match import setup
from pi_app.engine.match.codec import encode
from pi_app.engine.match.match import Match
from pi_app.engine.match.saved import Changes, Entry, Head, Stored, Unfinished

_KEPT_IN_MEMORY = 8  # of the matches that have been left; their last changes may not be on disk yet


@dataclass(frozen=True)
class MatchFactory:
    """All that a match is made from."""

    games: Mapping[str, Game[Any]]  # the first is the one for a first boot
    shelf: Shelf
    new_seed: Callable[[], int]
    new_key: Callable[[], str]  # unique among all matches ever stored
    defaults: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # options, by game
    use_language: Callable[[str], None] = lambda code: None
    load: Callable[[str], tuple[Head, list[Entry]] | None] = lambda key: None  # a stored match, by its key

    def game(self, game_id: str) -> Game[Any]:
        if game_id not in self.games:
            games = ", ".join(self.games)
            raise Refused(_("There is no game {id}. There are: {games}", id=quoted(game_id), games=games))
        return self.games[game_id]

    def new_match(self, game: Game[Any], players: list[str], options: dict[str, str]) -> Match:
        defaults = self.defaults.get(game.id, {})
        chosen = {**defaults, **options}
        # A phone sends every option, and one that it left alone must go on following the configuration.
        options = {key: text for key, text in options.items() if defaults.get(key) != text}
        start = setup.opening(game, players, chosen, self.new_seed(), self.shelf)
        match = Match(game, Head(self.new_key(), game.id, options, start, 0, 0, None, None), [])
        match.people.clear()  # The table seats them.
        return match


class Matches:
    def __init__(self, factory: MatchFactory, stored: Stored) -> None:
        self.factory = factory
        self.by_game: dict[str, Match] = {}
        self._unsaved: dict[str, Match] = {}
        self._saved_places = ""
        self._missing_games = stored.missing_games
        self._left: dict[str, Match] = {}
        self._unfinished: dict[str, Unfinished | None] = {}  # oldest first; None once it has ended
        loaded = {
            key: Match(factory.games[head.game], head, entries)
            for key, (head, entries) in stored.matches.items()
        }
        for key, (head, _entries) in stored.matches.items():
            loaded[key].replaced = loaded.get(head.replaced or "")
            loaded[key].successor = loaded.get(head.successor or "")
        places = stored.settings.get("table")
        self._last_played: str = places.get("played", "") if places else ""
        if places:
            self.by_game = {game: loaded[key] for game, key in places["matches"].items()}
            self.on = self.by_game[places["game"]]
        else:
            game = next(iter(factory.games.values()))
            self.on = self.by_game[game.id] = factory.new_match(game, *setup.read_words([]))

    @property
    def has_changes(self) -> bool:
        return bool(self._unsaved)

    def touch(self) -> None:
        """Note that the match has changed."""
        self._unsaved[self.on.key] = self.on

    def begin(self, game: Game[Any], players: list[str], options: dict[str, str], now_ms: float) -> None:
        """Begin a match. Undo at its start returns to the last one of that game."""
        match = self.factory.new_match(game, players, options)
        if earlier := self.by_game.get(game.id):
            # A match that was only set up is passed over, so that the one played is a single undo away.
            match.replaced = earlier.replaced if earlier.is_untouched and earlier.replaced else earlier
            match.replaced.replaced = None
            match.replaced.forget_redo()
            self._unsaved[match.replaced.key] = match.replaced
        self.switch_to(match, now_ms)

    def switch_to(self, match: Match, now_ms: float) -> None:
        if self.on.clock:
            self.on.clock = self.on.clock.stopped(now_ms)
        self.touch()
        self._leave(self.on)
        self.on = self.by_game[match.game.id] = match
        self.touch()

    def take_unfinished(self, stored: list[Unfinished]) -> None:
        """They are read after the start, so what has happened since is newer."""
        self._unfinished = {match.key: match for match in stored} | self._unfinished

    def unfinished(self) -> list[Unfinished]:
        """Every match with play in it that has not ended, the latest first."""
        found = {key: match for key, match in self._unfinished.items() if key != self.on.key}
        return [match for match in (self.on.summary, *reversed(found.values())) if match]

    def last_played(self) -> Unfinished | None:
        """The latest match to have had any play, unless it has ended."""
        return self._unfinished.get(self._last_played) if self.on.is_untouched else self.on.summary

    def carry_on(self, key: str, now_ms: float) -> None:
        near = [m for on in self.by_game.values() for m in (on, on.replaced, on.successor) if m]
        match = next((m for m in (*near, *self._left.values()) if m.key == key), None)
        if not match and (stored := self.factory.load(key)):
            match = Match(self.factory.game(stored[0].game), *stored)
        if not match:
            raise Refused(_("That match cannot be read"))
        if (other := self.by_game.get(match.game.id)) and other is not match:
            other.replaced = other.successor = match.replaced = match.successor = None
            self._unsaved[other.key] = other
        self.switch_to(match, now_ms)

    def _leave(self, match: Match) -> None:
        if match.is_untouched:
            return
        self._unfinished.pop(match.key, None)
        self._unfinished[match.key], self._last_played = match.summary, match.key
        if match.is_unfinished:
            self._left.pop(match.key, None)
            self._left = dict([*self._left.items(), (match.key, match)][-_KEPT_IN_MEMORY:])

    def save(self, changes: Changes, now_ms: float, whole: bool = False) -> None:
        if whole:
            self._unsaved |= self._left
            for match in self.by_game.values():
                self._unsaved |= {m.key: m for m in (match, match.replaced, match.successor) if m}
        if not self._unsaved:
            return
        for match in self._unsaved.values():
            match.save(changes, now_ms, whole)
        self._unsaved.clear()
        keys = self._missing_games | {game: match.key for game, match in self.by_game.items()}
        places = encode({"game": self.on.game.id, "matches": keys, "played": self._last_played})
        if whole or places != self._saved_places:
            changes.settings["table"] = self._saved_places = places
