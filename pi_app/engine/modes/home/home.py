"""The screen between matches. All that it knows is in `table.memory`, so a pulled plug loses none of it."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import TYPE_CHECKING, Any

from pi_app.api.asks import Ask, Command, pick
from pi_app.api.game import Game
from pi_app.api.leds import PODIUM_COLOURS, LedPattern, dimmed, seat_colour
from pi_app.api.refusal import Refused
from pi_app.api.view import View
from pi_app.api.viewer import PUBLIC, Viewer
from pi_app.api.words import _
from pi_app.engine.controls import PODIUMS, SHORT_HOLD_MS, SHORT_MENU_HOLD_MS, Control, Offer
from pi_app.engine.match.calling import call
from pi_app.engine.modes import scheme
from pi_app.engine.modes.dialog import ask
from pi_app.engine.modes.home import forms, tiles, unfinished
from pi_app.engine.modes.home.joining import Joining, keep_guests_waiting, of_last_match
from pi_app.engine.modes.home.options import ChosenOptions
from pi_app.engine.modes.mode import QUIET_MS, Mode
from pi_app.engine.people.lobby import Lobby, Place
from pi_app.engine.people.person import rename_asks
from pi_app.engine.roles import place

if TYPE_CHECKING:
    from pi_app.engine.table import Table

LONG_HOLD_MS = 2500


class Home(Mode):
    yields_to_moves = is_on_phone = counts_every_tap = True
    heeds_buzzer = False

    def __init__(self, table: "Table") -> None:
        self._table = table
        table.stop_clock()
        lobby = self._lobby = table.memory.lobby = table.memory.lobby or Lobby(places=of_last_match(table))
        people = self._people = Joining(table, lobby)
        self._match_key = table.match.key  # of the match that it was opened over
        self._cursor: int | None = None  # the podium that the arrow keys are on
        self._options = ChosenOptions(table)
        self._deeds: dict[str, Callable[..., None]] = {
            "tap": people.tap,
            "join": people.join,
            "leave": people.leave,
            "rename": people.rename,
            "child": people.toggle_child,
            "next-name": people.take_next_name,
            "held-on": self._held_on,
            "person": self._person,
            "next": lambda: self._turn(1),
            "previous": lambda: self._turn(-1),
            "pick": self._pick,
            "back": self._back,
            "option": self._change_option,
            "begin": self._begin,
            "carry-on": self._carry_on,
            "close": self.close,
        }
        self._highlight()

    @property
    def quiet_ms(self) -> float:
        return QUIET_MS

    @property
    def screen(self) -> object:
        return self._lobby.step

    def controls(self) -> list[Control]:
        label = _("The menu, with unfinished matches") if self._other_matches() else _("The menu")
        menu = Control("timer", label, ("open-menu",), "hold", SHORT_MENU_HOLD_MS)
        if self._lobby.step != "players":
            return [*scheme.controls("home"), menu]
        found = [Control("timer", self._go_label(), ("home", "pick")), menu]
        if self._offers_network:
            found.append(Control("right", _("Let phones join"), ("lan", "on"), is_aside=True))
        for podium in range(len(PODIUMS)):
            role, number, here = place(podium), str(podium + 1), self._people.at(podium)
            tap = (
                _("Join")
                if not here
                else _("Add a second player")
                if self._people.has_room_at(podium)
                else _("Leave")
            )
            regular = self._people.next_at(podium)
            is_named = bool(here and self._table.people[here[-1].person].name)
            name = _("I am {name}", name=regular.name) if regular else _("No name") if is_named else ""
            found += [
                Control(role, tap, ("home", "tap", number)),
                Control(role, name, ("home", "next-name", number), "hold", SHORT_HOLD_MS, is_solo=is_named),
                Control(
                    role,
                    _("Spell a name"),
                    ("home", "held-on", number),
                    "hold",
                    LONG_HOLD_MS,
                    is_solo=is_named,
                    is_aside=True,
                ),
            ]
        return found

    def offers(self) -> list[Offer]:
        back = Offer(_("Back"), ("home", "back"), group="play")
        if self._lobby.step != "players":
            return [
                *(Offer(tile.title, ("home", "pick", tile.id), group="play") for tile in self._tiles()),
                back,
            ]
        found = [Offer(self._go_label(), ("home", "pick"), group="play")]
        found += [
            Offer(unfinished.label(self._table, match), ("home", "carry-on", match.key), group="play")
            for match in self._table.matches.unfinished()[: unfinished.MOST_ON_PHONE]
        ]
        if self._table.matches.unfinished()[unfinished.MOST_ON_PHONE :]:
            found.append(Offer(_("Unfinished matches"), ("home", "carry-on"), group="play"))
        for podium in filter(self._people.has_room_at, range(self._podiums)):
            name_ask = Ask(
                "text",
                _("Name"),
                regular.name
                if (regular := self._people.next_at(podium)) and not self._people.at(podium)
                else "",
            )
            label = _("Join at podium {number}", number=podium + 1)
            found.append(Offer(label, ("home", "join", str(podium + 1)), (name_ask,), "play"))
        for name in self._people.names:
            person = self._people.person(name)
            found += [
                Offer(
                    _("Rename {name}", name=name),
                    ("home", "rename", name),
                    self._rename_asks(name),
                    "play",
                ),
                Offer(
                    _("Not a child") if person.is_child else _("A child: easier questions"),
                    ("home", "child", name),
                    group="play",
                ),
                Offer(_("Leave"), ("home", "leave", name), group="play"),
            ]
        return [*found, Offer(_("Close"), ("home", "close"), group="play")]

    def lamps(self) -> list[int]:
        return [place.podium for place in self._lobby.places if place.podium is not None]

    def prompt(self, viewer: Viewer) -> str:
        if self._lobby.step != "players":
            return _("Which game?") if self._lobby.step == "game" else _("How do you want to play?")
        if viewer != PUBLIC:
            return _("Who is playing?")
        if self._lobby.places:
            return _("Everybody in? Press the timer")
        if title := self._waiting_title():
            return _(
                "Tap your podium to join a new game. The timer goes back to {game}",
                game=title,
            )
        if self._table.door.view()["join_code"] and not self._offers_network:
            return _("Who is playing? Scan the code, or tap your podium")
        return _("Who is playing? Tap your podium to join")

    def ring(self, now_ms: float) -> tuple[LedPattern, float]:
        if self._lobby.step == "players":
            colours = [
                dimmed(PODIUM_COLOURS[at], 1 if self._people.at(at) else 0.15) for at in range(self._podiums)
            ]
        elif self._lobby.step == "game":
            colours = [self._game.colour]
        else:
            colours = [dimmed(tile.colour, 1 if tile.id == self._choice else 0.25) for tile in self._tiles()]
        return LedPattern(colours=tuple(colours)), inf

    def view(self) -> View:
        people = self._people
        seats = [
            {
                "name": name,
                "podium": None if p.podium is None else p.podium + 1,
                "colour": seat_colour(at if p.podium is None else p.podium),
                "child": self._table.people[p.person].is_child,
            }
            for at, (name, p) in enumerate(zip(people.names, people.places, strict=True))
        ]
        return {
            "lesson": None,
            "picture": None,
            "home": {
                "step": self._lobby.step,
                "choice": self._choice,
                "players": people.names,
                "seats": seats,
                "podiums": [PODIUM_COLOURS[podium] for podium in range(self._podiums)],
                "cursor": None if self._cursor is None else self._cursor + 1,
                "tiles": [tile._asdict() for tile in self._tiles()],
                "game": self._lobby.game if self._lobby.step == "way" else None,
                "unfinished": self._waiting_title(),
            },
        }

    def key(self, key: str) -> Command:
        if self._lobby.step != "players":
            return ("home", scheme.MOVES_BY_KEY[key]) if key in scheme.MOVES_BY_KEY else ()
        if key in ("left", "right"):
            places = [None, *range(self._podiums)]
            at = places.index(self._cursor) if self._cursor in places else 0
            self._cursor = places[(at + (1 if key == "right" else -1)) % len(places)]
            self._table.outbox.play("step")
        elif key == "back":
            return ("home", "close")
        elif self._cursor is not None and key in ("pick", "next", "previous"):
            return (
                "home",
                {"pick": "tap", "next": "next-name", "previous": "person"}[key],
                str(self._cursor + 1),
            )
        return ("home", "pick") if key == "pick" else ()

    def take_guests(self, people: list[str]) -> None:
        self._lobby.places += [Place(person, None) for person in people if person not in self._lobby.ids]
        self._highlight()

    def close(self) -> None:
        if not self.is_over:
            keep_guests_waiting(self._table, self._lobby, self._match_key)
        self.is_over, self._table.memory.lobby = True, None
        self._table.saving.note_people()

    @property
    def _offers_network(self) -> bool:
        return self._table.device.can_open_network and not self._table.preferences.lan

    @property
    def _podiums(self) -> int:
        return max([self._table.seating.podiums or 4, *(podium + 1 for podium in self.lamps())])

    @property
    def _game(self) -> Game[Any]:
        return self._table.factory.games[self._lobby.game]

    @property
    def _choice(self) -> str | None:
        return {"game": self._lobby.game, "way": self._lobby.way}.get(self._lobby.step)

    def _tiles(self) -> list[tiles.Tile]:
        players = len(self._lobby.places)
        if self._lobby.step == "way":
            return unfinished.tiles(self._table, self._game) + tiles.way_tiles(
                self._table, self._game, players
            )
        return tiles.games(self._table, players if self._lobby.step == "game" else None)

    def _go_label(self) -> str:
        if self._lobby.step != "players":
            return _("Pick")
        if self._lobby.places:
            return _("Choose a game")
        return _("Back to the match") if self._waiting_title() else _("Just use the timer")

    def _waiting_title(self) -> str | None:
        """The game that the timer goes back to while nobody has joined."""
        if played := self._table.matches.last_played():
            return self._table.factory.games[played.game].title
        return self._table.match.game.title if self._table.match.is_under_way else None

    def _other_matches(self) -> bool:
        """Whether there is an unfinished match that a tap of the timer does not reach."""
        evening = self._table.matches
        return len(evening.unfinished()) > bool(evening.last_played() and not self._lobby.places)

    def _rename_asks(self, name: str) -> tuple[Ask, ...]:
        person = self._people.person(name)
        return rename_asks(person.name, person, person.id in self._table.phones.owners)

    def do(self, deed: str = "", *words: str) -> None:
        if deed:
            deed = pick("", self._deeds).check(deed, "home")
            call(self._deeds[deed], (f"home {deed}", *words))
        if not self.is_over:
            self._highlight()

    def _highlight(self) -> None:
        """Highlight a tile that is there: the one picked last time, or else the first."""
        lobby, memory = self._lobby, self._table.memory
        ids = [tile.id for tile in tiles.games(self._table, len(lobby.places))]
        if not ids:
            lobby.step = "players"
        elif lobby.step != "players":
            if lobby.game not in ids:  # A guest has come, and the game has no room for them.
                lobby.step = "game"
            lobby.game = next(game for game in (lobby.game, memory.game, *ids) if game in ids)
        if lobby.step == "way":
            ids = [tile.id for tile in self._tiles()]
            theirs = [m for m in unfinished.of(self._table, self._game) if m.names == self._people.names]
            wanted = (lobby.way, theirs and unfinished.CARRY_ON, memory.way)
            lobby.way = next(
                str(way) for way in (*wanted, *(i for i in ids if i != unfinished.CARRY_ON)) if way in ids
            )
        self._table.saving.note_people()
        self._table.league.recount()

    def _held_on(self, podium: str) -> None:
        self._people.keep_name(podium)
        self._person(podium)

    def _person(self, podium: str) -> None:
        name = self._people.last_at(podium)
        who = self._rename_asks(name)[1:]
        ask(self._table, forms.person(name, self._people.person(name).is_child, who[0] if who else None))

    def _turn(self, step: int) -> None:
        if self._choice:
            ids = [tile.id for tile in self._tiles()]
            self._stand_on(ids[(ids.index(self._choice) + step) % len(ids)])
            self._table.outbox.play(self._lobby.game if self._lobby.step == "game" else "step")

    def _stand_on(self, tile: str) -> None:
        setattr(self._lobby, self._lobby.step, tile)

    def _pick(self, tile: str = "") -> None:
        lobby, table = self._lobby, self._table
        if lobby.step == "players" and not lobby.places:
            self._leave_as_the_toy()
            return
        if not tiles.games(table, len(lobby.places)):
            raise Refused(_("No game is for {count} players", count=len(lobby.places)))
        if tile and self._choice:
            self._stand_on(pick("", (tile.id for tile in self._tiles())).check(tile, "home pick"))
        if lobby.step != "way":
            lobby.step, lobby.way = "game" if lobby.step == "players" else "way", ""
            table.outbox.play("pick")
        elif lobby.way == unfinished.CARRY_ON:
            first, *others = unfinished.of(table, self._game)
            if others:
                ask(self._table, unfinished.choice(table, [first, *others]))
            else:
                self._carry_on(first.key)
        elif lobby.way == tiles.OPTIONS:
            ask(table, partial(self._options.page, self._game))
        else:
            way = next(way for way in tiles.ways(table, self._game, len(lobby.places)) if way.id == lobby.way)
            self._begin(*(f"{key}={value}" for key, value in way.options.items()))

    def _change_option(self, key: str, value: str) -> None:
        if self._lobby.step != "way":
            raise Refused(_("Pick a game first"))
        self._options.change(self._game, key, value)

    def _back(self) -> None:
        self._lobby.step = "game" if self._lobby.step == "way" else "players"
        self._table.outbox.play("back")

    def _begin(self, *options: str) -> None:
        lobby, memory = self._lobby, self._table.memory
        if lobby.step != "way":
            raise Refused(_("Pick a game first"))
        words = [f"player={name}" for name in self._people.names]
        chosen = lobby.options(self._table.people) | {"buttons": "own", "way": lobby.way}
        words += [f"{key}={value}" for key, value in chosen.items()]
        self._table.run(("setup", lobby.game, *words, *options))
        memory.game, memory.way = lobby.game, lobby.way
        self._table.outbox.play(lobby.game)
        self.close()

    def _carry_on(self, key: str = "") -> None:
        if not (matches := self._table.matches.unfinished()):
            raise Refused(_("There is no unfinished match"))
        if key:
            self._table.run(("carry-on", key))
            self.close()
        else:
            ask(self._table, unfinished.choice(self._table, matches))

    def _leave_as_the_toy(self) -> None:
        if (played := self._table.matches.last_played()) and played.key != self._table.match.key:
            self._carry_on(played.key)
            return
        self.close()
        if not self._table.match.is_under_way:
            if self._table.match.is_over:
                self._table.run(("new-match",))
            self._table.run(("timer",))
