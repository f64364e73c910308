"""Checks the saved matches without changing them. Only a start mends damage."""

from collections.abc import Iterator

from pi_app.doctor.finding import Finding, fault, note, ok
from pi_app.doctor.machine import Machine
from pi_app.games import GAMES
from pi_app.store import loading, reading
from pi_app.store.files import FILE

_MEND = "start Quizring again: it keeps this file, and carries on with all that reads in it"


def check_saves(machine: Machine) -> Iterator[Finding]:
    path = machine.state_dir / FILE
    try:
        _stored, losses = loading.load(path, GAMES)
        if losses or not reading.is_whole_file(path):
            raise reading.DamagedSave(
                ", ".join(f"a {kind} ({name})" for kind, name in losses) or "some pages"
            )
    except reading.DamagedSave as error:
        yield fault("saves", f"{path} is damaged: {error}", _MEND)
    except (reading.NewerSave, *reading.FAILURES) as error:
        yield note("saves", f"{path} cannot be read: {error}")
    else:
        if path.exists():
            yield ok("saves", "They are sound")
