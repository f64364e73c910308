from pi_app.api.leds import GREEN
from pi_app.render.tv.theme import Theme, look_from


def scores(stage, box, view):
    players = view["board"]["players"]
    for player, row in zip(players, box.rows(len(players)), strict=True):
        stage.text(f"{player['name']} has {player['score']}", row, 72)


THEME = Theme(look_from(GREEN), art={"scores": scores})
