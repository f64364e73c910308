"""A guest's first load of the page in Chromium, from the scanned code to the field for their name."""

import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.figures import report, tell
from tests.web.browser import NAME, PHONE, launch
from tests.web.room import Room

LOADS, SLOWER = 5, 4
LINK = {"offline": False, "latency": 40, "downloadThroughput": 250_000, "uploadThroughput": 250_000}
_USABLE = "() => document.querySelector('form button.primary:enabled') && performance.now()"


def load(browser, url):
    """With an empty cache. Returns the milliseconds, and the bytes with their headers."""
    size = {"width": PHONE[0], "height": PHONE[1]}
    with browser.new_context(viewport=size, is_mobile=True, has_touch=True) as context:
        page, sizes = context.new_page(), []
        session = context.new_cdp_session(page)
        session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        session.on(
            "Network.webSocketFrameReceived",
            lambda event: sizes.append(len(event["response"]["payloadData"])),
        )
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", LINK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        page.goto(url, wait_until="commit")
        usable_ms = page.wait_for_function(_USABLE).json_value()
        page.wait_for_load_state("networkidle")
        return usable_ms, sum(sizes)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Room(Path(folder), names=(NAME,)).ready()) as room,
        sync_playwright() as playwright,
    ):
        room.play("do home")
        browser, url = launch(playwright), f"http://{NAME}:{room.port}/#{room.show()['join_code']}"
        spans_ms, sizes = zip(*(load(browser, url) for _load in range(LOADS)), strict=True)
    tell("First load, size", f"{statistics.median(sizes) / 1000:.0f} kB")
    report("First load, until a name can be typed", spans_ms)


if __name__ == "__main__":
    main()
