"""Collects what has changed at the table since it was last saved."""

from typing import TYPE_CHECKING

from pi_app.engine.match.codec import encode
from pi_app.engine.match.saved import Changes

if TYPE_CHECKING:
    from pi_app.engine.table import Table


class Saving:
    def __init__(self, table: "Table", has_people: bool) -> None:
        """Until `has_people`, they are saved with the first change of anything."""
        self._table, self._has_people = table, has_people
        self._people_have_changed = False
        self._step, self._preferences = table.progress.step, table.preferences

    def note_people(self) -> None:
        """A person, or what home remembers, has changed."""
        self._people_have_changed = True

    def take(self, whole: bool) -> Changes:
        table, changes = self._table, Changes()
        has_news = table.matches.has_changes or table.phones.has_changed
        if whole or self._people_have_changed or (has_news and not self._has_people):
            self._people_have_changed, self._has_people = False, True
            changes.settings |= {"people": encode(table.people.all), "home": encode(table.memory)}
            table.matches.touch()  # The match names its people, so the two are saved together.
        table.matches.save(changes, table.now_ms, whole)
        if whole or table.league.has_changed:
            changes.settings["merged"], table.league.has_changed = encode(table.league.merged), False
        if whole or self._step != table.progress.step:
            changes.settings["step"] = str(table.progress.step)
        if whole or self._preferences is not table.preferences:
            changes.settings["preferences"] = encode(table.preferences.saved(table.config.preferences))
        if whole or table.phones.has_changed:
            changes.settings["phones"], table.phones.has_changed = encode(table.phones.paired), False
        self._step, self._preferences = table.progress.step, table.preferences
        return changes
