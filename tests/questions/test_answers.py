import pytest

from pi_app.platform.errors import InputError

HEADER = "Question;A;B;C;Correct"


def sheet(*marks, options="Ant;Bee;Cow", header=HEADER):
    return "\n".join([header, *(f"Question {n}?;{options};{mark}" for n, mark in enumerate(marks))])


def answers(reading):
    return [card.answer for card in reading.cards]


@pytest.mark.parametrize(
    "marks",
    [
        ("Ant", "Cow"),
        ("a", "C"),
        ("A)", "(c)"),
        ("Option A", "answer_c"),
        ("1", "3"),
        ("0", "2"),
        ("1.0", "3."),
        ("A) Ant", "C. Cow"),
        ("Ant", "c"),
        ("Ant", "Cow."),
        ("\uff11", "\uff13"),
    ],
)
def test_the_right_answer_may_be_text_letter_or_number(read, marks):
    cards = read(sheet(*marks)).cards
    assert [(card.answer, card.wrong) for card in cards] == [("Ant", ("Bee", "Cow")), ("Cow", ("Ant", "Bee"))]


def test_options_go_by_their_headings_not_their_order(read):
    assert answers(read(sheet("a", "b", header="Frage;Antwort C;Antwort A;Antwort B;Richtig"))) == [
        "Bee",
        "Cow",
    ]


@pytest.mark.parametrize("marks", [("1", "2"), ("0", "3")])
def test_counting_from_0_or_1_is_never_guessed(read, marks):
    with pytest.raises(InputError, match="--answer-is from-0 or --answer-is from-1"):
        read(sheet(*marks))


def test_the_user_can_say_how_options_are_counted(read):
    assert answers(read(sheet("1", "2"), answer_is="from-0")) == ["Bee", "Cow"]
    assert answers(read(sheet("1", "2"), answer_is="from-1")) == ["Ant", "Bee"]


def test_numbered_headings_say_how_options_are_counted(read):
    reading = read(sheet("1", "2", header="question;option1;option2;option3;answer"))
    assert answers(reading) == ["Ant", "Bee"]
    assert "counted from 1" in reading.notes[0]


def test_a_number_among_numbers_is_read_as_the_other_rows_are(read):
    legs = "\nLegs of a tripod?;3;1;2;3"
    assert answers(read(sheet("Ant", "Bee") + legs))[-1] == "3"
    assert answers(read(sheet("1", "3") + legs))[-1] == "2"
    with pytest.raises(InputError, match="could be the answer itself"):
        read(HEADER + legs)
    assert answers(read(HEADER + legs, answer_is="text")) == ["3"]


def test_a_letter_among_letters_is_read_as_the_other_rows_are(read):
    vitamin = "\nVitamin in lemons?;C;A;K;A"
    assert answers(read(sheet("b", "c") + vitamin))[-1] == "C"
    assert answers(read(sheet("Ant", "Bee") + vitamin))[-1] == "A"


def test_a_mistyped_number_among_words_is_not_taken_for_a_place(read):
    reading = read(sheet("Ant", "Bee") + "\nLegs of a tripod?;5;6;7;3")
    assert reading.skipped == [("line 4", "the answer '3' is not one of the options")]


def test_a_mark_that_points_nowhere_is_skipped(read):
    reading = read(sheet("a", "b", "e", "tbd") + "\nGap?;Ant;;Cow;b")
    assert [where for where, _ in reading.skipped] == ["line 4", "line 5", "line 6"]


def test_a_total_under_the_questions_is_skipped(read):
    assert read(sheet("1", "3") + "\nTotal;;;;4").skipped == [("line 4", "is a sheet's total")]


def test_options_beside_the_answer_are_the_wrong_ones(read):
    cards = read(sheet("Dog", "Elk") + "\nLegs of a tripod?;5;6;7;3").cards
    assert [(card.answer, len(card.wrong)) for card in cards] == [("Dog", 3), ("Elk", 3), ("3", 3)]


def test_small_answers_beside_wrong_numbers_are_not_taken_for_places(read):
    legs = "\nLegs of a tripod?;2;4;6;3\nLegs of a spider?;2;4;6;8"
    assert answers(read("Question;Answer 2;Answer 3;Answer 4;Correct" + legs)) == ["3", "8"]
    with pytest.raises(InputError, match="could be the answer itself"):
        read(HEADER + legs)
    assert answers(read(HEADER + legs, answer_is="text")) == ["3", "8"]


def test_options_lose_their_own_letters(read):
    (card,) = read(sheet("B", options="A) Ant;B) Bee;C) Cow")).cards
    assert (card.answer, card.wrong) == ("Bee", ("Ant", "Cow"))


@pytest.mark.parametrize("cell", ["Ant|Bee|Cow", "['Ant', 'Bee', 'Cow']", "Ant, Bee, Cow"])
def test_options_may_share_a_cell(read, cell):
    (card,) = read(f"question\toptions\tanswer\nWho hums?\t{cell}\tBee").cards
    assert (card.answer, card.wrong) == ("Bee", ("Ant", "Cow"))


def test_several_right_answers_are_all_given(read):
    assert answers(read(sheet("1,3", "a and b"))) == ["Ant / Cow", "Ant / Bee"]
