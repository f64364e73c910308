"""A way to look at the terminal in a test."""

from pi_app.api.leds import LedPattern
from pi_app.render.link.link import Link, Showing
from pi_app.render.text import cells, page


def shown(view, columns=78, rows=24):
    link = Link([])
    link.showing = Showing(view, 0, LedPattern(), [], 4, True)
    lines = page.full(link, 0, columns, rows, prefix="")
    return [cells.encoded([(text, "") for text, _style in line], columns) for line in lines]
