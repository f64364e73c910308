import re
import tomllib
from dataclasses import asdict
from pathlib import Path

import pytest

import pi_app.config
from pi_app.cli import main
from pi_app.config import Config
from pi_app.config.reader import read_config
from pi_app.platform.errors import InputError

EXAMPLE = Path(pi_app.config.__file__).with_name("example.toml")


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "q.toml").write_bytes(text.encode(encoding))
        return read_config(tmp_path / "q.toml")

    return read


def test_the_example_shows_every_key_with_its_default(read):
    uncommented = re.sub(r"^# (\w+ = )", r"\1", EXAMPLE.read_text(), flags=re.MULTILINE)
    assert read(uncommented) == read(EXAMPLE.read_text()) == Config()
    keys = {name: list(table) for name, table in tomllib.loads(uncommented).items()}
    assert keys == {name: list(table) for name, table in asdict(Config()).items()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_the_same_as_windows_saves_it(read, encoding, tmp_path):
    config = read(
        '[ring]\r\norder = "rgb"\r\ngamma = 2\r\n[pins]\r\nbank = false\r\n[sound]\r\nfolder = "Töne"',
        encoding,
    )
    assert (config.ring.order, config.ring.gamma, config.sound.folder) == ("RGB", 2.0, str(tmp_path / "Töne"))
    assert "bank" not in config.pins.buttons


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[ring]\nledz = 3", "ring.ledz is not a key. Did you mean `leds`?"),
        ("[ring]\nvolume = 3", "ring.volume is not a key. Move it under [sound]"),
        ("volume = 3", "`volume` is not a section. Move it under [sound]"),
        ("[zzz]", "`zzz` is not a section. Remove it, or use one of: pins, ring"),
        ("[sound]\nvolume = 101", "sound.volume is 101. Make it a whole number from 0 to 100"),
        ("[sound]\nvolume = true", "sound.volume is True. Make it a whole number"),
        ('[sound]\nmute = "no"', "sound.mute is 'no'. Make it true or false"),
        ("[ring]\ngamma = nan", "ring.gamma is nan. Make it a number from 1.0 to 3.0"),
        ("[ring]\nleds = 144\nmax_ma = 100", "ring.max_ma is 100. Make it at least 288"),
        ("[ring]\noffset = 24", "ring.offset is 24. Make it less than ring.leds (24)"),
        ('[ring]\ndriver = "pico"', "Set pico.enabled = true"),
        ('[pins]\nbackend = "pigpio"', 'pins.backend is \'pigpio\'. Make it one of "auto", "lgpio"'),
        ("[pins]\ntimer = 5", "GPIO 5 is used twice, by pins.timer and by pins.podiums (podium 1)"),
        ("[pins]\nundo = 10", "GPIO 10 is used twice, by the ring's SPI bus and by pins.undo"),
        ('[pins]\nwired_to = "3v3"\ntimer = 2', "always pulled up"),
        ("[pins]\npodiums = [1, 2, 3, 4, 5, 6, 12, 13, 14]", "a [list] of 8 at most"),
        ("[pins]\npodiums = [40]", "pins.podiums is 40. Make it a whole number from 0 to 27"),
        ("[ring]\norder = “RGB”", "(at line 2, column 9). Write `key = value`"),
        ("a = " + "[" * 5000, "is not TOML"),
        ("#" * 70_000, "over the limit of 64 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(read, text, message):
    with pytest.raises(InputError, match=rf"q\.toml: .*{re.escape(message)}"):
        read(text)


def test_the_command_prints_what_reads_back_the_same_and_a_missing_file_is_an_error(read, tmp_path, capsys):
    config = read("[pins]\nundo = false\n[phones]\nnames = ['quiz.lan']")
    assert main(["config", "--config", str(tmp_path / "q.toml")]) == 0
    assert read(capsys.readouterr().out) == config
    assert main(["config", "--config", str(tmp_path / "none.toml")]) == 2
    assert "none.toml: cannot be read" in capsys.readouterr().err
