import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from pi_app.api.shelf import Selection
from pi_app.questions.card import Card
from pi_app.questions.dealer import PackDealer
from pi_app.questions.options import needs_options, options
from pi_app.questions.store import import_cards, remove_pack

LOCAL = Selection(("local",))


def cards(count, name="Question", **fields):
    return [Card(f"{name} {n}?", f"Answer {n}", **fields) for n in range(count)]


class House:
    """A daemon's worth of dealing, with the ledger kept as JSON between evenings."""

    def __init__(self, folder):
        self.folder, self.ledger, self.seed = folder, {}, 0
        self.restart()

    def restart(self):
        self.dealer = PackDealer(self.folder, json.loads(json.dumps(self.ledger)), self.ledger.update)

    def add(self, cards, **how):
        import_cards(self.folder, "local", cards, **how)

    def match(self, count, **wanted):
        self.seed += 1
        dealt = []
        for _ in range(count):
            dealt.append(
                self.dealer.deal(replace(LOCAL, **wanted), dealt[-1].place if dealt else "", self.seed)
            )
        return dealt

    def texts(self, count, **wanted):
        return [question.text for question in self.match(count, **wanted)]


@pytest.fixture
def house(tmp_path):
    return House(tmp_path / "packs")


def test_no_question_repeats_across_evenings_until_the_pack_is_used_up(house):
    house.add(cards(400) + cards(200, "Hard", difficulty="hard", wrong=("No",)))
    seen = []
    for evening in range(6):
        assert house.dealer.left(LOCAL) == 600 - evening * 100
        seen += house.texts(100)
        house.restart()
    assert len(set(seen)) == 600
    assert house.dealer.left(LOCAL) == 0
    again = house.texts(600)
    assert set(again) == set(seen)
    assert again != seen


def test_no_question_comes_again_as_another_kind(house):
    house.add(cards(20, wrong=("No",), difficulty="hard") + cards(10, "Open"))
    seen = house.texts(5, kind="final") + house.texts(5, form="choices") + house.texts(20)
    assert len(set(seen)) == 30


def test_undo_deals_nothing_new_even_after_a_restart(house):
    house.add(cards(30))
    dealt = house.match(5)
    house.restart()
    places = ["", *(question.place for question in dealt[:-1])]
    assert [house.dealer.deal(LOCAL, place, house.seed) for place in places] == dealt
    assert house.dealer.left(LOCAL) == 25


def test_a_match_resumed_after_another_repeats_neither(house):
    house.add(cards(11))
    first, second = house.match(5), house.match(5)
    assert house.dealer.deal(LOCAL, first[-1].place, 1).id not in {q.id for q in first + second}


def test_two_houses_get_different_shuffles(house):
    house.add(cards(30))
    other = House(house.folder)
    other.seed = 100
    assert house.texts(30) != other.texts(30)


def test_a_banned_question_is_gone_for_good_unless_that_is_undone(house):
    house.add(cards(5))
    (bad,) = house.match(1)
    house.dealer.ban("local", bad.id)
    assert house.dealer.deal(LOCAL, "", house.seed) != bad
    house.dealer.ban("local", bad.id, False)
    assert house.dealer.deal(LOCAL, "", house.seed) == bad
    house.dealer.ban("local", bad.id)
    house.restart()
    assert bad.text not in house.texts(20)


def test_bans_stored_as_bare_ids_are_listed_in_words(house):
    house.add(local := cards(3))
    house.ledger["banned"] = [f"{local[1].id:x}", "abc"]
    house.restart()
    assert house.dealer.bans() == {f"{local[1].id:x}": "Question 1?", "abc": ""}


def test_a_pack_with_every_question_banned_deals_nothing(house):
    house.add(cards(2))
    for question in house.match(2):
        house.dealer.ban("local", question.id)
    assert house.match(1) == [None]


@pytest.mark.parametrize("dealt_before", [10, 13])
def test_questions_imported_later_come_before_any_repeat(house, dealt_before):
    house.add(cards(10))
    house.match(dealt_before)
    house.add(cards(4, "New"))
    assert all(text.startswith("New") for text in house.texts(4))


def test_editing_a_pack_does_not_bring_back_what_was_dealt(house):
    house.add(cards(20))
    seen = house.texts(10)
    house.add(cards(20)[::-1] + cards(3, "New"), replace=True)
    assert len(set(seen + house.texts(13))) == 23


def test_the_final_has_its_own_set_or_else_the_hardest(house):
    house.add(cards(9, "Easy", difficulty="easy") + cards(3, "Hard", difficulty="hard"))
    assert [text[:4] for text in house.texts(4, kind="final")] == ["Hard", "Hard", "Hard", "Easy"]
    house.add(cards(2, "Last", kind="final"))
    assert {text[:4] for text in house.texts(2, kind="final")} == {"Last"}
    assert "Last" not in {text[:4] for text in house.texts(30)}


def test_a_pack_without_prompts_borrows_them_and_one_without_choices_has_none(house):
    house.add(cards(3))
    assert house.match(1, kind="prompt")[0].answer == ""
    assert house.match(1, form="choices") == [None]
    assert house.match(1, with_choices=True)[0].options == []
    prompts = [house.dealer.left(Selection((pack,), "prompt")) for pack in ("local", "starter")]
    assert prompts[0] == prompts[1] > 0
    assert house.dealer.packs()[-2:] == ["tunes", "local"]


def test_a_missing_or_damaged_pack_deals_nothing_until_it_is_back(house):
    assert house.dealer.deal(Selection(("../local",)), "", 1) is None
    house.add(cards(3))
    assert house.dealer.left(LOCAL) == 3
    (house.folder / "local.pack").write_bytes(b"rubbish" * 1000)
    assert (house.match(1), house.dealer.left(LOCAL)) == ([None], 0)
    remove_pack(house.folder, "local")
    assert (house.match(1), "local" in house.dealer.packs()) == ([None], False)
    house.add(cards(4))
    assert house.dealer.left(LOCAL) == 4


@pytest.mark.parametrize(
    ("question", "answer", "wrong", "needed"),
    [
        ("What is the capital of Peru?", "Lima", "Quito", False),
        ("Welcher Fluss fließt durch Köln?", "Rhein", "Elbe", False),
        ("Which of these is a fish?", "Cod", "Seal", True),
        ("Which animal isn't a fish?", "Seal", "Cod", True),
        ("Welches dieser Tiere ist ein Fisch?", "Hai", "Wal", True),
        ("Ein Wal ist ein ...?", "Säugetier", "Fisch", True),
        ("What do bears eat?", "All of these", "Honey", True),
        ("A whale is a fish.", "False", "True", True),
    ],
)
def test_options_are_shown_only_when_needed(house, question, answer, wrong, needed):
    card = Card(question, answer, (wrong,))
    assert needs_options(card) == needed
    house.add([card])
    assert sorted(house.match(1)[0].options) == (sorted([answer, wrong]) if needed else [])


def test_the_order_of_options_gives_nothing_away():
    assert options(Card("Q?", "x", ("y", "z"))) == options(Card("Q?", "z", ("x", "y")))
    assert options(Card("Q?", "False", ("True",))) == ["True", "False"]
    assert options(Card("Q?", "None of these", ("y", "z")))[-1] == "None of these"
    assert {options(card).index(card.answer) for card in cards(40, wrong=("x", "y", "z"))} == {0, 1, 2, 3}


@pytest.mark.parametrize("size", [2, 3, 7])
def test_a_reshuffle_never_brings_the_same_question_twice_running(house, size):
    house.add(cards(size - 1) + cards(1, "Hard", difficulty="hard"))
    texts = []
    for _ in range(20):
        texts += house.texts(size, difficulty="hard")
        house.restart()
    assert all(one != other for one, other in pairwise(texts))
    assert set(Counter(texts).values()) == {20}
