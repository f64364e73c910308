"""Firefox and WebKit as Debian ships them, which Playwright cannot drive. Both take WebDriver's commands."""

import base64
import http.client
import json
import os
import socket
import subprocess
from contextlib import suppress

from tests.system.guest import until
from tests.web.room import free_port

# A button's name may have a detail under it, as Undo's has.
_BUTTON = """
const names = (b) => [b.ariaLabel || b.textContent, ...b.innerText.split("\\n")].map((n) => n.trim());
return [...document.querySelectorAll("button")].find(
    (b) => !b.disabled && b.offsetWidth && names(b).includes(arguments[0]))"""


class Browser:
    def tap(self, name):
        (element,) = until(f"the button {name}", lambda: self.script(_BUTTON, name), 30).values()
        self.click(element)

    def sees(self, words, where="body"):
        text = "return document.querySelector(arguments[0])?.innerText.toLowerCase() ?? ''"
        with suppress(AssertionError):
            until(words, lambda: words.lower() in self.script(text, where), 30)
        assert words.lower() in self.script(text, where), self.script(text, "body")

    def save_picture(self, path):
        path.write_bytes(base64.b64decode(self.picture()))

    def _reach(self, port):
        def connect():
            with suppress(OSError):
                return socket.create_connection(("127.0.0.1", port), 120)

        return until("the browser", connect, 120)

    def close(self):
        self._process.terminate()
        self._process.wait()


class Firefox(Browser):
    """Over Marionette, its own protocol, since Debian 12 has no geckodriver."""

    def __init__(self, folder):
        port = free_port()
        (folder / "user.js").write_text(f'user_pref("marionette.port", {port});')
        command = ["firefox-esr", "--headless", "--marionette", "--profile", folder]
        self._process = subprocess.Popen(command, env=os.environ | {"HOME": str(folder)})
        self._line = self._reach(port).makefile("rwb")
        self._hear()
        self._ask("NewSession")
        self._ask("SetWindowRect", width=450, height=900)

    def visit(self, url):
        self._ask("Navigate", url=url)

    def script(self, source, *args):
        return self._ask("ExecuteScript", script=source, args=args)["value"]

    def click(self, element):
        self._ask("ElementClick", id=element)

    def picture(self):
        return self._ask("TakeScreenshot", full=False)["value"]

    def _ask(self, command, **fields):
        message = json.dumps([0, 1, f"WebDriver:{command}", fields]).encode()
        self._line.write(b"%d:%s" % (len(message), message))
        self._line.flush()
        _, _, error, result = self._hear()
        assert not error, error
        return result

    def _hear(self):
        size = b"".join(iter(lambda: self._line.read(1) or b":", b":"))
        return json.loads(self._line.read(int(size)))


class WebKit(Browser):
    """WebKitGTK: Safari's engine, but not its network code."""

    def __init__(self, folder):
        self._port, self._session = free_port(), "/session"
        command = ["WebKitWebDriver", f"--port={self._port}"]
        self._process = subprocess.Popen(command, env=os.environ | {"HOME": str(folder)})
        self._reach(self._port).close()
        self._session += "/" + self._ask("POST", "", capabilities={})["sessionId"]
        self._ask("POST", "/window/rect", width=450, height=900)

    def visit(self, url):
        self._ask("POST", "/url", url=url)

    def script(self, source, *args):
        return self._ask("POST", "/execute/sync", script=source, args=args)

    def click(self, element):
        self._ask("POST", f"/element/{element}/click")

    def picture(self):
        return self._ask("GET", "/screenshot")

    def close(self):
        self._ask("DELETE", "")
        super().close()

    def _ask(self, method, path, **fields):
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)
        connection.request(method, self._session + path, json.dumps(fields) if method == "POST" else None)
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value
