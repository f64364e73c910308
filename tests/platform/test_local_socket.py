"""The sockets as Windows has them, on any system."""

import select
import socket
from contextlib import closing

import pytest

from pi_app.platform import local_socket


@pytest.fixture
def listener(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        listening = local_socket.LoopbackListener(tmp_path / "screens.sock")
        patch.delattr(socket, "AF_UNIX", raising=False)
        with closing(listening):
            yield listening


def test_whoever_can_read_the_file_is_let_in_past_a_silent_stranger(listener, tmp_path):
    path = tmp_path / "screens.sock"
    with socket.create_connection(("127.0.0.1", int.from_bytes(path.read_bytes()[-2:]))):
        with local_socket.connect([tmp_path / "none", path], 5) as client, listener.accept()[0] as server:
            client.sendall(b"hello")
            assert server.recv(9) == b"hello"
        assert not select.select([listener], [], [], 0)[0]


@pytest.mark.parametrize(("wrong", "admitted"), [(0, False), (40, True)], ids=["password", "answer"])
def test_each_end_must_know_its_password(listener, tmp_path, wrong, admitted):
    told = bytearray((tmp_path / "screens.sock").read_bytes())
    told[wrong] ^= 1
    (tmp_path / "stale").write_bytes(told)
    assert local_socket.connect([tmp_path / "stale"], 5) is None
    assert bool(select.select([listener], [], [], 5 * admitted)[0]) == admitted
