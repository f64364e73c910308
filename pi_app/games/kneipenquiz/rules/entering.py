"""A round's cardboard tiles, entered with the podiums: two presses each if the box is known, else three."""

from collections.abc import Sequence
from functools import partial

from pi_app.api.dialog import Dialog, Option
from pi_app.api.words import _
from pi_app.games.kneipenquiz.rules import story
from pi_app.games.kneipenquiz.rules.state import QUESTIONS
from pi_app.games.kneipenquiz.rules.tiles import HIGHEST, OPPONENTS, OWL, Tile

# The likeliest come first, as taps.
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
