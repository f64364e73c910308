from pi_app.render.text.rows import named


def lines(view):
    return [name + "*" * player["score"] for player, name in named(view["board"]["players"])]
