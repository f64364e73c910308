"""Finds out whether a saved state can be played on. The codec has checked its types; this checks the rest."""

from dataclasses import replace
from typing import Any

from pi_app.api.checks import need
from pi_app.api.clock import Clock
from pi_app.api.game import Game
from pi_app.api.scene import Scene
from pi_app.api.seats import playing
from pi_app.api.viewer import HOST, PUBLIC, Viewer


def check_state(game: Game[Any], state: Any, clock: Clock | None) -> None:
    """Raises ValueError for a state that the rules could not have made."""
    need(len(state.seats) in game.seats and playing(state.seats), "the seats")
    need((clock is None) == (game.timing is None), "the clock")
    if clock and game.timing:
        need(0 <= clock.left_ms <= clock.total_ms and not clock.is_running, "the clock")
        need(clock.total_ms > 0 and game.timing.seconds(state) > 0, "the clock")
    game.check(state)


def try_views(game: Game[Any], scene: Scene[Any]) -> None:
    """Ask the game all that a screen or an export will. A wrong state may raise anything."""
    for viewer in (PUBLIC, HOST, Viewer(seat=0)):
        game.screen(replace(scene, viewer=viewer))
    for action in game.actions:
        if action.when(scene) and action.is_shown(scene):
            action.seats(scene)
    game.ring_of(scene)
    game.report(scene)
    game.facing(scene.state)
    if scene.state.phase == "over":
        game.outcome_of(scene.state)
