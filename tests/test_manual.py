"""The manual's commands run, its links lead somewhere, and its pictures can be made again."""

import argparse
import io
import re
import shlex
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from pi_app import cli
from pi_app.commands import doctor
from pi_app.doctor import wiring
from tests.sitting import Sitting

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "hardware/README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def shell_lines(page):
    blocks = re.findall(r"^```(?:sh|console)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    return [part.strip() for block in blocks for line in block.splitlines() for part in line.split("&&")]


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if any(line.startswith("quizring") for line in shell_lines(p))],
    ids=lambda p: p.name,
)
def test_a_page_s_commands_work_in_its_order(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUIZRING_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setenv("QUIZRING_CONFIG", str(tmp_path / "config.toml"))
    (tmp_path / "config.toml").touch()
    for name, seconds in {"SWEEP_S": 0, "CUE_S": 0, "_MOCK_TAP_S": 0.01}.items():
        monkeypatch.setattr(wiring, name, seconds)
    monkeypatch.setattr(doctor, "TIMED_PRESSES", 1)
    with closing(Sitting(tmp_path / "state")) as sitting:
        for name in ("Ann", "Annie"):
            sitting.board(f"game brand-quest players={name},Bob; do roll; do winner {name}")
    for line in (line for line in shell_lines(page) if line.startswith("quizring")):
        command, _, file = line.partition(" > ")
        assert cli.main(shlex.split(command, comments=True)[1:]) == 0, line
        printed = capsys.readouterr().out
        if file:
            Path(file.split()[0]).write_text(printed)


def test_every_other_example_has_something_that_runs_it():
    """`.ci/bare` runs the README's, and `tests/system/service.sh` all on the installer's page."""
    elsewhere = "\n".join([(ROOT / ".ci/bare").read_text(), *shell_lines(ROOT / "docs/install.md")])
    for line in (line for page in PAGES if page.stem != "simulator" for line in shell_lines(page)):
        words = shlex.split(line, comments=True)
        if words[0] == "python":
            subprocess.run([sys.executable, *words[1:]], cwd=ROOT, check=True)
        elif words[0] != "quizring":
            assert " ".join(words) in elsewhere


def test_the_simulator_s_example_prints_what_is_shown(monkeypatch, capsys):
    command, shown = shell_lines(ROOT / "docs/simulator.md")
    script = shlex.split(command)[2].replace(r"\n", "\n")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(script.encode())))
    assert cli.main(["simulate"]) == 0
    assert f'"clock":{shown}' in capsys.readouterr().out.replace(" ", "")


@each_page
def test_commands_named_in_passing_have_those_flags(page):
    for name, rest in re.findall(r"`quizring ([a-z]+)([^`]*)`", page.read_text()):
        parser = argparse.ArgumentParser()
        import_module(f"pi_app.commands.{name}").configure(parser)
        inner = [
            each
            for action in parser._actions
            if isinstance(action.choices, dict)
            for each in action.choices.values()
        ]
        helps = "".join(each.format_help() for each in (parser, *inner))
        assert [flag for flag in re.findall(r"--[a-z-]+", rest) if flag not in helps] == []


@each_page
def test_other_commands_named_in_passing_exist(page):
    text = page.read_text()
    for target in re.findall(r"`make ([a-z-]+)", text):
        assert f"\n{target}:" in (ROOT / "Makefile").read_text()
    for module in re.findall(r"`python -m ([\w.]+)", text):
        assert find_spec(module)
    for flags in re.findall(r"`[\w /]*install\.sh ([^`]*)`", text):
        script = [ROOT / "systemd/install.sh", *flags.split(), "--help"]
        subprocess.run(script, check=True, stdout=subprocess.DEVNULL)


@each_page
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def test_every_picture_is_shown_and_made_by_make_pictures():
    makers = [*ROOT.glob("docs/pictures/*.*"), ROOT / "tests/web/pictures.py"]
    recipes, manual = ("".join(file.read_text() for file in files) for files in (makers, PAGES))
    for picture in ROOT.glob("docs/img/*"):
        assert f"img/{picture.name}" in manual
        assert f"img/{picture.name}" in recipes or f', "{picture.stem.removeprefix("phone-")}")' in recipes
