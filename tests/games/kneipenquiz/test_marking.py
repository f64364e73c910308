import pytest

from pi_app.questions.card import Card
from pi_app.questions.store import import_cards
from tests.tv.looking import cut_texts, stray_texts

CHOICES = "game kneipenquiz players=Ann,Bob tiles=house questions=pub answers=choices buttons=own"


def count(sitting, podium, taps):
    return sitting.play(f"tap podium{podium};" * taps + "wait 2")


def right_number(sitting, place):
    question = sitting.table.match.state.questions[place]
    return question.options.index(question.answer) + 1


def test_a_typed_sheet_is_marked_and_only_a_close_call_is_asked_and_then_remembered(sitting):
    cards = [Card(f"Who wrote book {number}?", "Charles Dickens") for number in range(4)]
    import_cards(sitting.state_dir / "packs", "books", cards)
    sitting.board("game kneipenquiz players=Ann,Bob questions=books; do start; do write 1 'charles dickens!'")
    sitting.board("do write 2 Austen; do write 3 Dickens; do write 5 pizza; do secret Ann Pizza; wait 303")
    view = sitting.play("tap timer; tap timer; tap timer")
    assert (view["board"]["marks"], view["prompt"]) == ([True, False], "A close call: does “Dickens” count?")
    assert "Only the table" in sitting.refusal("go-on")
    close = sitting.table.match.state.questions[2].id
    board = sitting.board("tap podium1; tap timer; tap timer")
    assert board["closed"] == [[True, False, True, False, True]]
    again = next(question for question in sitting.table.match.state.questions if question.id == close)
    assert "Dickens" in again.accepted


def test_a_sheet_on_paper_is_marked_by_hand(sitting):
    view = sitting.play("game kneipenquiz questions=pub; do start; do finish")
    assert "Was question 1 right?" in view["prompt"]


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_match_is_played_to_its_end_on_podiums_with_nobody_judging(sitting, language):
    sitting.board(f"do language {language}; {CHOICES}")
    for family in (1, 2, 1, 2, 1):
        views = [sitting.play("tap timer; wait 1.2")]
        for place in range(4):
            right = right_number(sitting, place)
            count(sitting, 1 + place % 2, right if place else right % 2 + 1)
        views += [count(sitting, family, 3), count(sitting, 3 - family, 3)]
        views.append(sitting.play("hold podium1 1.2; wait 2.2"))
        assert [text for view in views for text in cut_texts(view) + stray_texts(view)] == []
        sitting.board("tap podium1; wait 1.2;" * 5)
    board = sitting.board()
    assert board["closed"] == [[False, True, True, True, True]] * 5 and board["result"]


def test_the_podiums_can_go_through_the_answers_again(sitting):
    sitting.board(f"{CHOICES}; tap timer; wait 1.2;" + "tap podium1; wait 2;" * 6)
    assert sitting.board("tap podium2; tap podium2; wait 2")["picking"] == 1
    board = count(sitting, 2, 2)["board"]
    assert (board["picking"], board["card"][0]["written"]) == (2, board["card"][0]["options"][1])


def test_a_pack_of_long_questions_leaves_no_row_blank(sitting):
    cards = [Card(f"{'Think about it. ' * 12}What is {n} + 1?", str(n + 1)) for n in range(30)]
    import_cards(sitting.state_dir / "packs", "long", cards)
    assert all(line["text"] for line in sitting.board("game kneipenquiz questions=long; do start")["card"])
