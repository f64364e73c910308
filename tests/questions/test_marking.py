"""The marker. The pairs here are model-written and model-labelled."""

import pytest

from pi_app.questions import marking
from tests.bench.marker import asked, confusions

RIGHT = {
    "en": (
        "Kraków|krakow; Đà Nẵng|da nang; O'Neill|oneill; 42|forty-two; One hundred and one|101; "
        "1966|nineteen sixty-six; Henry VIII|henry the eighth; 10,000|10 000; -273|minus 273; "
        "3.5|three point five; (Lake) Como|como; 100|a hundred; St Petersburg|Saint Petersburg; "
        "The Hague|hague; Salt & vinegar|vinegar and salt; &|&; C♯|c#; B♭|B flat; 50%|50 per cent; "
        "Caribbean|carribean; Liechtenstein|Liechtenstien; Potato|potatoes; Harbour|harbor; "
        "Pig/Pork|pork; AC/DC|acdc; Spider-Man|spiderman; Leonardo da Vinci|leonardo davinci; "
        "Rhinoceros|rhinocerous; π|π; Vitamin A|vitamin a; U2|u 2"
    ),
    "de": (
        "Düsseldorf|duesseldorf; Straße|strasse; 32|zweiunddreißig; 5|fuenf; "
        "Die Zugspitze|zugspitze; 1.000|tausend; Ludwig XIV.|Ludwig der 14.; Schmetterling|schmeterling; "
        "2,5|2.5; Ein Hund|hund; Kartoffel|kartoffeln"
    ),
}
NOT_RIGHT = {
    "en": (
        "Methane|Ethane; Slovakia|Slovenia; Niger|Nigeria; Sulfate|Sulfite; Williams|William; "
        "Wales|Whales; Tiger|Tigger; Stalactite|Stalagmite; Columbia|Colombia; Dessert|Desert; C♯|C; "
        "C++|C; A minor|minor; Vitamin A|Vitamin; π|p; 1/2|12; 10³|103; 1½|11/2; 1.5|15; $5|£5; "
        "Sixty|Sixteen; George V|George VI; Apollo 11|Apollo 13; AC/DC|DC; Oslo|Oslo or Bergen; "
        "Oslo|Oslo/Bergen; Red|not red; Red|red, blue; West Ham|East Ham; "
        "Man bites dog|Dog bites man; Elm|; Elm|?"
    ),
    "de": (
        "Moräne|Muräne; Hesse|Hessen; Rügen|Rüben; Lerche|Lärche; Mütze|Münze; 2,5|25; A-Dur|Dur; "
        "Freiburg|Freiberg"
    ),
}
CLOSE = (
    "Isaac Newton|Newton; Indian Ocean|Indian; Nietzsche|nietsha; Rome|it is Rome; "
    "Oslo|Oslo or Bergen; Twelve|twelv"
)
WRONG = "Oslo|Bergen; 1789|1798; Vitamin C|Vitamin D; C♯|C; 7|-7; Henry VII|Henry VIII; Elm|"


def verdicts(pairs, language="en"):
    split = (pair.strip().split("|") for pair in pairs.split(";"))
    return {(true, typed): marking.mark(asked(true, language), typed) for true, typed in split}


@pytest.mark.parametrize("language", RIGHT)
def test_what_any_quiz_master_would_take_is_right(language):
    found = verdicts(RIGHT[language], language)
    assert [pair for pair, verdict in found.items() if verdict != "right"] == []


@pytest.mark.parametrize("language", NOT_RIGHT)
def test_another_answer_is_never_right(language):
    assert [
        pair for pair, verdict in verdicts(NOT_RIGHT[language], language).items() if verdict == "right"
    ] == []


@pytest.mark.parametrize(("pairs", "wanted"), [(CLOSE, "close"), (WRONG, "wrong")])
def test_doubt_is_close_and_the_rest_is_wrong(pairs, wanted):
    assert {pair: verdict for pair, verdict in verdicts(pairs).items() if verdict != wanted} == {}


def test_a_questions_own_choices_count():
    question = asked("Vltava", options=["Elbe", "Vltava", "Vltova", "Oder"], accepted=["Moldau"])
    given = ["b", "B)", "moldau", "a", "vltova", "the Elbe"]
    assert [marking.mark(question, typed) for typed in given] == ["right"] * 3 + ["wrong"] * 3
    letters = asked("C", options=["C", "A", "D", "B"])
    assert [marking.mark(letters, typed) for typed in "ca"] == ["right", "wrong"]


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        *(
            (typed, "right")
            for typed in ("140", "150 million", "155,000,000 km", "about 160", "one hundred and fifty")
        ),
        *((typed, "wrong") for typed in ("130", "15 million", "far")),
        ("100 or 150 or 200", "close"),
    ],
)
def test_an_estimate_is_one_number_within_its_tolerance(typed, verdict):
    assert marking.mark(asked("150 million km", form="estimate", tolerance="10"), typed) == verdict


def test_an_ordering_may_be_shortened():
    question = asked("Mercury, Venus, Mars", form="order")
    given = ["mer ven mars", "Venus, Mercury, Mars", "mercury, mars"]
    assert [marking.mark(question, typed) for typed in given] == ["right", "wrong", "close"]


def test_equal_answers_stand_together():
    assert len({marking.sameness(asked("x"), typed) for typed in ("The Nile", "nile!", " NILE")}) == 1


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_built_in_answer_passes_for_another(language):
    assert confusions(language, with_choices=False)[0] == []
