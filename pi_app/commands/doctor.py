"""Check the board, pins, ring, sound, TV, Pico, handsets, disk and service, and give a fix for each fault."""

import argparse
import logging
import platform
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from pi_app import __version__
from pi_app.commands import shared
from pi_app.config import Config
from pi_app.devices import pins
from pi_app.doctor import handsets, wiring
from pi_app.doctor.checks import examine
from pi_app.doctor.finding import Finding, fault, note
from pi_app.doctor.machine import Machine
from pi_app.engine.modes.teaching import FORGET, LESSONS
from pi_app.platform.errors import InputError
from pi_app.platform.processes import peak_mb
from pi_app.runtime.lock import AlreadyRunning, only_daemon

WIRING_REPORT = Path("quizring-report.txt")
BUTTON_WAIT_S = 120
TIMED_PRESSES = 12


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_places(parser)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--wiring", action="store_true", help="also try each button, the ring, sound and servos")
    job.add_argument("--ring-off", action="store_true", help="only put out a ring that was left lit")
    job.add_argument(
        "--speed", action="store_true", help="only time the ring, the buzzer and the TV's frames"
    )
    job.add_argument(
        "--teach", choices=[*LESSONS, FORGET], help="only teach a USB device's buttons, or forget all taught"
    )
    parser.add_argument(
        "--report", type=Path, metavar="FILE", help=f"write a report for a bug (--wiring: {WIRING_REPORT})"
    )


def run(args: argparse.Namespace) -> int:
    # The devices log what the findings already say.
    logging.getLogger("pi_app.devices").setLevel(logging.CRITICAL)
    if args.speed:
        return _time_it(args.report)
    findings: list[Finding] = []
    try:
        config = shared.config(args)
    except InputError as error:
        if args.wiring or args.ring_off or args.teach:
            raise
        config = Config()
        fix = "correct the file, then restart Quizring. The checks below use the defaults"
        _tell([fault("config", str(error), fix)], findings)
    machine = Machine(config, shared.state_dir(args))
    if args.ring_off:
        return _ring_off(machine)
    if args.teach:
        handsets.teach(machine, args.teach)
        return 0
    if args.wiring:
        _test_wiring(machine, findings)
    else:
        _tell(examine(machine), findings)
    faults = sum(finding.level == "FAULT" for finding in findings)
    print(f"\n{faults} fault{'s' * (faults > 1)} found." if faults else "\nNo fault found.")
    if report := args.report or (WIRING_REPORT if args.wiring else None):
        _write_report(report, config, findings)
    return 1 if faults else 0


def _tell(news: Iterable[Finding], findings: list[Finding]) -> None:
    for finding in news:
        print(finding, flush=True)
        findings.append(finding)


def _test_wiring(machine: Machine, findings: list[Finding]) -> None:
    stop = "`sudo systemctl stop quizring`" if machine.is_installed else "Ctrl-C in its terminal"
    held = InputError(f"The daemon is running and holds the pins. Stop it first, with {stop}")
    if machine.parts_are_held:
        raise held
    try:
        with only_daemon(machine.state_dir):
            _tell(examine(machine), findings)
            _tell(wiring.try_wiring(machine, BUTTON_WAIT_S), findings)
    except AlreadyRunning:
        raise held from None
    except KeyboardInterrupt:
        _tell([fault("wiring", "The test was stopped early", "run it again to try the rest")], findings)
    if machine.is_installed:
        print(note("service", "When you have finished: `sudo systemctl start quizring`"))


def _time_it(report: Path | None) -> int:
    from pi_app.simulate import speed

    board = pins.board_model() or platform.machine()
    lines = [f"Quizring {__version__} on {board}, Python {platform.python_version()}", speed.HEADING]
    print(*lines, sep="\n", flush=True)
    for measure in speed.measures(TIMED_PRESSES):
        lines.append(str(measure))
        print(measure, flush=True)
    lines.append(f"The daemon and the picture took {peak_mb():.0f} MB together, on mock parts.")
    print(lines[-1])
    if report:
        _write(report, lines)
    return 0


def _ring_off(machine: Machine) -> int:
    try:
        wiring.darken_ring(machine)
    except Exception as error:  # spidev, lgpio and gpiozero share no base class
        raise InputError(f"The ring cannot be reached: {error}") from None
    print("The ring is off.")
    return 0


def _write_report(path: Path, config: Config, findings: list[Finding]) -> None:
    settings = [f"{section}: {values}" for section, values in asdict(config).items()]
    _write(path, [f"Quizring {__version__} on {platform.platform()}", "", *map(str, findings), "", *settings])


def _write(path: Path, lines: list[str]) -> None:
    try:
        path.write_text("\n".join([*lines, ""]), encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}. Choose another --report") from None
    print(f"The report is in {path}. Attach it if you file a bug.")
