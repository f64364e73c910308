"""Chromium, dressed as a small phone or a tablet."""

import json
import re
import shutil

# Not localhost, which browsers treat as a secure context. A Pi on plain HTTP is not one.
NAME = "quizring.test"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    # The address bar's pop-ups are web pages, loaded for every window. This replaces Playwright's own list.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,MediaRouter,OptimizationHints,"
    "PaintHolding,Translate",
    # Fewer processes start sooner.
    "--disable-extensions",
    "--disable-site-isolation-trials",
    "--in-process-gpu",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
]
PHONE, NARROW, TABLET = (360, 640), (320, 568), (1024, 768)

# Playwright taps sooner than anybody could look, and the page would rightly ignore it. So by the page's
# reckoning each tap comes after a long pause, unless a test sets `finger.gapMs` under 1000. Null is real
# time. Events' stamps are an hour behind, as on an iPhone that has slept.
_FINGER = """{
  const finger = (window.finger = { gapMs: 1000, atMs: 0 });
  const real = performance.now.bind(performance);
  let aheadMs = 3600000;
  performance.now = () => real() + aheadMs;
  const comeDown = () => {
    if (finger.gapMs === null) return;
    finger.atMs = finger.gapMs < 1000 ? finger.atMs + finger.gapMs : performance.now() + 3000;
    aheadMs = finger.atMs - real();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, comeDown, true);
}"""

_FAULTS = """() => {
  const brokenWords = (element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) {
      // A longer one cannot fit a narrow button at any size.
      const words = texts.currentNode.data.matchAll(/(?<!\\p{L})\\p{L}{2,20}(?!\\p{L})/gu);
      for (const { 0: word, index } of words) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) found.push(`broken: ${word}`);
      }
    }
    return found;
  };
  const cut = [...document.querySelectorAll("button *, .headline, .who b, .stat b")]
    .filter((part) => getComputedStyle(part).overflow === "hidden" && part.scrollWidth > part.clientWidth)
    .map((part) => `cut: ${part.textContent}`);
  const targets = [...document.querySelectorAll("button, input, select, summary")];
  const faults = targets.flatMap((target) => {
    const name = (target.ariaLabel || target.labels?.[0]?.textContent || target.textContent).trim();
    const isSmall = Math.min(target.offsetWidth, target.offsetHeight) < 48;
    const spills = target.tagName === "BUTTON" && target.scrollWidth > target.clientWidth + 1;
    return [
      !name && `no label: ${target.outerHTML}`,
      isSmall && `under 48 px: ${name}`,
      spills && `wider than its button: ${name}`,
      ...(target.tagName === "BUTTON" ? brokenWords(target) : []),
    ];
  });
  faults.push(...[...document.querySelectorAll("div.poster")].flatMap(brokenWords));
  const wide = [...document.querySelectorAll("html, main")].some((e) => e.scrollWidth > e.clientWidth);
  const board = document.querySelector(".scoreboard main");
  const tall = board && board.scrollHeight > board.clientHeight + 1;
  return [...faults, ...cut, wide && "wider than the screen", tall && "taller than it"].filter(Boolean);
}"""


def launch(playwright):
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


def layout_faults(page):
    return page.evaluate(_FAULTS)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


class Screens:
    """Each page is its own phone. Scripts' errors and whatever the policy blocks go in `errors`.

    A window costs more than most tests do, so those in `spare` are used again, with no cookie or page left.
    """

    def __init__(self, browser, room, spare=None, **options):
        self.url = f"http://{NAME}:{room.port}"
        self.errors = []
        self._browser, self._room, self._spare, self._pages = browser, room, spare, []
        self._options = {"is_mobile": True, "has_touch": True, "reduced_motion": "reduce"} | options

    def open(self, *roles, path="/", size=PHONE, before=None):
        """`before` may alter the page for good, as by routing its WebSocket."""
        page = self._spare.pop() if self._spare else self._new_page()
        self._pages.append((page, before is None))
        page.set_viewport_size({"width": size[0], "height": size[1]})
        if roles:
            page.context.add_cookies(
                [{"name": "quizring", "value": self._room.cookie(*roles), "url": self.url}]
            )
        page.on("pageerror", self._failed)
        page.on("console", self._said)
        if before:
            before(page)
        page.goto(self.url + path)
        page.wait_for_selector("main")
        return page

    def close(self):
        for page, is_unaltered in self._pages:
            if is_unaltered and self._spare is not None:
                page.goto("about:blank")
                page.remove_listener("pageerror", self._failed)
                page.remove_listener("console", self._said)
                page.context.clear_cookies()
                self._spare.append(page)
            else:
                page.context.close()

    def _new_page(self):
        context = self._browser.new_context(**self._options)
        context.add_init_script(_FINGER)
        context.set_default_timeout(15_000)
        return context.new_page()

    def _failed(self, error):
        self.errors.append(error.stack)

    def _said(self, message):
        if "Security Policy" in message.text:
            self.errors.append(message.text)


class Wifi:
    """Stands between a page and the server, and can lose what passes without closing anything."""

    def __init__(self):
        self.is_up = self.brings_replies = True
        self.commands = []

    def fit(self, page):
        page.route_web_socket(re.compile("/ws"), self._relay)
        page.route(re.compile("/events"), lambda request: request.abort())

    def _relay(self, phone):
        table = phone.connect_to_server()

        def send(text):
            if self.is_up:
                self.commands += [message["id"] for message in [json.loads(text)] if "id" in message]
                table.send(text)

        phone.on_message(send)
        table.on_message(lambda text: self.is_up and self.brings_replies and phone.send(text))
