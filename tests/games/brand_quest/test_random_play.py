"""Whatever the host picks from the offers, the books balance and the game can go on."""

import random
from dataclasses import replace

import pytest

from pi_app.api.viewer import HOST
from pi_app.engine.bindings import Bindings
from pi_app.engine.match.codec import encode
from pi_app.engine.offers import game_offers
from pi_app.games.brand_quest import GAME as BRAND_QUEST
from pi_app.games.brand_quest.rules.state import START_CASH

STEPS = 250


def any_command(scene, luck):
    left_out = ("bankrupt", "ban", "mend")  # The last two change the packs, and are no entries.
    offers = [
        offer
        for offer in game_offers(BRAND_QUEST, replace(scene, viewer=HOST))
        if offer.command[0] not in left_out
    ]
    likely = [offer for offer in offers if offer.group == "play"]
    offer = luck.choice(likely if luck.random() < 0.7 else offers)
    words = []
    for ask in offer.asks:
        if ask.kind == "number":
            words.append(str(min(ask.highest, max(ask.lowest, luck.choice([0, 1, 2, 25, 50, 100, 300])))))
        else:
            words.append(luck.choice(ask.choices).value if ask.choices else ask.default)
    return (*offer.command, *words)


def check_books(match, founders):
    for seat, agency in enumerate(match.state.seats):
        received = sum(record["amount"] for record in match.records if record.get("payee", "") == seat)
        paid = sum(record["amount"] for record in match.records if record.get("payer", "") == seat)
        assert 0 <= agency.cash == START_CASH * (seat < founders) + received - paid


@pytest.mark.parametrize("board", ["cardboard", "house"])
@pytest.mark.parametrize("seed", range(3))
def test_every_offer_works_all_cash_is_logged_and_undo_restores_everything(sitting, board, seed):
    luck, names = random.Random(seed), ["Ann", "B.ob", "Cat 3", "Dev"][: 2 + seed % 3]
    sitting.play(
        f"game brand-quest 'players={','.join(names)}' bank=device goal={1 + seed % 2} board={board}"
    )
    table, history = sitting.table, []
    match = table.match
    while len(history) < STEPS and not match.is_over:
        scene = match.scene()
        assert Bindings(BRAND_QUEST, scene, is_own=False).controls(range(4)), "no button leads on"
        assert match.state.next in match.state.active
        history.append((encode(match.state), len(match.records)))
        table.do(any_command(scene, luck))
        check_books(match, len(names))
    assert max(len(state) for state, _ in history) < len(history[0][0]) + 2500
    for before in reversed(history):
        table.do(("undo",))
        assert (encode(match.state), len(match.records)) == before
