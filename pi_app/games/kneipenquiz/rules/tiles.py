"""Point tiles, and reading a set of them as an owner types it."""

import re
from dataclasses import dataclass

from pi_app.api.asks import quoted
from pi_app.api.refusal import Refused
from pi_app.api.typed_files import grouped, numbered_lines, on_line, words_of
from pi_app.api.words import _

OWL = "owl"
OPPONENTS = ("A", "B", "C", "D")
LEVELS = ("easy", "medium", "hard")
SET_SIZE = 30
HIGHEST = 20

_FIGURES = {OWL: OWL, "eule": OWL} | {name.lower(): name for name in OPPONENTS}
_LEVEL_WORDS = dict(zip((*LEVELS, "leicht", "mittel", "schwer"), LEVELS * 2, strict=True))
_RED_FIRST = re.compile(r"\b(red|rot)\b.*\b(green|grün)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Tile:
    figure: str
    if_right: int  # the green number, or the owl's yellow one
    if_wrong: int = 0  # the red number

    def __str__(self) -> str:
        return (
            f"{OWL}:{self.if_right}"
            if self.figure == OWL
            else f"{self.figure}:{self.if_right}/{self.if_wrong}"
        )


def read_tiles(text: str) -> list[Tile]:
    """Each figure's name with the numbers after it, whatever stands between them."""
    return [_tile(*group) for group in grouped(words_of(text))]


def _tile(name: str, *numbers: str) -> Tile:
    figure = _FIGURES.get(name.casefold())
    if figure is None or len(numbers) != (1 if figure == OWL else 2):
        text = quoted(" ".join([name.capitalize(), *numbers]))
        raise Refused(_("{text} is not a tile. Write A:1/3 (A to D, green, red) or owl:2", text=text))
    if any(len(number) > 3 or int(number) > HIGHEST for number in numbers):
        raise Refused(_("The numbers on a tile are whole, from 0 to {highest}", highest=HIGHEST))
    return Tile(figure, *map(int, numbers))


def read_sets(text: str) -> dict[str, list[Tile]]:
    """The 30 tiles of each level. A file with no level headings serves all three."""
    sets: dict[str, list[Tile]] = {}
    last_lines: dict[str, int] = {}
    level = ""
    for number, raw in numbered_lines(text):
        line = raw.partition("#")[0]
        with on_line(number):
            words = words_of(line)
            if len(words) == 1 and words[0] in _LEVEL_WORDS:
                level = _LEVEL_WORDS[words[0]]
                if level in sets or "" in sets:
                    raise Refused(_("Each level has one heading, above its tiles"))
                sets[level], last_lines[level] = [], number
            elif not any(word.isdigit() or word in _FIGURES for word in words):
                # A title or a sheet's header. Were it a misspelt tile, the count would show it.
                if _RED_FIRST.search(line):
                    raise Refused(_("Put the green number before the red one"))
            else:
                sets.setdefault(level, []).extend(read_tiles(line))
                last_lines[level] = number
    if not sets:
        raise Refused(_("The file has no tiles"))
    for level, tiles in sets.items():
        if len(tiles) != SET_SIZE:
            message = _(
                "The set ends here with {count} tiles, and needs {size}", count=len(tiles), size=SET_SIZE
            )
            with on_line(last_lines[level]):
                raise Refused(message)
    return dict.fromkeys(LEVELS, sets[""]) if "" in sets else sets


def describe(text: str) -> str:
    return "\n".join(f"{level}: {' '.join(map(str, tiles))}" for level, tiles in read_sets(text).items())
