import random
from math import inf

import pytest

from pi_app.render.tv.still import still
from pi_app.render.tv.toolkit import artwork
from tests.tv import scenes
from tests.tv.looking import ROUNDING, SMALL, Watcher, difference, pixels, stray_texts, words
from tests.tv.scenes import scene


def test_nothing_is_drawn_while_nothing_changes():
    tv = Watcher()
    tv.show(scene("link-paused"))
    assert tv.picture.next_ms == inf
    assert tv.show(scene("link-paused")) == []


def test_a_running_clock_paints_a_little_once_a_second():
    tv = Watcher()
    tv.show(scene("link-round"))
    frames = tv.watch(10_000)
    assert len(frames) == 10
    assert all(0 < sum(area.w * area.h for area in frame) < SMALL[0] * SMALL[1] / 15 for frame in frames)


@pytest.mark.parametrize(("age_ms", "shown"), [(0, "2:00"), (999, "2:00"), (1000, "1:59"), (999_999, "0:00")])
def test_the_clock_counts_down_by_itself(age_ms, shown):
    running = {"clock": {"state": "running", "remaining_ms": 120_000, "total_ms": 120_000}}
    assert "".join(words(scene("link-first-boot") | running, age_ms)).count(shown) == 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("link-vote", "link-results"),
        ("link-results", "link-vote"),
        ("link-final", "link-winner"),
        ("link-first-boot", "link-paused"),
        ("pub-invitation", "pub-marking"),
        ("pub-marking", "pub-won"),
        ("asleep", "menu"),
    ],
)
def test_every_animation_comes_to_rest_and_leaves_no_trace(before, after):
    tv = Watcher()
    tv.show(scene(before))
    tv.show(view := scene(after) | {"buzzed_ms": None})  # or a vote would still be counted down
    assert any(tv.watch(5000))
    assert tv.picture.next_ms == inf
    assert difference(tv.surface, still(view, SMALL)) <= ROUNDING


def test_swapped_tiles_slide(sitting):
    tv = Watcher()
    tv.show(sitting.play(f"{scenes.PUB} tiles=house"))
    tv.show(sitting.play("tap podium1"))
    assert len([frame for frame in tv.watch(1000) if frame]) > 10


def test_gentle_has_no_confetti():
    tv = Watcher()
    tv.show(scene("link-final"))
    tv.show(scene("link-winner") | {"gentle": True})
    tv.watch(400)
    assert tv.picture.next_ms == inf


def test_losing_the_daemon_is_shown_and_stops_the_clock():
    tv = Watcher()
    tv.show(scene("link-round"))
    playing = pixels(tv.surface)
    tv.link.lost_ms = tv.now_ms
    tv.picture.draw(tv.now_ms)
    assert pixels(tv.surface) != playing
    assert tv.picture.draw(tv.now_ms + 5000) == []


def test_the_table_has_a_podium_for_each_of_eight_players():
    tv = Watcher((800, 360), has_table=True)
    tv.show(scene("link-crowd"))
    found = {tv.picture.button_at((x, y)) for x in range(600, 800, 12) for y in range(0, 360, 12)}
    podiums = {f"podium{seat}" for seat in range(1, 9)}
    assert found == {None, "timer", "right", "wrong", "bank", "undo", "menu", *podiums}


def test_the_oldest_pictures_make_room():
    cache = artwork.Pictures(most_bytes=200_000)
    recipes = [(artwork.panel, (100, 100), ((grey,) * 3,) * 2, 8, None, 1) for grey in range(50)]
    made = [cache.get(recipe) for recipe in recipes]
    assert cache.held_bytes <= 200_000
    assert cache.get(recipes[-1]) is made[-1]
    assert cache.get(recipes[0]) is not made[0]


@pytest.mark.parametrize(
    "game",
    [
        "weakest-link players=Ann,Bob,Cat rounds=2 seconds=5 master=rotate questions=starter",
        "kneipenquiz tiles=house seconds=5 questions=starter",
    ],
)
def test_whatever_is_pressed_can_be_shown(sitting, game):
    buttons = ("timer", "podium1", "podium2", "podium3", "right", "right", "wrong", "bank", "undo")
    steps = [*(f"tap {button}" for button in buttons), "hold podium1 1.2", "hold podium2 1.2", "wait 6"]
    tv, phases = Watcher((400, 180), has_table=True), set()
    sitting.play(f"game {game}")
    for step in random.Random(1).choices(steps, k=80):
        view = sitting.play(step)
        tv.now_ms += 200
        tv.show(view)
        phases.add(view["phase"])
        assert stray_texts(view) == []
    assert len(phases) > 1
