import json
import shutil
from pathlib import Path

import pytest

from pi_app import cli
from pi_app.render.tv.compose import compose
from pi_app.render.tv.toolkit.motion import Motion
from tests.terminal.looking import shown
from tests.tv.looking import cut_texts, stray_texts, words


def won_by(winner, players="Ann,Bob"):
    return f"game brand-quest 'players={players}'; do winner '{winner}';"


def link(marks):
    played = ";".join("do " + {"r": "right", "w": "wrong", "b": "bank"}[letter] for letter in marks)
    final = "do right; do wrong;" * 3
    return f"game weakest-link players=Ann,Bob rounds=1; do start; {played}; do final; {final}"


@pytest.fixture
def league(sitting, capsysbinary):
    def run(*words):
        status = cli.main(["league", "--state-dir", str(sitting.state_dir), *words])
        out, err = capsysbinary.readouterr()
        return (json.loads(out) if "--json" in words else out.decode()) if status == 0 else err.decode()

    return run


def table(league):
    return [(player["name"], player["played"], player["won"]) for player in league["players"]]


def test_a_person_is_a_name_in_any_case_and_an_unnamed_seat_is_nobody(sitting, league):
    view = sitting.play(won_by("Ann") + won_by("BOB", "BOB,Player 2,Cat") + won_by("bob", "Ann,bob"))
    assert table(league("--json")) == table(view["league"]) == [("bob", 3, 2), ("Ann", 2, 1), ("Cat", 1, 0)]
    assert table(sitting.play("unplug")["league"]) == table(view["league"])


def test_the_owls_win_is_the_whole_teams(sitting, league):
    rounds = ("do tiles owl:2 owl:2 owl:2 owl:2 owl:2; do start; do finish;" + "do right;" * 5) * 5
    sitting.board(f"game kneipenquiz players=Ann,Bob; {rounds}")
    found = league("--json")
    assert table(found) == [("Ann", 1, 1), ("Bob", 1, 1)]
    assert [(r["id"], r["value"], r["names"]) for r in found["records"]] == [("owl", 75, ["Ann", "Bob"])]


def test_an_undone_ending_no_longer_counts(sitting, league):
    assert sitting.play(won_by("Ann") + "unplug; do undo; do home")["league"] is None
    assert table(league("--json")) == []
    assert table(sitting.play("do redo")["league"])[0] == ("Ann", 1, 1)


def test_the_tv_says_so_when_a_record_falls_and_only_then(sitting, league):
    assert sitting.play(link("rrbw"))["notice"] is None
    assert sitting.play(link("rrbwr"))["notice"] is None
    notice = sitting.play("unplug;" + link("rwrrrbr"))["notice"]
    assert notice == "A new record! Biggest bank in a round: £200, Longest chain: 3"
    assert {r["id"]: r["value"] for r in league("--json")["records"]} == {"bank": 200, "chain": 3}


def test_tonights_champion_is_not_last_weeks(sitting):
    view = sitting.play(won_by("Ann") * 2 + "wait 86400;" + won_by("Bob") + "do home")
    assert (view["league"]["champions"], view["league"]["players"][0]["name"]) == (["Bob"], "Ann")
    assert {"Tonight: Bob", "1.", "Ann", "2 won of 3"} <= set(words(view))
    assert cut_texts(view) + stray_texts(view) == []


def test_everybody_and_each_records_holder_is_on_the_tv_in_the_terminal_and_in_the_command(sitting, league):
    others = ["Cat", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon"]
    matches = won_by("Cat", ",".join(others[:4])) + won_by("Gus", ",".join(others[4:]))
    view = sitting.play(link("rrbw") + matches + "do home")
    motion, on_tv = Motion(), []
    for now_ms in (0, 6000, 12_000):
        on_tv += [written.text for written in compose(view, (1920, 1080), motion, now_ms).written]
    for page in (" ".join(on_tv), " ".join(shown(view)), league()):
        wanted = ["Ann, Bob", "Biggest bank in a round", "Longest chain", *others]
        assert [text for text in wanted if text not in page] == [], page


def test_two_names_are_merged_and_parted(sitting, league):
    sitting.board(won_by("Ann") + won_by("Annie", "Annie,Bob") + "do merge annie Ann; unplug")
    assert table(league("--json")) == table(sitting.show()["league"]) == [("Ann", 2, 2), ("Bob", 2, 0)]
    assert "Nobody in the league is called Zed" in league("--merge", "Zed", "Ann")
    sitting.close()
    league("--merge", "Annie", "Annie")
    assert table(league("--json")) == [("Ann", 1, 1), ("Annie", 1, 1), ("Bob", 2, 0)]
    sitting.rig._boot()


def test_names_stay_text_in_a_spreadsheet(sitting, league):
    sitting.board(won_by("=1+1", "=1+1,Bob"))
    assert league("--csv").splitlines() == ["name,played,won", "'=1+1,1,1", "Bob,1,0"]


def test_the_first_releases_matches_count(tmp_path, capsysbinary):
    shutil.copy(Path(__file__).with_name("formats") / "1-finished.db", tmp_path / "quizring.db")
    cli.main(["league", "--json", "--state-dir", str(tmp_path)])
    found = json.loads(capsysbinary.readouterr().out)
    assert table(found) == [("Ann", 1, 1), ("Bob", 2, 1), ("Cat", 1, 0)]
    assert {record["id"]: record["value"] for record in found["records"]} == {"bank": 200, "chain": 3}
