import subprocess
from unittest.mock import Mock

import pytest

from pi_app.questions.card import Card
from pi_app.questions.store import import_cards
from pi_app.runtime.notify import Notifier
from tests.processes import QUIZRING

CARDS = [Card(f"What follows {number}?", str(number + 1), (), "", "", "main") for number in range(300)]


def test_the_watchdog_is_not_fed_while_no_view_can_be_made(sitting, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", "unused")
    monkeypatch.setenv("WATCHDOG_USEC", "3000")
    notifier = Notifier(sitting.rig.runtime.view)
    notifier.tell = Mock()
    notifier.tick(0)
    sitting.table.match.state.turn = 9
    with pytest.raises(IndexError):
        notifier.tick(1)
    assert notifier.tell.call_count == 1


@pytest.mark.parametrize(
    "spoil", [lambda path: path.unlink(), lambda path: path.write_bytes(path.read_bytes()[:9000])]
)
def test_a_pack_that_is_lost_in_play_is_named_until_it_is_replaced(sitting, spoil):
    packs = sitting.state_dir / "packs"
    import_cards(packs, "local", CARDS)
    sitting.play("game weakest-link players=Ann,Bob questions=local; do start; do right")
    spoil(packs / "local.pack")
    (problem,) = sitting.play("do right")["problems"]
    assert problem["text"].startswith("The pack local is missing or damaged")
    assert sitting.play("game brand-quest")["problems"] == []
    assert import_cards(packs, "local", CARDS, replace=True).total == 300
    view = sitting.play("do game weakest-link; do start; do right", "host")
    assert (view["problems"], view["board"]["question"]["text"][:12]) == ([], "What follows")


def test_a_command_with_its_output_closed_ends_quietly(tmp_path):
    command = ["sh", "-c", 'exec "$@" >&-', "sh", *QUIZRING, "history", "--state-dir", str(tmp_path)]
    ended = subprocess.run(command, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (0, b"")
