"""Which questions a table is dealt, and what it is shown with them."""

import io
from contextlib import closing

import pytest

from pi_app.api.shelf import Selection
from pi_app.cli import main
from pi_app.config.schema import Config, Display
from pi_app.questions.amendments import Amendments
from pi_app.questions.built_in import built_in_cards
from pi_app.questions.card import Card
from pi_app.questions.export import write_csv
from pi_app.questions.store import import_cards, opened
from tests.sitting import Sitting
from tests.tv.looking import words

BLOCKED = "do set status Ann blockage; do quiz"


def cards_of(pack):
    return {placed.card.question: placed.card for placed in built_in_cards(pack)}


def asked(sitting, script):
    return sitting.board(script, "host")["question"]["text"]


def test_questions_get_harder_round_by_round(sitting):
    sitting.play("game weakest-link players=Ann,Bob rounds=3 questions=starter difficulty=rising")
    starter = cards_of("starter")
    for level in ("easy", "medium", "hard"):
        texts = [asked(sitting, step) for step in ("do start", "do right", "do wrong", "do right")]
        assert {starter[text].difficulty for text in texts} == {level}
        sitting.play("wait 125; do reveal Ann; do reveal Bob; do token Ann; wait 10")


@pytest.mark.parametrize("suffix", ["", "-de"])
def test_a_child_is_asked_childrens_questions_whoever_starts_and_in_the_final(sitting, suffix):
    sitting.play(f"game weakest-link players=Ann,Bob rounds=1 questions=starter{suffix} children=2")
    kids, starter = cards_of(f"kids{suffix}"), cards_of(f"starter{suffix}")
    assert asked(sitting, "do starter Bob; do start") in kids
    assert asked(sitting, "do right") in starter
    assert kids[asked(sitting, "do wrong; wait 125; do final")].kind == "final"
    assert starter[asked(sitting, "do right")].kind == "final"


def test_a_german_table_gets_german_cards_quiz_and_prompts(sitting):
    board = sitting.board(f"do language de; game brand-quest players=Ann,Bob board=house; {BLOCKED}")
    assert board["quiz"]["question"]["text"] in cards_of("branding-de")
    shelf = sitting.table.factory.shelf
    assert shelf.names("cards") == ["house"] and "Wortmarke" in shelf.text("cards", "house")
    board = sitting.board("game kneipenquiz players=Ann,Bob questions=pub-de; do start")
    assert board["card"][-1]["text"] in cards_of("starter-de")


@pytest.mark.parametrize(("option", "pack"), [("questions=starter", "starter"), ("children=1", "kids")])
def test_the_brand_quests_quiz_has_any_packs_choices(sitting, option, pack):
    question = sitting.board(f"game brand-quest players=Ann,Bob {option}; {BLOCKED}")["quiz"]["question"]
    card = cards_of(pack)[question["text"]]
    assert sorted(question["options"]) == sorted([card.shown or card.answer, *card.wrong])


def test_the_brand_quests_quiz_asks_a_question_without_options_aloud(sitting):
    import_cards(sitting.state_dir / "packs", "one", [Card("Who hoots?", "Owl")])
    question = sitting.board(f"game brand-quest players=Ann,Bob questions=one; {BLOCKED}")["quiz"]["question"]
    assert (question["text"], question["answer"]) == ("Who hoots?", None)
    view = sitting.play("tap podium1")
    assert view["board"]["quiz"]["question"]["answer"] in words(view)
    quiz = sitting.board("wait 2; tap podium1")["quiz"]
    assert (quiz["marks"], quiz["question"]["answer"]) == ([True], None)


@pytest.mark.parametrize(
    ("display", "shown"),
    [
        (Display(currency="USD"), "$50"),
        (Display("de", "GBP"), "50 £"),
        (Display("de"), "50 €"),
        (Display(), "£50"),
    ],
)
def test_money_follows_the_language_unless_it_is_set(tmp_path, display, shown):
    with closing(Sitting(tmp_path, Config(display=display))) as sitting:
        assert shown in words(sitting.play("game weakest-link; do start; do right"))


def test_the_note_and_the_verdict_come_with_marking(sitting):
    card = Card("How high is it?", "2962 m", form="estimate", tolerance="150", note="It has a cable car.")
    import_cards(sitting.state_dir / "packs", "hill", [card])
    assert card.note not in str(
        sitting.play("game kneipenquiz questions=hill; do start; do write 1 3,000", "host")
    )
    assert {card.note, "Right"} <= set(words(sitting.play("do finish")))


def corrections(view):
    return [offer for offer in view["offers"] if offer["command"][0] == "mend"]


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("weakest-link", "do start; do wrong"),
        ("buzzer", "do open; do buzz Ann; do right"),
        ("kneipenquiz", "do start; do finish; do wrong"),
        ("brand-quest", f"{BLOCKED}; do wrong"),
    ],
)
def test_a_correction_made_after_the_mark_survives_its_undo(sitting, game, steps, capsys):
    import_cards(sitting.state_dir / "packs", "one", [Card("Who hots?", "Cow")])
    offer = corrections(sitting.play(f"game {game} players=Ann,Bob questions=one; {steps}", "host"))[-1]
    assert [ask["default"] for ask in offer["asks"]] == ["Who hots?", "Cow"]
    done = sitting.table.match.done
    sitting.board(f"do mend {offer['command'][1]} 'Who hoots?' Owl")
    assert corrections(sitting.show("host"))[-1]["asks"][1]["default"] == "Owl"
    sitting.play("do undo; unplug")
    assert sitting.table.match.done == done - 1
    assert "Who hoots?" in str(sitting.board("", "host"))
    assert main(["questions", "export", "one", "--state-dir", str(sitting.state_dir)]) == 0
    assert "Who hoots?,Owl" in capsys.readouterr().out
    assert sitting.table.factory.shelf.dealer.deal(Selection(("one",)), "", 1).answer == "Owl"
    assert "no longer" in sitting.refusal("mend 12ab Why? Because")


def test_an_export_has_the_corrections(tmp_path):
    card, sheet = Card("Who hots?", "Cow", ("Owl", "Bee")), io.StringIO()
    import_cards(tmp_path, "one", [card])
    with opened(tmp_path, "one") as pack:
        write_csv(pack, sheet, Amendments({f"{card.id:x}": ("Who hoots?", "Owl")}))
    assert sheet.getvalue().splitlines()[1] == "Who hoots?,Owl,,,main,Cow,Bee"


def offer_of(sitting, action):
    return next((offer for offer in sitting.show("host")["offers"] if offer["command"] == [action]), None)


def test_a_skip_lasts_for_the_match_and_bans_nothing(sitting):
    import_cards(sitting.state_dir / "packs", "few", [Card(f"Number {n}?", "Yes") for n in range(3)])
    begin = "game weakest-link questions=few; do start"
    skipped = asked(sitting, begin)
    assert skipped not in {asked(sitting, step) for step in ["tap podium4", *["do wrong"] * 8]}
    assert all(asked(sitting, "wait 0.5; tap podium4") for _ in range(6))
    assert offer_of(sitting, "unban") is None
    assert skipped in {asked(sitting, step) for step in [begin, *["do wrong"] * 5]}


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("weakest-link", "do start"),
        ("buzzer", "do open"),
        ("kneipenquiz", "do start"),
        ("brand-quest", f"{BLOCKED}; do wrong"),
    ],
)
def test_a_ban_is_asked_for_announced_listed_and_can_be_lifted(sitting, game, steps):
    cards = [Card(f"Number {n}?", "Yes") for n in range(9)]
    import_cards(sitting.state_dir / "packs", "few", cards)
    sitting.play(f"game {game} players=Ann,Bob questions=few; {steps}")
    offer = offer_of(sitting, "ban")
    (card,) = (card for card in cards if f"{card.id:x}" == offer["asks"][0]["default"])
    view = sitting.play(f"do ban {card.id:x}", "host")
    assert offer["confirm"] and "banned" in view["notice"] and card.question not in str(view["board"])

    def dealt():
        steps = ["game weakest-link questions=few; do start", *["do wrong"] * 18]
        return {asked(sitting, step) for step in steps}

    sitting.play("unplug")
    assert card.question not in dealt()
    (listed,) = offer_of(sitting, "unban")["asks"][0]["choices"]
    assert listed["label"] == card.question
    sitting.play(f"do unban {listed['value']}")
    assert offer_of(sitting, "unban") is None and card.question in dealt()
    assert "No banned question" in sitting.refusal(f"unban {listed['value']}")


def test_only_a_host_who_may_see_the_answer_is_offered_its_correction(sitting):
    sitting.play("game weakest-link players=Ann,Bob questions=starter; do start")
    assert [len(corrections(sitting.show(who))) for who in ("host", "seat Ann")] == [1, 0]
    assert len(corrections(sitting.play("do right", "host"))) == 2
