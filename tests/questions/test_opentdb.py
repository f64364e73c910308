"""Against a loopback server that keeps Open Trivia DB's rules, on a clock that only sleep moves."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, quote, urlsplit

import pytest

from pi_app.cli import main
from pi_app.platform.errors import InputError
from pi_app.questions import opentdb

SIZES = {"9": 57, "10": 3, "11": 0}
EVERYTHING = sorted(f"Who is café guest {kind}.{n}?" for kind, size in SIZES.items() for n in range(size))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        status, reply = self.server.answer(address.path, dict(parse_qsl(address.query)))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


class Service(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.now, self.last, self.refused, self.sent = 0, -5, 0, 0
        self.tokens, self.overcount, self.fails_after = {}, 0, None

    def sleep(self, seconds):
        self.now += seconds

    def answer(self, path, query):
        if self.now - self.last < 5:
            self.refused += 1
            return 429, {"response_code": 5, "results": []}
        self.last = self.now
        if self.fails_after is not None and self.sent >= self.fails_after:
            return 503, {}
        if path == "/api_count_global.php":
            counts = {
                kind: {"total_num_of_verified_questions": n + self.overcount} for kind, n in SIZES.items()
            }
            return 200, {"categories": counts}
        if path == "/api_token.php":
            self.tokens[token := f"t{self.now}"] = dict.fromkeys(SIZES, 0)
            return 200, {"response_code": 0, "token": token}
        return 200, self.questions(int(query["amount"]), query["category"], self.tokens.get(query["token"]))

    def questions(self, amount, kind, served):
        if not 0 < amount <= 50 or served is None:
            return {"response_code": 3 if served is None else 2}
        if amount > SIZES[kind] - served[kind]:
            return {"response_code": 1 if amount > SIZES[kind] else 4}
        served[kind] += amount
        self.sent += amount
        texts = [quote(f"Who is café guest {kind}.{n}?") for n in range(served[kind] - amount, served[kind])]
        rows = [
            {"question": text, "correct_answer": "Zo%C3%AB", "incorrect_answers": ["Al"]} for text in texts
        ]
        return {"response_code": 0, "results": rows}


@pytest.fixture
def service():
    with Service() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(service, tmp_path):
    def fetch():
        reading = opentdb.Download(service.url, tmp_path / "draft", service.sleep).run(lambda *_: None)
        return sorted(card.question for card in reading.cards)

    return fetch


@pytest.mark.parametrize("overcount", [0, 40])
def test_every_question_comes_once_and_never_too_soon(service, fetch, overcount):
    service.overcount = overcount
    assert (fetch(), service.sent, service.refused) == (EVERYTHING, len(EVERYTHING), 0)


@pytest.mark.parametrize("token_expires", [False, True])
def test_a_broken_download_carries_on(service, fetch, token_expires):
    service.fails_after = 50
    with pytest.raises(InputError, match=r"Service Unavailable.*run the command again"):
        fetch()
    service.fails_after = None
    if token_expires:
        service.tokens.clear()
    assert (fetch(), service.sent, service.refused) == (EVERYTHING, len(EVERYTHING) + 50 * token_expires, 1)


def test_the_pack_keeps_its_credit_and_licence(service, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(opentdb.Download.__init__, "__defaults__", (service.sleep,))
    place = ["--state-dir", str(tmp_path)]
    assert main(["questions", "fetch", "opentdb", "--url", service.url, *place]) == 0
    assert "60/60" in capsys.readouterr().err
    (tmp_path / "more.txt").write_text("1. Who hums? Bee")
    main(["questions", "import", str(tmp_path / "more.txt"), "--pack", "opentdb", *place])
    main(["questions", "list", *place])
    assert f"opentdb: {opentdb.CREDIT}" in capsys.readouterr().out
    assert [path.name for path in (tmp_path / "packs").iterdir()] == ["opentdb.pack"]
