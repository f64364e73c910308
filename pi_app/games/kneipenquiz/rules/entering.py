"""Entering a round's cardboard tiles. On podiums each takes two picks if the box is known, else three."""

from collections.abc import Sequence
from functools import partial

from pi_app.api.asks import Ask, Choice, number
from pi_app.api.dialog import Dialog, Option
from pi_app.api.words import _
from pi_app.games.kneipenquiz.rules import story
from pi_app.games.kneipenquiz.rules.state import QUESTIONS
from pi_app.games.kneipenquiz.rules.tiles import HIGHEST, OPPONENTS, OWL, Tile

# The likeliest come first.
_GREEN = (1, 2, 3, 4, 0, *range(5, HIGHEST + 1))
_RED = (2, 3, 4, 5, 6, 1, 0, *range(7, HIGHEST + 1))


def tiles(box: Sequence[Tile], entered: tuple[Tile, ...] = ()) -> Dialog:
    text, number = "  ".join(map(str, entered)), len(entered) + 1

    def whole(label: object, tile: Tile) -> Option:
        if number < QUESTIONS:
            return Option(str(label), then=partial(tiles, box, (*entered, tile)))
        return Option(str(label), ("tiles", *map(str, (*entered, tile))))

    def known(figure: str) -> Dialog:
        own = [tile for tile in box if tile.figure == figure]
        if not own:
            return first(figure)
        branches = [whole(str(tile).partition(":")[2], tile) for tile in own]
        other = Option(_("Another"), then=partial(first, figure))
        return Dialog(
            _("Tile {number}: which numbers?", number=number), [*branches, other], f"{text}  {figure}:"
        )

    def first(figure: str) -> Dialog:
        so_far = f"{text}  {figure}:"
        if figure == OWL:
            return Dialog(
                _("Tile {number}: the yellow number?", number=number),
                [whole(n, Tile(OWL, n)) for n in _GREEN],
                so_far,
            )
        branches = [Option(str(green), then=partial(second, figure, green)) for green in _GREEN]
        return Dialog(_("Tile {number}: the green number?", number=number), branches, so_far)

    def second(figure: str, green: int) -> Dialog:
        branches = [whole(red, Tile(figure, green, red)) for red in _RED]
        return Dialog(
            _("Tile {number}: the red number?", number=number), branches, f"{text}  {figure}:{green}/"
        )

    figures = {name: f"{name}: {story.name(name)}" for name in OPPONENTS} | {OWL: _("The owl")}
    branches = [Option(label, then=partial(known, figure)) for figure, label in figures.items()]
    return Dialog(_("Tile {number}: whose is it?", number=number), branches, text)


def tile_form(at: int, tile: Tile | None) -> Ask:
    """For a phone. It opens on the tile that is there now."""
    opponent = tile if tile and tile.figure != OWL else Tile("A", 1, 3)
    green = Ask("number", _("Green number"), str(opponent.if_right), highest=HIGHEST, suffix="/")
    red = number(_("Red number"), 0, HIGHEST, opponent.if_wrong)
    yellow = number(_("Yellow number"), 0, HIGHEST, tile.if_right if tile and tile.figure == OWL else 1)
    choices = (
        *(Choice(f"{name}:", f"{name}: {story.name(name)}", (green, red)) for name in OPPONENTS),
        Choice(f"{OWL}:", _("The owl"), (yellow,)),
    )
    return Ask("choice", _("Tile {number}", number=at + 1), f"{(tile or opponent).figure}:", choices)
