from pi_app.questions import store
from pi_app.questions.built_in import built_in_cards
from pi_app.questions.readers.entry import Hints
from pi_app.questions.readers.files import read_file
from pi_app.runtime.dropped import pick_up

HEAD, SPIDER, WEEK = (
    "question,answer\n",
    "How many legs has a spider?,Eight\n",
    "How many days has a week?,Seven\n",
)


def test_a_file_is_imported_when_it_changes_and_a_bad_one_is_named(tmp_path):
    folder, state = tmp_path / "quizring/questions", tmp_path / "state"
    folder.mkdir(parents=True)
    (folder / "Pub Night.csv").write_text(HEAD + SPIDER + WEEK)
    for stray in ("quizring/questions/._Pub Night.csv", "quizring/README.txt", "config.txt"):
        (tmp_path / stray).write_bytes(b"\0\5\26\7")
    assert pick_up(tmp_path, state) == ({"pub-night": 2}, [])
    assert pick_up(tmp_path, state) == ({}, [])
    (folder / "Pub Night.csv").write_text(HEAD + WEEK)
    (tmp_path / "holiday.xlsx").write_bytes(b"PK\3\4 cut short")
    added, [mistake] = pick_up(tmp_path, state)
    assert added == {"pub-night": 1}
    assert mistake.startswith("holiday.xlsx") and str(tmp_path) not in mistake


def test_files_named_like_built_in_packs_hide_none_and_a_code_page_is_named(tmp_path):
    (tmp_path / "pub.csv").write_bytes(f"{HEAD}Which city has the Dom?,Köln".encode("mac-roman"))
    (tmp_path / "branding.csv").write_text(HEAD + WEEK)
    added, [mistake] = pick_up(tmp_path, tmp_path / "state")
    assert added == {"my-pub": 1, "branding": len(list(built_in_cards("branding"))) + 1}
    assert "cp1252" in mistake and "Kšln" in mistake


def test_a_pack_that_was_there_before_keeps_its_questions_and_a_skipped_row_is_named(tmp_path):
    file = tmp_path / "pub.csv"
    file.write_text(HEAD + SPIDER)
    store.import_cards(tmp_path / "state/packs", "pub", read_file(file, Hints(), lambda _: None).cards)
    file.write_text(HEAD + WEEK + "Who has no answer?,\n")
    added, [mistake] = pick_up(tmp_path, tmp_path / "state")
    assert added == {"pub": 2} and mistake.startswith("pub.csv, ") and "3" in mistake
