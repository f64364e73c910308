from contextlib import closing

import pytest

from pi_app.cli import main
from tests.sitting import Sitting

QUIZ = """round,seconds,question,answer,tolerance,wrong 1,wrong 2,wrong 3
Home,10,Which pet does Uncle Max keep?,Ferret,,Parrot,Gecko,Pony
,,Who painted the picture in the hall?,Claude Monet,,,,
Numbers,,How many steps lead up to the attic?,40,2,,,
"""


@pytest.fixture
def state_with_quiz(tmp_path):
    """A state folder with the pack `ours`."""
    (tmp_path / "ours.csv").write_text(QUIZ)
    main(["questions", "import", str(tmp_path / "ours.csv"), "--state-dir", str(tmp_path / "state")])
    return tmp_path / "state"


@pytest.fixture
def night(state_with_quiz):
    with closing(Sitting(state_with_quiz)) as sitting:
        yield sitting
