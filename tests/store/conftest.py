import shutil
from contextlib import closing

import pytest

from pi_app.engine.people.phones import Phone
from tests.sitting import Sitting
from tests.store.folders import PLAYED


@pytest.fixture(scope="session")
def _evening(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    with closing(Sitting(folder)) as sitting:
        sitting.table.phones.paired["ticket"], sitting.table.phones.has_changed = Phone(host=True), True
        sitting.play("do volume 30")
        for name in ("Old", "Older"):
            sitting.play(
                f"game weakest-link players={name},Bob questions=starter; do start" + "; do right" * 3
            )
        sitting.play("game kneipenquiz players=Idle; do start; do finish; do right")
        sitting.play(PLAYED)
    return folder


@pytest.fixture
def folder(_evening, tmp_path):
    """Four matches, of Old, Older, Idle and Ann, who is on with £50 banked; a phone; asked questions."""
    return shutil.copytree(_evening, tmp_path / "state")
