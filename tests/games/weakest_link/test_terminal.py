import pytest

from tests.terminal.looking import shown
from tests.tv.scenes import scene


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("link-results", "4 Dev  ✓2 ✗2 £2  Voted for Bob  1 token"),
        ("link-final", "✓ ✗ ✓ ✓ ·  3"),
    ],
)
def test_the_board_is_there(name, text):
    assert text in "\n".join(shown(scene(name)))
