"""Nervous fingers, on the real pages in Chromium."""

import pytest
from playwright.sync_api import expect

from pi_app.web import limits
from tests.web.browser import button
from tests.web.nervous import clock, evening

# A finger that comes down this long after the button's words have changed.
TAP_AFTER_A_CHANGE = """([selector, afterMs]) => {
  const target = document.querySelector(selector);
  window.tapped = new Promise((resolve) => new MutationObserver((_changes, watch) => {
    watch.disconnect();
    Object.assign(finger, { atMs: performance.now(), gapMs: afterMs });
    target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    target.click();
    resolve();
  }).observe(target.closest("section, fieldset"), { characterData: true, subtree: true }));
}"""
CATCH_UP = """async () => {
  await window.tapped;
  await (await import("/static/js/state.js")).state.link.command(["nothing"], 0);
}"""


@pytest.mark.journey
def test_a_random_evening_is_the_same_with_every_tap_doubled(room, screens, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10_000)
    phones = [screens.open("host", "Ann"), screens.open("Bob")]
    calm = evening(room, phones, seed=1, taps=6, is_nervous=False)
    assert len({moment[:2] for moment in calm}) > len(calm) / 2
    assert evening(room, phones, seed=1, taps=6, is_nervous=True) == calm


def test_a_quick_host_is_not_slowed_and_a_button_that_has_just_changed_is_not_pressed(room, screens):
    room.play("do start")
    host = screens.open("host")
    button(host, "Right").tap()
    for turn, gap_ms, mark in (("Bob", 400, "Right"), ("Cat", 100, "Bank"), ("Cat", 150, "Bank")):
        expect(host.locator(".headline")).to_have_text(turn)
        host.evaluate(f"finger.gapMs = {gap_ms}")
        button(host, mark).tap()
        host.evaluate(CATCH_UP)
    players = room.show("host")["board"]["players"]
    assert [(seat["right"], seat["banks"]) for seat in players] == [(1, 0), (1, 0), (0, 1)]

    # Somebody at the table was quicker to pause, and the tap would resume.
    for after_ms, state in ((100, "paused"), (500, "running")):
        host.evaluate(TAP_AFTER_A_CHANGE, [".key.timer", after_ms])
        room.play("do pause")
        host.evaluate(CATCH_UP)
        assert room.show()["clock"]["state"] == state
        if state == "paused":
            room.play("do resume")
            expect(button(host, "Pause")).to_be_visible()


def moment(room):
    view = room.show("host")
    return view["step"], clock(view)


@pytest.mark.parametrize(
    ("script", "target", "then"),
    [
        (
            "game weakest-link players=Ann,Bob rounds=1; do start; do final"
            + "; do right; do wrong" * 2
            + "; do right",
            ".key.wrong",
            "The result",
        ),
        ("game brand-quest players=Ann,Bob", ".key.timer", "Next: Bob"),
        ("game kneipenquiz players=Ann,Bob; do start; do finish" + "; do right" * 4, ".key.right", "Round 2"),
        ("game weakest-link players=Ann,Bob,Cat; do start", ".key.timer", "Round 2"),
    ],
    ids=["the deciding mark", "the next player's roll", "the last mark", "the next round's clock"],
)
def test_a_second_tap_does_not_land_on_what_has_taken_the_place(room, screens, script, target, then):
    room.play(script)
    if room.table.match.running_clock:
        room.run_out()
    host = screens.open("host")
    undo, box = host.locator(".key.undo").bounding_box(), host.locator(target).bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    host.touchscreen.tap(*spot)
    expect(host.locator("body")).to_contain_text(then)
    after_one = moment(room)

    host.evaluate("Object.assign(finger, { atMs: performance.now(), gapMs: 400 })")
    host.touchscreen.tap(*spot)
    host.evaluate(CATCH_UP)
    assert moment(room) == after_one
    assert host.locator(".key.undo").bounding_box() == undo
