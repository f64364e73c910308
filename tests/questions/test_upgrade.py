"""The fixtures were written by the first release's dealer and store."""

import json
import shutil
from pathlib import Path

from pi_app.questions.card import Card
from pi_app.questions.dealer import PackDealer
from pi_app.questions.pack import open_pack
from pi_app.questions.store import import_cards

FIXTURES = Path(__file__).parent / "fixtures"


def deal_out(dealer, pack, kind):
    after, dealt = "", []
    for _ in range(dealer.left(pack, kind)):
        dealt.append(dealer.deal(pack, kind, after, 99))
        after = dealt[-1].place
    return dealt


def test_what_was_asked_or_skipped_stays_so_and_everything_else_comes_once(tmp_path):
    old = json.loads((FIXTURES / "ledger-1.json").read_text())
    dealer = PackDealer(tmp_path, old["ledger"], lambda _: None)
    dealt = [q.id for kind in ("main", "final", "prompt") for q in deal_out(dealer, "starter", kind)]
    everything = [f"{placed.id:x}" for placed in open_pack(tmp_path, "starter").cards()]
    assert sorted([*dealt, *old["asked"], *old["ledger"]["banned"]]) == sorted(everything)


def test_an_owners_pack_opens_and_grows_even_where_a_built_in_one_now_has_its_id(tmp_path):
    shutil.copy(FIXTURES / "pub.pack", tmp_path)
    dealer = PackDealer(tmp_path, {}, lambda _: None)
    assert {question.answer for question in deal_out(dealer, "pub", "main")} == {"Maud", "Old Thumper"}
    assert import_cards(tmp_path, "pub", [Card("New?", "Yes")]).total == 3
    assert "pub-built-in" in dealer.packs() and len(deal_out(dealer, "pub-built-in", "main")) > 300


def test_an_import_into_a_built_in_id_makes_a_pack_of_its_own(tmp_path):
    assert import_cards(tmp_path, "kids", [Card("New?", "Yes")]).total == 1
