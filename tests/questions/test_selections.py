"""Dealing by pack, topic, difficulty and form, and what a dealt question says about itself."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from pi_app.api.shelf import Selection
from pi_app.questions.amendments import Amendments
from pi_app.questions.card import Card
from pi_app.questions.export import write_file
from pi_app.questions.readers.entry import Hints
from pi_app.questions.readers.files import read_file
from pi_app.questions.store import import_cards, opened
from tests.guest import arriving
from tests.questions.test_at_the_table import asked, cards_of
from tests.questions.test_dealer import LOCAL, House, cards


@pytest.fixture
def house(tmp_path):
    return House(tmp_path / "packs")


def test_a_topic_is_used_up_before_it_repeats_and_brings_back_nothing_else(house):
    house.add(cards(300, "Bird", category="Birds") + cards(6, "Fish", category="Fish"))
    birds = house.texts(100, topics=("Birds",))
    for _ in range(3):
        assert sorted(house.texts(6, topics=("Fish",))) == [f"Fish {n}?" for n in range(6)]
        house.restart()
    assert house.dealer.topics(LOCAL) == {"Birds": 200, "Fish": 0}
    assert sorted(birds + house.texts(200)) == sorted(card.question for card in cards(300, "Bird"))
    assert not house.ledger["ahead"]


def test_a_regrade_or_new_choices_bring_nothing_back(house):
    house.add(cards(40, difficulty="easy"))
    seen = house.texts(15)
    house.add(cards(40, difficulty="hard", wrong=("No",), category="New"), replace=True)
    assert len(set(seen + house.texts(25, difficulty="hard", form="choices"))) == 40


def test_mixed_packs_share_the_evening_and_a_question_in_both_comes_once(house):
    house.add(cards(200) + cards(5, "Both"))
    import_cards(house.folder, "small", cards(30, "Small") + cards(5, "Both"))
    texts = house.texts(235, packs=("local", "small"))
    assert len(set(texts)) == 235
    assert 12 <= sum(text.startswith("Small") for text in texts[:40]) <= 28


def test_a_damaged_pack_leaves_the_others_of_a_mix(house):
    house.add(cards(3))
    (house.folder / "broken.pack").write_bytes(b"rubbish" * 1000)
    assert len(set(house.texts(3, packs=("broken", "local")))) == 3


def test_forms_are_counted_and_dealt(house):
    house.add(
        [
            Card("Which of these flies?", "Bee", ("Ant", "Cow", "Elk", "Pig", "Ram")),
            Card("Who hoots?", "Owl"),
            Card("How high?", "30 m", form="estimate", tolerance="5"),
            Card("Smallest first: cow, ant", "ant, cow", form="order"),
        ]
    )
    assert house.dealer.forms(LOCAL) == {"choices": 1, "estimate": 1, "order": 1, "typed": 1}
    (choice,) = house.match(1, form="choices")
    assert (len(choice.options), len(choice.wrong), choice.needs_options) == (4, 5, True)
    assert "Bee" in choice.options
    answers = [house.match(1, form=form)[0].answer for form in ("typed", "estimate", "order")]
    assert answers == ["Owl", "30 m", "ant, cow"]
    assert set(house.dealer.forms(LOCAL).values()) == {0}


def test_a_pack_in_the_order_written_is_dealt_whole_and_then_ends(house):
    house.add(written := cards(3, "Last", kind="final") + cards(20))
    house.match(5)
    assert house.dealer.left(replace(LOCAL, in_order=True)) == 23
    *dealt, end = house.match(24, in_order=True)
    assert ([question.text for question in dealt], end) == ([card.question for card in written], None)


def test_the_right_choice_is_as_often_in_each_place(house):
    dealt = house.match(800, packs=("starter",), form="choices")
    places = Counter(question.options.index(question.answer) for question in dealt)
    assert len(places) == 4 and max(places.values()) < 240
    assert {question.language for question in dealt} == {"en"}


@pytest.mark.parametrize(
    ("answer", "wrong", "shown"),
    [
        ("(The) bear", (), "Bear"),
        ("(Mount) Everest", (), "Mount Everest"),
        ("Pig/Pork", (), "Pig"),
        ("Mercury (the planet)", (), "Mercury"),
        ("AC/DC", (), "AC/DC"),
        ("f(x)", (), "f(x)"),
        ("(a + b) / 2", ("(a - b) / 2",), "(a + b) / 2"),
        ("Red/Green", ("Blue/Yellow",), "Red/Green"),
        ("Lead (Pb)", ("Tin (Sn)",), "Lead (Pb)"),
    ],
)
def test_an_answer_is_shown_as_it_is_said(house, answer, wrong, shown):
    house.add([Card("What?", answer, wrong)])
    (question,) = house.match(1)
    assert (question.answer, question.accepted) == (shown, [answer] * (answer != shown))


def test_an_accepted_answer_lasts_until_it_is_taken_back_or_the_answer_is_corrected(house):
    house.add([Card("Who growls?", "(The) bear", ("Owl",))])
    question_id = house.match(1)[0].id
    for text in ("Grizzly", "Teddy"):
        house.dealer.accept(question_id, text)
    house.dealer.accept(question_id, "teddy", False)
    house.dealer.correct(question_id, "Who roars?", "Bear")
    house.restart()
    assert house.match(1)[0].accepted == ["(The) bear", "Grizzly"]
    house.dealer.correct(question_id, "Who hoots?", "Owl")
    (question,) = house.match(1)
    assert (question.answer, question.accepted, question.wrong) == ("Owl", [], ["Bear"])


@pytest.mark.parametrize("pack", ["kids", "pub-de"])
def test_an_export_imports_as_the_same_questions(house, tmp_path, pack):
    house.dealer.accept(house.match(1, packs=(pack,))[0].id, "So be it")
    with opened(house.folder, pack) as built_in:
        write_file(built_in, tmp_path / "out.csv", Amendments.read(json.loads(json.dumps(house.ledger))))
    elsewhere = House(tmp_path / "elsewhere")
    elsewhere.add(read_file(tmp_path / "out.csv", Hints()).cards)
    how = {"count": elsewhere.dealer.left(replace(LOCAL, in_order=True)), "in_order": True}
    assert elsewhere.match(**how) == house.match(**how, packs=(pack,))


def test_a_sheets_retired_rows_and_outdated_shown_answers_are_left_out(read):
    reading = read("question,answer,shown,retired\nWho hoots?,Owl,Cow,\nWho moos?,Cow,,yes\n")
    assert (reading.cards, len(reading.skipped)) == ([Card("Who hoots?", "Owl")], 1)


def test_the_owners_packs_come_first_by_their_titles(house):
    house.add(cards(1))
    titles = house.dealer.titles()
    assert list(titles.values())[:2] == ["Local", "General knowledge"]
    assert titles["pub-de"] == "Pub quiz (Deutsch)"


def test_a_table_picks_packs_topics_and_difficulty_and_can_change_them(sitting):
    sitting.play("game weakest-link questions=starter,pub topics=Space,music difficulty=hard; do start")
    known = cards_of("starter") | cards_of("pub")

    def dealt():
        found = [known[asked(sitting, "do wrong")] for _ in range(12)]
        return {(card.category, card.difficulty) for card in found}

    assert dealt() == {("Space", "hard"), ("Music", "hard")}
    sitting.play("do option topics animals; unplug; do start")
    assert dealt() == {("Animals", "hard")}
    assert "space" in sitting.refusal("option topics spice")
    assert "cannot be mixed" in sitting.refusal("option questions cards,pub")


def test_packs_and_topics_are_picked_at_home_with_the_podiums(tmp_path):
    with arriving(tmp_path) as guest:
        guest.begin("buzzer", "options")
        packs = ["Questions", "Several…", "General knowledge", "Pub quiz", "Done"]
        for label in [*packs, "Topics", "Several…", "Animals", "Arts", "Done", "Play"]:
            guest.choose(label)
        assert guest.sitting.table.match.state.deck.selection == Selection(
            ("starter", "pub"), topics=("Animals", "Arts")
        )
