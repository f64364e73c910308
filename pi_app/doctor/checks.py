"""Every check, in the order in which faults are best mended."""

from collections.abc import Iterator

from pi_app.doctor import board, handsets, media, pico, saves, service
from pi_app.doctor.finding import Finding, fault
from pi_app.doctor.machine import Machine

_CHECKS = {
    "board": board.check_board,
    "permissions": board.check_permissions,
    "pins": board.check_pins,
    "ring": board.check_spi,
    "sound": media.check_sound,
    "video": media.check_video,
    "pico": pico.check_pico,
    "handsets": handsets.check_handsets,
    "disk": service.check_disk,
    "saves": saves.check_saves,
    "service": service.check_service,
}


def examine(machine: Machine) -> Iterator[Finding]:
    for part, check in _CHECKS.items():
        try:
            yield from check(machine)
        except ImportError as error:
            yield fault(part, f"A library is missing: {error}", "install Quizring again")
        except Exception as error:  # One failing check must not stop the others.
            yield fault(part, f"The check itself failed: {error!r}", "please report this as a bug")
