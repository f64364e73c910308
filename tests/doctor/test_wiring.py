import sys
from itertools import count, groupby
from types import SimpleNamespace

import pytest

from firmware.pins import PODIUM_PINS
from pi_app.commands import doctor
from pi_app.doctor import wiring
from pi_app.doctor.buttons import PICO_BUTTONS, ButtonCheck
from tests.firmware.bench_pico import BenchPico, needs_micropython, until

TIMER_ALONE = "[pins]\npodiums = []\nright = false\nwrong = false\nbank = false\nundo = false\n"


def first_led(transfer):
    """Green, red and blue as on the wire, each on or off."""
    return tuple(0xF0 in transfer[1 + 8 * channel : 9 + 8 * channel] for channel in range(3))


@pytest.fixture
def hand(monkeypatch):
    """Does what it is given as the doctor begins to listen."""
    deeds, listen = [], ButtonCheck.listen

    def act_then_listen(button_check, seconds):
        for deed in deeds:
            deed(button_check)
        listen(button_check, seconds)

    monkeypatch.setattr(ButtonCheck, "listen", act_then_listen)
    monkeypatch.setattr(doctor, "BUTTON_WAIT_S", 0.2)
    return deeds


def moves(board, button, *levels):
    def deed(_):
        board.now_ms = count(board.now_ms() - 100, 20).__next__
        for down in levels:
            board.set(button, down)

    return deed


def test_mock_pins_go_through_it_all_and_leave_a_report(laptop):
    status, said = laptop.visit("--wiring")
    assert status == 0 and "timer         down  GPIO17, header pin 11" in said
    report = (laptop.root / "quizring-report.txt").read_text()
    assert "GPIO27, header pin 13: pressed 1x" in report and "'leds': 24" in report


def test_the_ring_sweeps_red_green_blue_and_ends_dark(pi, hand):
    pi.write("config.toml", TIMER_ALONE)
    hand.append(moves(pi.board, "timer", True, False))
    assert pi.faults("--wiring") == []
    colours = [colour for colour, _ in groupby(map(first_led, pi.spi_writes))]
    assert colours == [(0, 1, 0), (1, 0, 0), (0, 0, 1), (0, 0, 0)]


def test_a_loose_wire_is_named_by_both_its_numbers(pi, hand):
    pi.write("config.toml", TIMER_ALONE.replace("[]", "[22]"))
    hand.append(moves(pi.board, "timer", True, False))
    [fault] = pi.faults("--wiring")
    assert "podium1" in fault and "GPIO22, header pin 15: no press arrived" in fault


def test_a_button_of_the_wrong_polarity_does_not_pass(pi, hand):
    pi.write("config.toml", TIMER_ALONE)
    pi.board.set("timer", True)
    hand.append(moves(pi.board, "timer", False, True))
    assert "header pin 11 reads as pressed" in pi.faults("--wiring")[-1]


def test_answering_no_gives_the_fix(pi, hand, monkeypatch):
    pi.write("config.toml", TIMER_ALONE)
    hand.append(moves(pi.board, "timer", True, False))
    answers = iter(["what?", "No", "y"])
    monkeypatch.setattr(wiring, "sys", SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: True)))
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    [fault] = pi.faults("--wiring")
    assert "`order`" in fault


def test_ctrl_c_still_leaves_a_report(pi, hand):
    def interrupt(_):
        raise KeyboardInterrupt

    hand.append(interrupt)
    assert pi.visit("--wiring")[0] == 1
    assert "stopped early" in (pi.root / "quizring-report.txt").read_text()


def test_a_report_that_cannot_be_written_says_so(laptop):
    status, said = laptop.visit("--report", "nowhere/report.txt")
    assert status == 2 and "cannot be written" in said


def test_a_ring_left_lit_is_put_out(pi, monkeypatch):
    assert pi.visit("--ring-off")[0] == 0
    [transfer] = pi.spi_writes
    assert transfer.count(0xC0) == 24 * 24
    monkeypatch.setitem(sys.modules, "spidev", None)
    status, said = pi.visit("--ring-off")
    assert status == 2 and "python3-spidev" in said


def test_the_picos_pins_are_the_firmwares():
    assert tuple(gp for gp, _ in PICO_BUTTONS) == PODIUM_PINS


@needs_micropython
def test_a_picos_button_is_shown_and_its_servo_turns(laptop, hand, monkeypatch):
    monkeypatch.setattr(doctor, "BUTTON_WAIT_S", 10)
    with BenchPico(laptop.root) as pico:
        # Each pause for a servo lasts until the real firmware has got it there.
        ends_us = iter([600, 2400, 600])

        def sleep(seconds):
            if seconds == wiring.TURN_S:
                end_us = next(ends_us)
                until(lambda: pico.servo_us(1) == end_us)
            else:
                real_sleep(seconds)

        real_sleep = wiring.time.sleep
        monkeypatch.setattr(wiring, "time", SimpleNamespace(sleep=sleep))
        laptop.write("config.toml", f'{TIMER_ALONE}[pico]\nenabled = true\npodiums = 1\nport = "{pico.port}"')
        hand.append(lambda _: pico.tap(1))
        status, said = laptop.visit("--wiring")
    assert status == 0 and "GP6, Pico pin 9: pressed 1x" in said and next(ends_us, None) is None
