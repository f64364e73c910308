"""The installer against a folder that stands for a card. tests/system/ has it under real systemd."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

INSTALL = Path(__file__).parents[2] / "systemd/install.sh"
CONFIG = "dtparam=audio=on\n#dtparam=spi=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n"
CMDLINE = "console=tty1 root=PARTUUID=1234-02 rootwait\n"
ZERO, PI_4 = "Raspberry Pi Zero 2 W Rev 1.0", "Raspberry Pi 4 Model B Rev 1.4"

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="needs Linux")


def card(root, model, folder="boot/firmware"):
    (root / "proc/device-tree").mkdir(parents=True, exist_ok=True)
    (root / "proc/device-tree/model").write_text(f"{model}\0")
    boot = root / folder
    if not boot.exists():
        boot.mkdir(parents=True)
        (root / "boot/config.txt").write_text("This file has moved.\n")
        (boot / "config.txt").write_text(CONFIG)
        (boot / "cmdline.txt").write_text(CMDLINE)
    return boot


def install(root, *flags, status=0):
    result = subprocess.run([INSTALL, "--root", root, *flags], capture_output=True, text=True)
    assert result.returncode == status, result.stderr
    return result.stdout + result.stderr


def files(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def settings_for(board, boot):
    """The lines that this board's firmware would obey."""
    applies, lines = True, []
    for line in (boot / "config.txt").read_text().splitlines():
        if line.startswith("["):
            applies = line in ("[all]", f"[{board}]")
        elif applies and not line.startswith("#"):
            lines.append(line)
    return lines


@pytest.mark.parametrize("folder", ["boot/firmware", "boot"])
@pytest.mark.parametrize(
    ("model", "board", "mhz"),
    [
        (ZERO, "pi02", 250),
        ("Raspberry Pi 3 Model B Plus Rev 1.3", "pi3", 250),
        (PI_4, "pi4", 500),
        ("Raspberry Pi 400 Rev 1.0", "pi4", 500),
        ("Raspberry Pi 5 Model B Rev 1.0", "pi5", None),
    ],
)
def test_each_board_gets_spi_and_its_clock_and_gives_them_back(tmp_path, folder, model, board, mhz):
    boot = card(tmp_path, model, folder)
    fresh = files(tmp_path)
    plan = install(tmp_path, "--dry-run")
    assert "+ dtparam=spi=on" in plan and "python3-lgpio" in plan and "nothing has changed" in plan
    assert files(tmp_path) == fresh

    said = install(tmp_path, "--boot-only")
    assert "+ dtparam=spi=on" in said and "sudo reboot" in said
    clock = [f"core_freq={mhz}", f"core_freq_min={mhz}"] if mhz else []
    assert settings_for(board, boot)[3:] == ["dtparam=spi=on", *clock]
    assert settings_for("another", boot)[3:] == ["dtparam=spi=on"]
    assert (boot / "config.txt.before-quizring").read_text() == CONFIG
    assert (boot / "cmdline.txt").read_text() == CMDLINE

    installed = files(tmp_path)
    assert "reboot" not in install(tmp_path, "--boot-only")
    assert files(tmp_path) == installed

    install(tmp_path, "--boot-only", "--uninstall")
    assert fresh.items() <= files(tmp_path).items()


def test_a_card_moved_to_another_pi_keeps_its_owners_lines_and_first_backup(tmp_path):
    boot = card(tmp_path, ZERO)
    install(tmp_path, "--boot-only")
    with (boot / "config.txt").open("a") as config:
        config.write("dtoverlay=max98357a\n")
    card(tmp_path, PI_4)
    install(tmp_path, "--boot-only")
    assert settings_for("pi4", boot)[-2:] == ["core_freq_min=500", "dtoverlay=max98357a"]
    assert "250" not in (boot / "config.txt").read_text()
    assert (boot / "config.txt.before-quizring").read_text() == CONFIG


def test_files_saved_by_notepad_get_one_block(tmp_path):
    boot = card(tmp_path, PI_4)
    (boot / "config.txt").write_bytes(b"arm_64bit=1")
    install(tmp_path, "--boot-only")
    (boot / "config.txt").write_bytes((boot / "config.txt").read_bytes().replace(b"\n", b"\r\n"))
    assert "Changing" not in install(tmp_path, "--boot-only")
    assert settings_for("pi5", boot) == ["arm_64bit=1", "dtparam=spi=on"]


def test_an_upgrade_takes_out_the_1080p_that_was_forced_and_leaves_the_owners_mode(tmp_path):
    boot = card(tmp_path, PI_4)
    owners = "rootwait video=HDMI-A-1:1920x1080@60"
    (boot / "cmdline.txt.before-quizring").write_text(f"{owners}\n")
    (boot / "cmdline.txt").write_text(f"{owners} video=HDMI-A-2:1920x1080@60\n")
    install(tmp_path, "--boot-only")
    assert (boot / "cmdline.txt").read_text() == f"{owners}\n"


def test_a_block_that_lost_its_end_does_not_swallow_the_rest_of_the_file(tmp_path):
    boot = card(tmp_path, ZERO)
    (boot / "config.txt").write_text(f"# Quizring: begin.\n{CONFIG}")
    before = files(tmp_path)
    assert "has lost its line" in install(tmp_path, "--boot-only", status=1)
    assert files(tmp_path) == before


def test_another_computers_boot_files_are_not_touched(tmp_path):
    card(tmp_path, "Radxa ROCK 4")
    before = files(tmp_path)
    assert "not a Raspberry Pi" in install(tmp_path, "--boot-only")
    assert files(tmp_path) == before


def test_the_dry_run_keeps_a_configuration_and_only_purge_would_delete_it(tmp_path):
    (tmp_path / "etc/quizring").mkdir(parents=True)
    (tmp_path / "etc/quizring/config.toml").touch()
    assert "Keeping" in install(tmp_path, "--dry-run")
    deletion = f"rm -rf {tmp_path}/etc/quizring"
    assert deletion not in install(tmp_path, "--dry-run", "--uninstall")
    assert deletion in install(tmp_path, "--dry-run", "--uninstall", "--purge")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--dry-run", "--frob"], "--frob is not an option"),
        (["--dry-run", "--purge"], "goes with --uninstall"),
        (["--dry-run", "--root"], "needs a folder"),
    ],
)
def test_a_mistaken_option_is_named(tmp_path, flags, cause):
    assert cause in install(tmp_path, *flags, status=1)


def test_the_wifi_firmware_for_more_phones_is_chosen_where_there_is_one(tmp_path):
    card(tmp_path, PI_4)
    assert "update-alternatives" not in install(tmp_path, "--dry-run")
    for folder in ("etc/alternatives", "lib/firmware"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "lib/firmware/cyfmac43455-sdio-minimal.bin").touch()
    link = tmp_path / "etc/alternatives/cyfmac43455-sdio.bin"
    link.symlink_to("/lib/firmware/cyfmac43455-sdio-standard.bin")
    assert "--set cyfmac43455-sdio.bin /lib/firmware/cyfmac43455-sdio-minimal.bin" in install(
        tmp_path, "--dry-run"
    )
