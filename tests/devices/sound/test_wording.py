import pytest

from pi_app.devices.sound.voice.wording import MAX_CHARACTERS, aloud
from pi_app.devices.sound.voice.worker import pieces


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("en", "1966, 1905 or 1900?", "nineteen sixty-six, nineteen oh-five or nineteen hundred?"),
        ("en", "1066, 2004 and 2019.", "ten sixty-six, two thousand and four and twenty nineteen."),
        ("en", "the 1980s and the 1800s", "the nineteen eighties and the eighteen hundreds"),
        ("en", "1,966 or 3.1415 or 19660", "1,966 or 3.1415 or 19660"),
        ("en", "£1,250, £1 and €1500", "1,250 pounds, 1 pound and 1500 euros"),
        ("en", "$2.5 million", "2.5 million dollars"),
        ("en", "Henry VIII, Elizabeth I, World War II", "Henry the eighth, Elizabeth the first, World War 2"),
        ("en", "Am I Malcolm X?", "Am I Malcolm X?"),
        ("en", "Player 2b and 🦄Zoë_B", "Player 2 B and Zoë B"),
        ("en", "[[Ann]]\0\ud800\n", "Ann"),
        ("en", " ?\n", ""),
        ("en", "Ann" + MAX_CHARACTERS * " " + "Bob", "Ann"),
        ("en", "Fr.1,250", "1,250 francs"),
        ("de", "50 Fr.", "50 Franken"),
        ("de", "1989 und 2014", "neunzehnhundertneunundachtzig und zweitausendvierzehn"),
        ("de", "1.250 € und 1 £", "1.250 Euro und ein Pfund"),
        ("de", "Heinrich VIII. und Ludwig XIV. kamen", "Heinrich der Achte und Ludwig der Vierzehnte kamen"),
    ],
)
def test_it_is_said_as_a_person_would(language, text, said):
    assert aloud(text, language) == said


def test_a_long_sentence_is_cut_at_its_comma_and_loses_nothing():
    sentence = list("word " * 8 + "comma, " + "word " * 16)
    assert ["".join(piece)[-6:] for piece in pieces(sentence)] == ["comma,", " word "]
    assert [len(piece) for piece in pieces(["a"] * 250)] == [100, 100, 50]
