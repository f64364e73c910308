"""A language is a folder: one is made up here, and no code knows of it."""

import json
import shutil
import subprocess
import sys

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from pi_app.platform.languages import LOCALES

DATA = """name = "Zork"
[formats]
thousands = "'"
money = "{amount}{sign}"
sign = "zk"
[import]
question = ["wat"]
answer = ["dat"]
"""
PACK = "question,answer,category,difficulty,wrong1,wrong2,wrong3,shown,accept,ask\n"
PACK += "Wat zoomt?,Bzz,Zoo,easy,Moo,Baa,Mew,,,\n"
SCRIPT = """do language zz
game weakest-link questions=starter-zz players=Ann,Bob
tap timer
do right
show host
"""
RUN = "import sys, pathlib; from pi_app.platform import languages"
RUN += "; languages.LOCALES = pathlib.Path(sys.argv.pop(1)); from pi_app.cli import main; sys.exit(main())"


def test_a_new_folder_is_spoken_dealt_and_read_and_what_it_lacks_is_english(tmp_path):
    folder = tmp_path / "locales" / "zz"
    shutil.copytree(LOCALES / "en", folder.with_name("en"))
    for part in ("LC_MESSAGES", "packs/starter"):
        (folder / part).mkdir(parents=True)
    (folder / "language.toml").write_text(DATA)
    (folder / "packs/starter/questions.csv").write_text(PACK)
    catalogue = Catalog(fuzzy=False)
    catalogue.add("Pause", "Zzz")
    with (folder / "LC_MESSAGES/quizring.mo").open("wb") as file:
        write_mo(file, catalogue)
    (tmp_path / "sheet.csv").write_text("Dat,Wat\nWer zoomt denn da so laut?,Bzz\n")

    def quizring(*words, script=None):
        command = [sys.executable, "-c", RUN, folder.parent, *words, "--state-dir", tmp_path / "state"]
        done = subprocess.run(command, input=script, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    shown = quizring("simulate", script=SCRIPT)
    assert json.loads(shown)["language"] == "zz"
    for text in ("Zzz", "Wat zoomt?", "50zk", "Show the answer"):
        assert text in shown
    read = json.loads(quizring("questions", "check", tmp_path / "sheet.csv", "--json"))
    assert read["questions"] == [{"question": "Bzz", "answer": "Wer zoomt denn da so laut?"}]
