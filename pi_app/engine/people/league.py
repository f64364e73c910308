"""The league: who has played and won, and the records. It is worked out from finished matches alone."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from pi_app.api.asks import pick
from pi_app.api.game import Feat
from pi_app.api.refusal import Refused
from pi_app.api.seats import NAME_LIMIT, is_unnamed, name_key, tidy
from pi_app.api.view import Record
from pi_app.api.words import _, cash, figure
from pi_app.engine.controls import Offer
from pi_app.engine.match.match import Match
from pi_app.engine.match.results import Result, result_of
from pi_app.engine.people.person import People

TONIGHT_MS = 10 * 3600 * 1000

_OFFERED = 40


class Standings:
    """Of these results, oldest first. `merged` gives, for a name's key, the name that it counts for."""

    def __init__(self, results: Iterable[Result], merged: Mapping[str, str]) -> None:
        self._results, self._merged = list(results), merged
        self._people: dict[str, str] = {}
        self._spelling: dict[str, str] = {}

    @cached_property
    def players(self) -> list[Record]:
        """Most wins first, and then whoever needed fewest matches for them."""
        played: Counter[str] = Counter()
        won: Counter[str] = Counter()
        for result in self._results:
            played.update(self._keys(result, result.played))
            won.update(self._keys(result, result.winners))
        order = sorted(played, key=lambda key: (-won[key], played[key] if won[key] else -played[key], key))
        return [{"name": self._spelling[key], "played": played[key], "won": won[key]} for key in order]

    @cached_property
    def best(self) -> dict[tuple[str, str], tuple[Feat, Result]]:
        """A record stands until it is beaten."""
        best: dict[tuple[str, str], tuple[Feat, Result]] = {}
        for result in self._results:
            for feat in result.feats:
                if (key := (result.game, feat.id)) not in best or feat.value > best[key][0].value:
                    best[key] = (feat, result)
        return best

    @property
    def records(self) -> list[Record]:
        _spelt = self.players  # Each name as it was last written.
        return [
            {
                "id": feat.id,
                "game": result.game,
                "label": _(feat.label),
                "value": feat.value,
                "shown": shown(feat),
                "names": [self._spelling[key] for key in self._keys(result, feat.seats)],
            }
            for feat, result in self.best.values()
        ]

    def _keys(self, result: Result, seats: Iterable[int]) -> list[str]:
        return list(dict.fromkeys(filter(None, (self._key(result.names[seat]) for seat in seats))))

    def _key(self, name: str) -> str:
        if name not in self._people:
            self._people[name] = "" if is_unnamed(name) else self._merged.get(name_key(name), name)
        key = name_key(self._people[name])
        self._spelling[key] = self._people[name]
        return key


def shown(feat: Feat) -> str:
    return cash(feat.value) if feat.is_money else figure(feat.value)


class League:
    def __init__(self, merged: object, people: People) -> None:
        self.merged = (
            {k: v for k, v in merged.items() if isinstance(v, str)} if isinstance(merged, dict) else {}
        )
        self.has_changed = False  # `merged` has
        self._people = people
        self._played: dict[str, Result | None] = {}  # None for an ending that has been undone
        self._results: dict[str, Result] = {}  # with each name as it is spelt now
        self._summary: tuple[object, Record | None] = (None, None)
        self.recount()

    def take_stored(self, results: Mapping[str, Result]) -> None:
        """They are read after the start, so what has happened since is newer."""
        self._played = {**results, **self._played}
        self.recount()

    def note(self, match: Match, now_ms: float) -> list[Feat]:
        """Count the match if it is over, and otherwise not. Returns the records that it has just broken."""
        was, before = self._played.get(match.key), self.standings.best
        actions = [entry.command[0] for entry in match.entries[: match.done]] if match.is_over else []
        result = self._played[match.key] = result_of(match, actions, now_ms) if match.is_over else None
        self.recount()
        if was or not result:
            return []
        return [
            f for f in result.feats if (best := before.get((result.game, f.id))) and f.value > best[0].value
        ]

    def merge(self, name: str, into: str) -> None:
        """Merging a name into itself makes it a person of its own again."""
        known = {name_key(player["name"]): player["name"] for player in self.standings.players}
        key, other = (name_key(tidy(text[: 4 * NAME_LIMIT])) for text in (name, into))
        if key == other and key in self.merged:
            del self.merged[key]
        elif unknown := [text for text, its in ((name, key), (into, other)) if its not in known]:
            raise Refused(_("Nobody in the league is called {name}", name=tidy(unknown[0][:NAME_LIMIT])))
        elif key == other:
            raise Refused(_("Choose two different names"))
        else:
            self.merged = {k: known[other] if name_key(v) == key else v for k, v in self.merged.items()}
            self.merged[key] = known[other]
        self.has_changed = True
        self.recount()

    def offers(self) -> list[Offer]:
        names = [player["name"] for player in self.standings.players[:_OFFERED]]
        if len(names) < 2:
            return []
        asks = (pick(_("Which name?"), names, names[-1]), pick(_("Is the same person as?"), names))
        return [Offer(_("Merge two names in the league"), ("merge",), asks, "names")]

    def summary(self, now_ms: float, language: str) -> Record | None:
        """For home and the phones. None until there is something to show."""
        if self._summary[0] != (fresh := (language, now_ms // 600_000)):
            recent = (r for r in self._results.values() if r and r.at_ms > now_ms - TONIGHT_MS)
            tonight = [player for player in Standings(recent, self.merged).players if player["won"]]
            champions = [player["name"] for player in tonight if player["won"] == tonight[0]["won"]]
            players, records = self.standings.players, self.standings.records
            summary = {"players": players, "records": records, "champions": champions}
            self._summary = (fresh, summary if players or records else None)
        return self._summary[1]

    def recount(self) -> None:
        self._results = {
            key: result._replace(names=list(map(self._people.in_league, result.people, result.names)))
            for key, result in self._played.items()
            if result
        }
        self.standings = Standings(self._results.values(), self.merged)
        self._summary = (None, None)
