"""The fixtures were written by the releases' own dealer and store."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from pi_app.api.shelf import Selection
from pi_app.questions.built_in import built_in_cards
from pi_app.questions.card import Card
from pi_app.questions.dealer import PackDealer
from pi_app.questions.pack import open_pack
from pi_app.questions.store import import_cards

FIXTURES = Path(__file__).parent / "fixtures"


def deal_out(dealer, pack, kind):
    after, dealt = "", []
    for _ in range(dealer.left(Selection((pack,), kind))):
        dealt.append(dealer.deal(Selection((pack,), kind), after, 99))
        after = dealt[-1].place
    return dealt


@pytest.mark.parametrize(
    ("release", "pack"), [(1, "starter"), (2, "starter"), (2, "starter-de"), (2, "kids"), (2, "pub")]
)
def test_what_was_asked_or_banned_stays_so_and_everything_else_comes_once(tmp_path, release, pack):
    old = json.loads((FIXTURES / f"ledger-{release}.json").read_text())
    dealer = PackDealer(tmp_path, old["ledger"], lambda _: None)
    with closing(open_pack(tmp_path, pack)) as opened:
        everything, kinds = {f"{placed.id:x}" for placed in opened.cards()}, opened.counts()
    dealt = [question.id for kind in kinds for question in deal_out(dealer, pack, kind)]
    assert len(everything.intersection(old["asked"])) > 20
    assert sorted(dealt) == sorted(everything - {*old["asked"], *old["ledger"]["banned"]})


def test_a_correction_and_a_stored_packs_need_of_options_hold(tmp_path):
    shutil.copy(FIXTURES / "club.pack", tmp_path)
    old = json.loads((FIXTURES / "ledger-2.json").read_text())
    dealer = PackDealer(tmp_path, old["ledger"], lambda _: None)
    dealt = {q.text: (q.answer, q.needs_options) for q in deal_out(dealer, "club", "main")}
    assert dealt == {"Which of these is a fish?": ("Cod", True), "Who growls?": ("Bear", False)}
    ((question_id, (text, answer)),) = old["ledger"]["corrections"].items()
    (mended,) = (q for q in deal_out(dealer, "kids", "main") if q.id == question_id)
    assert (mended.text, mended.answer, mended.accepted) == (text, answer, [])


def test_an_owners_pack_opens_and_grows_even_where_a_built_in_one_now_has_its_id(tmp_path):
    shutil.copy(FIXTURES / "pub.pack", tmp_path)
    dealer = PackDealer(tmp_path, {}, lambda _: None)
    assert {question.answer for question in deal_out(dealer, "pub", "main")} == {"Maud", "Old Thumper"}
    assert import_cards(tmp_path, "pub", [Card("New?", "Yes")]).total == 3
    assert "pub-built-in" in dealer.packs() and len(deal_out(dealer, "pub-built-in", "main")) > 300


def test_an_import_into_a_built_in_id_makes_a_pack_of_its_own(tmp_path):
    assert import_cards(tmp_path, "kids", [Card("New?", "Yes")]).total == 1


def test_an_earlier_releases_copy_of_the_starter_pack_gets_todays_choices(tmp_path):
    today = {placed.id: placed.card.wrong for placed in built_in_cards("starter")}
    shutil.copy(FIXTURES / "starter.pack", tmp_path)
    for added in ([], [Card("New?", "Yes")]):
        import_cards(tmp_path, "starter", added)
        with closing(open_pack(tmp_path, "starter")) as pack:
            choices = {placed.id: placed.card.wrong for placed in pack.cards()}
        assert len(choices) == 13 + len(added) and any(choices.values())
        assert choices == {card_id: today.get(card_id, ()) for card_id in choices}
