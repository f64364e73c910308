"""Between rounds: a podium for each player, under the honours and the money."""

from math import ceil

from pi_app.api.view import Record, View
from pi_app.api.words import _
from pi_app.games.weakest_link.tv import cards
from pi_app.games.weakest_link.tv.look import EMBER, LOOK, TOKEN, banked_label, money, tokens
from pi_app.render.tv.toolkit import icons
from pi_app.render.tv.toolkit.geometry import BODY, Box
from pi_app.render.tv.toolkit.motion import overshoot, steady
from pi_app.render.tv.toolkit.palette import BLACK, GILT, GOLD, INK, RED, SILVER, WHITE, Colour, faded
from pi_app.render.tv.toolkit.stage import Stage

_HEAD, _FINALISTS, _BASE, _GAP = 112, 92, 132, 22
_WRITING_MS = 20_000
_BEAM = (
    '<linearGradient id="beam" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="100">'
    '<stop offset="0" stop-color="#ffe8d0" stop-opacity=".5"/><stop offset="1" stop-color="#ff5030" '
    'stop-opacity=".35"/></linearGradient><path d="M42 0H58L100 100H0Z" fill="url(#beam)"/>'
)


def draw(stage: Stage, view: View) -> None:
    board = view["board"]
    leaver = board["rules"] == "show" and board["verdict"] and board["verdict"]["token"]
    players = [player for player in board["players"] if not player["out"] or player["name"] == leaver]
    floor = BODY.trimmed(top=_HEAD + _GAP)
    banner = floor.band(-6, _FINALISTS)
    if board["finalists"]:
        _finalists(stage, banner, board)
        floor = floor.trimmed(top=_FINALISTS + 12)
    elif leaver:
        floor = floor.trimmed(top=_FINALISTS + 24)
    tallest = max(player[chip] or 0 for player in players for chip in ("right", "wrong", "banks"))
    has_chips = tallest or (board["is_marked"] and view["phase"] in ("vote", "token"))
    boxes = floor.columns(len(players), 24 if len(players) < 7 else 14, 420)
    call = _("Show us your vote!") if view["phase"] in ("vote", "token") else ""
    turns = cards.turning(stage, players, boxes[0].w)
    # The light falls once the last card has turned, and the others dim one by one.
    has_token = (
        view["phase"] == "round" and board["verdict"]["token"] and all(turn in (0, 1) for turn in turns)
    )
    lit = stage.motion.follow("spotlight", len(players) * bool(has_token), 40 * len(players), 0, steady)
    for player, box, turn in zip(players, boxes, turns, strict=True):
        light, is_lit = _light(board, player["name"]), has_token and lit > players.index(player)
        card = box.trimmed(bottom=_BASE + 10)
        # In `round` the reader is already the next one.
        is_reader = view["phase"] in ("vote", "token") and player["name"] == board["reader"]
        if light == EMBER and is_lit:
            _spotlight(stage, box)
        # A vote is counted out by the seat's number, which need not be its podium's.
        number = str(player["seat"]) if board["counts_votes"] else stage.number(player["seat"])
        stage.part(
            cards.draw,
            card,
            player,
            turn,
            tallest if has_chips and not is_reader else None,
            light,
            call,
            number,
        )
        if stage.handset and (vote := _vote_for(view, player["name"])):
            cards.ballot(stage, card, vote)
        stage.places[player["name"]] = box
        is_counted = board["counts_votes"] and view["phase"] == "token" and player["name"] in board["tied"]
        stage.part(_base, box.band(box.h - _BASE, _BASE), player, light, number if is_counted else "")
        # A vote counts on the TV once its card has turned.
        against = sum(
            other["vote"] == player["name"] and its > 0.5 for other, its in zip(players, turns, strict=True)
        )
        _tally(stage, card, player["seat"], against)
        if is_lit and light != EMBER:
            stage.panel(box, faded(BLACK, 0.3), 20)
    if leaver and not board["finalists"]:  # last, so that the light does not wash it out
        stage.part(_send_off, banner, leaver)
    stage.part(_head, BODY.band(0, _HEAD), view)


def _send_off(stage: Stage, box: Box, name: str) -> None:
    stage.panel(box, ((226, 72, 48), (150, 20, 28)), 46, EMBER, 3)
    stage.text(
        _("That is all for {name}. A round of applause, please!", name=name), box.inset(36, 6), 52, lines=2
    )


def _tally(stage: Stage, card: Box, seat: int, votes: int) -> None:
    share = stage.motion.changed(("against", seat), votes, 260, curve=overshoot)
    if votes:
        disc = Box(card.right - 62, card.y - 14, 68, 68)
        with stage.layer(y=-24 * (1 - share)):
            stage.panel(disc, ((255, 96, 80), (196, 24, 32)), disc.w, WHITE, 4)
            stage.text(str(votes), disc, 44)


def _spotlight(stage: Stage, box: Box) -> None:
    stage.art(Box(box.x - 20, 0, box.w + 40, box.y + 20), _BEAM)
    stage.halo(box, faded(RED, 0.95), 36)


def _countdown(stage: Stage, view: View) -> int:
    """The seconds left to write a vote. It only urges: nothing waits for it, and nothing ends with it."""
    if (
        view["phase"] != "vote"
        or view["board"]["counts_votes"]
        or view["buzzed_ms"] is None
        or any(p["revealed"] for p in view["board"]["players"])
    ):
        return 0
    left_ms = max(0, _WRITING_MS - view["buzzed_ms"] - stage.age_ms)
    if left_ms:
        stage.motion.wake_in((left_ms % 1000 or 1000) + 0.5)
    return ceil(left_ms / 1000)


def _vote_for(view: View, name: str) -> Record | None:
    return next((c for c in view["controls"] if c["action"] == "vote" and c["label"] == name), None)


def _light(board: Record, name: str) -> Colour | None:
    if name in board["finalists"]:
        return GOLD
    if name in board["tied"]:
        return WHITE
    return (
        EMBER if not board["finalists"] and board["verdict"] and name == board["verdict"]["token"] else None
    )


def _base(stage: Stage, box: Box, player: Record, light: Colour | None, number: str) -> None:
    stage.panel(box, edge=light, edge_width=3 if light else 2)
    inner = box.inset(10, 6)
    if number:
        key = Box.around(inner.x + 34, inner.cy, 60)
        stage.panel(key, SILVER, 14)
        stage.text(number, key, 44, INK)
        inner = inner.trimmed(left=70)
    share = stage.motion.changed(("tokens", player["seat"]), player["tokens"], 420)
    if player["tokens"]:
        with stage.layer(y=-60 * (1 - share), alpha=share):
            tokens(stage, inner.band(inner.h - 44, 40), player["tokens"])
        inner = inner.trimmed(bottom=46)
    stage.text(player["name"], inner, 44, lines=3)


def _head(stage: Stage, box: Box, view: View) -> None:
    board, verdict = view["board"], view["board"]["verdict"] or {}
    if board["has_money"]:
        banked, pot = Box(box.right - 340, box.y, 340, box.h).rows(2, 8)
        amount = (verdict if "banked" in verdict else board)["banked"]
        money(
            stage,
            banked,
            "banked",
            banked_label(board) if view["phase"] == "order" else _("Banked"),
            amount,
            is_gold=True,
        )
        money(stage, pot, "pot", _("Pot"), board["pot"])
        box = box.trimmed(right=356)
    honours = [
        (key, label, icon)
        for key, label, icon in (
            ("strongest", _("Strongest link"), icons.GOLD_STAR),
            ("banker", _("Best banker"), icons.BANK),
            ("weakest", _("Really weakest"), icons.WRONG),
            ("token", _("Voted off") if board["rules"] == "show" else _("Takes the token"), TOKEN),
        )
        if verdict.get(key)
    ]
    shares = [stage.motion.changed(("honour", at), len(honours) > at, 300, 350 + 120 * at) for at in range(4)]
    if seconds := _countdown(stage, view):
        disc = Box(BODY.x, box.y, box.h, box.h)
        stage.panel(disc, LOOK.lit if seconds > 3 else ((255, 96, 80), (196, 24, 32)), disc.w, WHITE, 4)
        stage.text(str(seconds), disc, 60)
        stage.text(
            _("to write your vote"),
            Box(disc.right + 14, box.y, 210, box.h),
            32,
            LOOK.soft,
            "left",
            "regular",
            2,
        )
    if not honours:
        stage.text(_headline(view), BODY.band(0, _HEAD).inset(356, 0), 72, SILVER)
    for (key, label, icon), plate, share in zip(
        honours, box.columns(len(honours), 16, 560), shares, strict=False
    ):
        with stage.layer(y=-20 * (1 - share), alpha=share):
            stage.panel(plate, edge=faded(EMBER if key == "token" else LOOK.accent, 0.9))
            stage.text(label, plate.band(8, 38).inset(18, 0), 28, LOOK.soft, "left", "regular")
            stage.art(Box(plate.x + 16, plate.y + 50, 48, 48), icon)
            stage.text(verdict[key], plate.trimmed(74, 46, 10, 10), 44, align="left")


def _headline(view: View) -> str:
    if view["phase"] in ("vote", "token"):
        return _("Who is the weakest link?")
    return _("Who goes through?") if view["phase"] == "finalists" else _("The round is over")


def _finalists(stage: Stage, box: Box, board: Record) -> None:
    reasons = {player["name"]: player["why"] for player in board["players"]}
    for name, plate in zip(board["finalists"], box.columns(len(board["finalists"]), 16, 856), strict=True):
        stage.panel(plate, GILT, 46)
        words = plate.inset(36, 6)
        stage.text(_("{name} is in the final", name=name), words.band(0, 46), 38, INK)
        stage.text(reasons[name], words.band(44, 34), 28, INK, face="regular")
