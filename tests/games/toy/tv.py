from pi_app.render.tv.screens.standby import LOOK
from pi_app.render.tv.toolkit.geometry import BODY


def draw(stage, view):
    players = view["board"]["players"]
    for player, box in zip(players, BODY.rows(len(players)), strict=True):
        stage.text(f"{player['name']} has {player['score']}", box, 72)


SHOW = Show(LOOK, draw, lambda view: "Three wins it")
