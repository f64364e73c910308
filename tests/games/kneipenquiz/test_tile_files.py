import pytest

from pi_app.api.refusal import Refused
from pi_app.cli import main
from pi_app.games.kneipenquiz.rules.tiles import read_sets


@pytest.mark.parametrize(
    "text",
    [
        "A:1/3 owl:2\n" * 15,
        "a 1 3, OWL 2; " * 15,
        "Figure;Green;Red\n" + "A;1;3\nEule;2;\n;;\n" * 15,
        "sep=;\nOur tiles\n" + "A;1.0;3.0\nowl;2.0\n" * 15,
        "# mine\n" + "A : 1 / 3\t owl=2  # two\n\n" * 15,
        '"A","1-3"\n"Owl","2"\n' * 15,
        "Ａ：１／３\u00a0owl:2\n" * 15,
    ],
)
def test_a_set_reads_the_same_however_it_is_typed(text):
    assert [str(tile) for tile in read_sets(text)["medium"]] == ["A:1/3", "owl:2"] * 15


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A:1/3\nE:1/3", 'line 2: "E 1 3" is not a tile'),
        ("\n\nA:1", 'line 3: "A 1" is not a tile'),
        ("owl:1/2", "line 1: .* is not a tile"),
        ("A:-1/3", "line 1: Numbers here are whole"),
        ("A:1.5", "line 1: Numbers here are whole"),
        ("A:1/99", "line 1: .* from 0 to 20"),
        ("[easy]\n" + "A:1/3\n" * 29, "line 30: The set ends here with 29 tiles"),
        ("A:1/3\n[hard]", "line 2: Each level has one heading"),
        ("figure,red,green\nA,3,1", "line 1: Put the green number before the red one"),
        ("", "no tiles"),
    ],
)
def test_a_mistake_names_its_line(text, message):
    with pytest.raises(Refused, match=message):
        read_sets(text)


def test_an_owners_set_is_added_once_and_dealt_from(sitting, tmp_path, capsys):
    typed = tmp_path / "Mine.txt"
    typed.write_text("Leicht:\r\n" + "d 4 5\r\n" * 30, encoding="utf-16", newline="")
    add = ["shelf", "add", "tiles", str(typed), "--state-dir", str(sitting.state_dir)]
    assert (main(add), main(add)) == (0, 2)
    assert "--replace" in capsys.readouterr().err
    assert sitting.board("game kneipenquiz tiles=mine")["tiles"] == ["D:4/5"] * 5
    assert "have no level hard" in sitting.refusal("option level hard")
