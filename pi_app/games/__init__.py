"""The games, in menu order. Each is a folder that meets `pi_app.engine.game.Game`."""

from typing import Any

from pi_app.api.game import Game
from pi_app.games.brand_quest import BRAND_QUEST
from pi_app.games.buzzer import BUZZER
from pi_app.games.kneipenquiz import KNEIPENQUIZ
from pi_app.games.weakest_link import WEAKEST_LINK

GAMES: dict[str, Game[Any]] = {game.id: game for game in (WEAKEST_LINK, KNEIPENQUIZ, BRAND_QUEST, BUZZER)}
