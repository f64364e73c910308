"""The server fails and comes back by itself, and follows the network."""

import json
import socket
import subprocess
import sys
from contextlib import closing
from ipaddress import IPv4Address
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file

from pi_app.render.web import pages
from pi_app.web import address, server, site
from tests.web.room import Room, eventually


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(server, "RETRY_S", 0.02)


def test_the_import_leaves_aiohttp_and_asyncio_for_later():
    code = "import sys, pi_app.web; print({'aiohttp', 'asyncio'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_port_in_use_is_reported_the_timer_works_and_phones_come_when_it_is_free(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        with closing(Room(tmp_path, port)) as room:
            (problem,) = eventually(lambda: [p for p in room.show()["problems"] if p["part"] == "phones"])
            assert f"port {port}: Address already in use" in problem["cause"]
            room.press("timer")
            assert (room.show()["clock"]["state"], room.show()["address"]) == ("running", None)
            squatter.close()
            assert "phones" not in room.ready().phone().view["faults"]


def test_a_crashed_server_leaves_the_clock_running_and_comes_back(tmp_path, monkeypatch):
    ears, mouth = socket.socketpair()
    hosts = ["127.0.0.1", RuntimeError("a bug"), "localhost"]

    def lan_host():
        if isinstance(host := hosts.pop(0), Exception):
            raise host
        return host

    monkeypatch.setattr(site, "EVERYWHERE", site.LOOPBACK)
    monkeypatch.setattr(address, "network_changes", ears.dup)
    monkeypatch.setattr(address, "lan_host", lan_host)
    with ears, mouth, closing(Room(tmp_path, lan=True).ready()) as room:
        host = room.phone("host")
        assert host.do("start") is None
        mouth.send(b".")
        eventually(lambda: "localhost" in (room.table.device.address or ""))
        assert not room.table.phones.connected
        assert room.phone(cookie=host.cookie).view["clock"]["state"] == "running"


def test_the_address_comes_and_goes_with_the_network(tmp_path, monkeypatch):
    ears, mouth = socket.socketpair()
    up = {"lo": IPv4Address("127.0.0.1")}
    monkeypatch.setattr(site, "EVERYWHERE", site.LOOPBACK)
    monkeypatch.setattr(address, "network_changes", lambda: ears)
    monkeypatch.setattr(address, "interfaces", up.copy)
    with mouth, closing(Room(tmp_path, lan=True)) as room:
        up["wlan0"] = IPv4Address("192.168.1.23")
        mouth.send(b".")
        assert room.ready().show()["address"] == f"http://192.168.1.23:{room.port}/"
        assert b"<svg" in room.request("GET", "/address.svg").body
        del up["wlan0"]
        mouth.send(b".")
        eventually(lambda: room.show()["address"] is None)
        assert room.request("GET", "/address.svg").status == 404


@pytest.mark.parametrize(
    ("up", "routed", "chosen"),
    [
        ({"eth0": "10.0.0.2", "wlan0": "192.168.1.23"}, "wlan0", "192.168.1.23"),
        ({"eth0": "169.254.7.7", "wlan0": "10.42.0.1"}, "", "10.42.0.1"),
        ({"tun0": "10.8.0.2", "docker0": "172.17.0.1", "wlan0": "192.168.1.23"}, "tun0", "192.168.1.23"),
    ],
)
def test_the_address_is_the_one_that_a_phone_could_reach(tmp_path, monkeypatch, up, routed, chosen):
    (tmp_path / "route").write_text(f"Iface\tDestination\neth0\t0000000A\n{routed}\t00000000\n")
    monkeypatch.setattr(address, "ROUTES", tmp_path / "route")
    monkeypatch.setattr(address, "interfaces", lambda: {name: IPv4Address(ip) for name, ip in up.items()})
    assert address.lan_host() == chosen


def test_the_kernels_own_list_is_read():
    assert address.interfaces()["lo"] == IPv4Address("127.0.0.1")
    with address.network_changes() as news:
        assert news.family == socket.AF_NETLINK


def test_without_lan_it_listens_on_loopback_alone(room):
    with open("/proc/net/tcp") as table:
        rows = [line.split() for line in table]
    listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{room.port:04X}")]
    assert listening == [f"0100007F:{room.port:04X}"]


def test_the_server_finds_every_message_that_babel_does():
    scripts = [path for path in pages.files().values() if path.suffix == ".js"]
    extracted = {found[1] for script in scripts for found in extract_from_file("javascript", script)}
    assert extracted == pages.messages() >= {"Bank", "Tap two tiles to swap them"}


def test_the_pages_words_come_from_the_catalogue(room):
    german = json.loads(room.request("GET", "/words/de.json").body)
    assert german["Right"] == "Richtig" and "Gentle lights" not in german
    assert "Right" not in json.loads(room.request("GET", "/words/en.json").body)
    french = json.loads(room.request("GET", "/words/fr.json").body)["{count} question"]
    assert [french["forms"][int(form)] for form in french["by_count"][:3]] == [
        *["{count} question"] * 2,
        "{count} questions",
    ]


def test_no_view_is_built_while_nobody_is_connected(room, monkeypatch):
    built = []
    monkeypatch.setattr(room.rig.runtime, "view", lambda *how: built.append(how))
    room.rig.call(lambda: room.table.do(("start",)))
    room.press("right")
    assert built == []


def test_the_example_in_the_protocol_page_runs(room):
    page = (Path(__file__).parents[2] / "docs" / "phone-protocol.md").read_text()
    example = page.partition("```python")[2].partition("```")[0].replace("8737", str(room.port))
    with subprocess.Popen([sys.executable, "-c", example], stdout=subprocess.PIPE, text=True) as watcher:
        first = watcher.stdout.readline()
        watcher.terminate()
    assert "'remaining_ms': 120000" in first
