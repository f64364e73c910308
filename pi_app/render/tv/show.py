"""What a game gives the TV."""

from collections.abc import Callable
from dataclasses import dataclass

from pi_app.api.view import View
from pi_app.render.tv.toolkit.palette import Look
from pi_app.render.tv.toolkit.stage import Stage


@dataclass(frozen=True)
class Show:
    look: Look
    draw: Callable[[Stage, View], None]  # fills `geometry.BODY`
    caption: Callable[[View], str]  # top right, such as "Round 2 of 10"
    goal: Callable[[View], str] = lambda view: ""  # how to win, in a line above the lesson
    poster: str = ""  # its tile at home, from the `poster.svg` that the pages show too
