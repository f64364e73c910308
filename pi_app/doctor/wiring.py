"""Tries each wired part through the daemon's own drivers. What only a person can see or hear is asked."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any

from pi_app.api.leds import BLACK
from pi_app.devices import pins
from pi_app.devices.buttons import Buttons
from pi_app.devices.pico import PicoLink
from pi_app.doctor import board, pico
from pi_app.doctor.buttons import PICO_BUTTONS, ButtonCheck
from pi_app.doctor.finding import Finding, fault, fault_from, note, ok
from pi_app.doctor.machine import REINSTALL, Machine
from pi_app.doctor.media import SOUND_FIX
from pi_app.platform import monotonic
from pi_app.runtime.parts import Parts

SWEEP_S = 1.0
CUE_S = 1.5
# The firmware eases a servo over in 0.8 s.
TURN_S = 1.2
_MOCK_TAP_S = 0.06
_COLOURS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}


class _Parts(Parts):
    def factory(self) -> Any:
        self._factory = self._factory or board.open_pins(self.config.pins)
        return self._factory


def try_wiring(machine: Machine, wait_s: float) -> Iterator[Finding]:
    config = machine.config
    button_check = ButtonCheck(config.times.debounce_ms)
    link = None
    with closing(_Parts(config, machine.state_dir, monotonic.now_ms)) as parts:
        try:
            if config.pico.enabled:
                link, greeting = pico.greet(
                    config.pico, lambda button, *edge: button_check.on_edge(f"{button}@pico", *edge)
                )
                if not link.connected:
                    yield greeting
            answering = link if link and link.connected else None
            yield from _buttons(parts, button_check, config.pico.podiums if answering else 0, wait_s)
            if config.ring.driver != "none" and (answering or config.ring.driver != "pico"):
                yield _ring(parts, answering)
            yield _cue(parts)
            if answering:
                yield from _servos(answering, config.pico.podiums)
        finally:
            if link:
                link.close()


def darken_ring(machine: Machine) -> None:
    """LEDs keep their last colour when the daemon is killed. A Pico notices that by itself."""
    parts = _Parts(machine.config, machine.state_dir, monotonic.now_ms)
    with closing(parts), closing(parts.ring(None)) as ring:
        ring.show([BLACK] * machine.config.ring.leds)


def _buttons(parts: Parts, button_check: ButtonCheck, pico_podiums: int, wait_s: float) -> Iterator[Finding]:
    config = parts.config.pins
    try:
        # gpiozero stops calling back as soon as nothing refers to this.
        buttons = Buttons(parts.factory(), config, button_check.on_edge, parts.now_ms)
    except Exception as error:  # lgpio, RPi.GPIO and gpiozero share no base class
        yield board.pins_fault(pins.explain(error, config))
    else:
        for button, bcm in config.buttons.items():
            button_check.places[button] = f"GPIO{bcm}, header pin {parts.factory().pin(bcm).info.number}"
        for button in buttons.down_at_start:
            button_check.found_down(button)
    for seat, (gp, pin) in enumerate(PICO_BUTTONS[:pico_podiums], 1):
        button_check.places[f"podium{seat}@pico"] = f"GP{gp}, Pico pin {pin}"
    if button_check.places:
        print(
            f"\nPress each button once. Enter skips the rest, and so does waiting {wait_s:g} s.", flush=True
        )
    if parts.mock:
        print("These are mock pins, so they press themselves.", flush=True)
        for button in config.buttons:
            for down in (True, False):
                parts.mock.set(button, down)
                time.sleep(_MOCK_TAP_S)
    button_check.listen(wait_s)
    yield from button_check.findings()


def _ring(parts: Parts, link: PicoLink | None) -> Finding:
    config = parts.config.ring
    print("\nSweeping the ring in red, then green, then blue.", flush=True)
    try:
        with closing(parts.ring(link.write_ring if link else None)) as ring:
            try:
                for colour in _COLOURS.values():
                    for lit in range(1, config.leds + 1):
                        ring.show([colour] * lit + [BLACK] * (config.leds - lit))
                        time.sleep(SWEEP_S / config.leds)
            finally:
                ring.show([BLACK] * config.leds)
    except Exception as error:  # spidev, lgpio and gpiozero share no base class
        return fault_from("ring", str(error) or type(error).__name__, REINSTALL)
    if parts.mock and config.driver != "pico":
        return note("ring", "The sweep was sent to a mock, so there was nothing to see")
    if config.driver == "led":
        return _ask(
            "ring", "Did the LED brighten three times?", "turn the LED round, and check `led` under [pins]"
        )
    fix = (
        "if dark, check DIN, the shifter and ground; otherwise `order`, `offset` and `clockwise` under [ring]"
    )
    return _ask("ring", "Did it fill clockwise from the top in red, green and blue?", fix)


def _cue(parts: Parts) -> Finding:
    print("\nPlaying a sound.", flush=True)
    causes: list[str | None] = [None]
    with closing(parts.speaker(causes.append)) as speaker:
        speaker.set_volume(parts.config.sound.volume or 50)
        speaker.open()
        # Twice, since a TV mutes the start of a new stream.
        for _ in range(2):
            speaker.play("bank", "weakest-link")
            time.sleep(0 if causes[-1] else CUE_S)
    if cause := causes[-1]:
        return (note if parts.mock else fault)("sound", cause[:1].upper() + cause[1:], SOUND_FIX)
    return _ask("sound", "Did you hear it?", f"turn it up, with `alsamixer` too; or {SOUND_FIX}")


def _servos(link: PicoLink, podiums: int) -> Iterator[Finding]:
    fix = "check the servos' supply and common ground, then `player_us` and `table_us` under [pico]"
    link.turn([False] * podiums)
    time.sleep(TURN_S)
    for seat in range(podiums):
        print(f"\nTurning podium {seat + 1}.", flush=True)
        for facing in ([other == seat for other in range(podiums)], [False] * podiums):
            link.turn(facing)
            time.sleep(TURN_S)
        if not link.connected:
            yield fault("pico", "It dropped out as a servo turned", "give the servos their own supply")
            return
        yield _ask(f"servo{seat + 1}", "Did it turn to the table and back?", fix)


def _ask(part: str, question: str, fix: str) -> Finding:
    answer = ""
    with suppress(EOFError):
        while sys.stdin.isatty() and answer not in ("y", "n"):
            answer = input(f"{question} [y/n] ").strip().lower()[:1]
    if answer == "y":
        return ok(part, f"{question} Yes")
    if answer == "n":
        return fault(part, f"{question} No", fix)
    return note(part, f"{question} Not answered")
