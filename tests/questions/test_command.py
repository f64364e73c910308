import csv
import json

import openpyxl
import pytest

from pi_app.cli import main
from pi_app.questions.built_in import BUILT_IN
from pi_app.questions.card import Card
from pi_app.questions.store import import_cards, opened

SHEET = "Question,Answer\nWho hums?,Bee\nWho moos?,Cow\nWho hums?,bee\nWho barks?,\n"


@pytest.fixture
def questions(tmp_path, capsys):
    """Runs `quizring questions` and gives its exit status, output and messages."""

    def questions(*words):
        status = main(["questions", *map(str, words), "--state-dir", str(tmp_path / "state")])
        return status, *capsys.readouterr()

    return questions


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "Für Oma.csv"
    path.write_text(SHEET)
    return path


def stored(tmp_path, pack_id):
    with opened(tmp_path / "state" / "packs", pack_id) as pack:
        return [placed.card for placed in pack.cards()]


def test_check_shows_the_reading_and_stores_nothing(questions, file, tmp_path):
    status, output, _ = questions("check", file, "--json")
    assert status == 0
    assert json.loads(output)["questions"][1] == {"question": "Who moos?", "answer": "Cow"}
    assert json.loads(output)["skipped"] == [{"where": "line 5", "why": "has no answer"}]
    assert "Skipped line 5: has no answer" in questions("check", file)[1]
    assert not (tmp_path / "state").exists()


def test_an_ambiguous_file_exits_2_until_its_columns_are_named(questions, file, tmp_path):
    file.write_text("Who hums?,Ant,Bee,1\n")
    status, output, messages = questions("import", file, "--json")
    assert (status, output) == (2, "")
    assert "--answer-is" in messages
    columns = ["--question-column", "A", "--option-columns", "B,C", "--answer-column", "D"]
    assert questions("import", file, *columns, "--answer-is", "from-0")[0] == 0
    assert stored(tmp_path, "fur-oma") == [Card("Who hums?", "Bee", ("Ant",))]


def test_importing_twice_adds_no_duplicates(questions, file):
    results = [json.loads(questions("import", file, "--pack", "farm", "--json")[1]) for _ in range(2)]
    assert [(result["added"], result["duplicates"], result["total"]) for result in results] == [
        (2, 1, 2),
        (0, 3, 2),
    ]
    assert ["farm", "2", "0", "0"] in map(str.split, questions("list")[1].splitlines())
    assert questions("remove", "farm")[0] == 0
    assert {pack["pack"] for pack in json.loads(questions("list", "--json")[1])["packs"]} < set(BUILT_IN)


def sizes(questions):
    return {pack["pack"]: pack["main"] for pack in json.loads(questions("list", "--json")[1])["packs"]}


def test_a_pack_named_like_a_built_in_one_does_not_hide_it(questions, file):
    before = sizes(questions)
    file = file.rename(file.with_name("Pub.csv"))
    assert "Pack my-pub:" in questions("import", file)[1]
    assert sizes(questions) == before | {"my-pub": 2}
    assert "the built-in one is pub-built-in" in questions("import", file, "--pack", "pub")[2]
    assert sizes(questions) == before | {"my-pub": 2, "pub": 2, "pub-built-in": before["pub"]}
    assert "Pack pub:" in questions("import", file)[1]
    assert "built in" in questions("import", file, "--pack", "pub-built-in")[2]
    questions("remove", "pub")
    assert sizes(questions) == before | {"my-pub": 2}


def test_a_corrected_answer_takes_the_old_ones_place(questions, file, tmp_path):
    file.write_text("1. Who hums? Bee\n2. Who moos? Cat")
    questions("import", file)
    file.write_text("1. Who hums? Bee\n2. Who moos? Cow\n3. Who barks? Dog")
    output = questions("import", file)[1]
    assert "Cow, in place of Cat" in output and "3 in all, 1 added, 1 updated, 1 there already" in output
    assert [card.answer for card in stored(tmp_path, "fur-oma")] == ["Bee", "Cow", "Dog"]


@pytest.mark.parametrize(
    ("again", "kept"),
    [
        ([("Cow", ("Ant", "Bee"))], []),
        ([("Elk", ("Ant", "Cow"))], []),
        ([("Bee", ("Ant", "Elk"))], []),
        ([("Fig", ("Ant", "Elk"))], ["Bee"]),
        ([("Fig", ())], ["Bee"]),
        ([("Bee", ("Ant", "Cow")), ("Cow", ("Ant", "Bee"))], []),
    ],
)
def test_the_same_words_with_other_options_are_another_question(tmp_path, again, kept):
    folder, first = tmp_path / "state" / "packs", Card("Which is odd?", "Bee", ("Ant", "Cow"))
    cards = [Card(first.question, *given) for given in again]
    import_cards(folder, "odd", [first])
    total = import_cards(folder, "odd", cards).total
    assert stored(tmp_path, "odd") == [first] * len(kept) + cards
    assert total == len(kept) + len(cards)


def test_a_file_that_is_not_unicode_shows_its_words_in_each_encoding(questions, file):
    file.write_bytes("Frage;Antwort\nWo steht der Dom?;Köln\n".encode("mac-roman"))
    messages = questions("check", file)[2]
    assert "read as cp1252" in messages and "'Kšln'" in messages
    assert "--encoding mac-roman   Köln" in messages
    _, output, messages = questions("check", file, "--encoding", "mac-roman")
    assert "Köln" in output and messages == ""
    for encoding in ("utf-8", "utf-16", "utf-16-le"):
        file.write_bytes("Frage;Antwort\nWo steht der Dom?;Köln\n".encode(encoding))
        assert questions("check", file)[2] == ""


def test_a_large_import_shows_progress(questions, file):
    file.write_text("q,a\n" + "".join(f"What is {n}?,x{n}\n" for n in range(5000)))
    assert "Questions read: 5000" in questions("import", file)[2]


def test_an_import_that_fails_half_way_changes_nothing(questions, file, tmp_path, monkeypatch):
    questions("import", file, "--pack", "farm")
    before = stored(tmp_path, "farm")
    file.write_text(SHEET + "Who quacks?,Duck\n")

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    status, _, messages = questions("import", file, "--pack", "farm")
    assert (status, "No space left" in messages) == (2, True)
    assert stored(tmp_path, "farm") == before
    assert [path.name for path in (tmp_path / "state" / "packs").iterdir()] == ["farm.pack"]


@pytest.mark.parametrize("pack_id", ["../up", "Farm", "", "a" * 41, "farm\n", "cards"])
def test_a_pack_id_is_never_a_path(questions, file, pack_id):
    for words in (("import", file, "--pack"), ("remove",), ("export",)):
        assert questions(*words, pack_id)[0] == 2


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_an_export_stays_text_and_imports_as_the_same_pack(questions, tmp_path, name):
    cards = [
        Card("=1+1", "-40", ("@home", "a|b"), "+Sums", "hard"),
        Card("'=quoted', she said?", "&amp;", ("1; 2",), kind="final"),
        Card('Who says "007"?', "", kind="prompt"),
    ]
    import_cards(tmp_path / "state" / "packs", "odd", cards)
    path = tmp_path / name
    assert questions("export", "odd", path)[0] == 0
    if name.endswith("csv"):
        assert list(csv.reader(path.read_text().splitlines()))[1][:2] == ["'=1+1", "'-40"]
    else:
        assert openpyxl.load_workbook(path).active["A2"].data_type == "s"
    questions("import", path, "--pack", "again")
    assert stored(tmp_path, "again") == cards


def test_the_starter_pack_can_be_edited_and_put_back(questions, tmp_path):
    house, path = stored(tmp_path, "starter"), tmp_path / "starter.csv"
    header, _, *rest = questions("export", "starter")[1].splitlines()
    path.write_text("\n".join([header, *rest]), encoding="utf-8")
    assert "1 removed" in questions("import", path, "--replace")[1]
    assert stored(tmp_path, "starter") == house[1:]
    questions("remove", "starter")
    assert stored(tmp_path, "starter") == house
    assert "built in" in questions("remove", "starter")[2]
