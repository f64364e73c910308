import json

import pytest
import segno

from pi_app.platform.sdl import pygame
from pi_app.render.tv.compose import compose
from pi_app.render.tv.screens import hints
from pi_app.render.tv.still import save_still, still
from pi_app.render.tv.toolkit.motion import Motion
from tests.tv import scenes
from tests.tv.looking import SMALL, cut_texts, pixels, stray_texts, words
from tests.tv.scenes import scene


@pytest.mark.parametrize("name", scenes.SCRIPTS)
def test_text_is_inside_the_margin_apart_and_whole_unless_it_is_a_long_name(name):
    view = scene(name)
    assert stray_texts(view) == []
    assert set(cut_texts(view)) <= set(scenes.LONG_NAMES)
    boxes = [w for w in compose(view, (1920, 1080), Motion(), 0).written if w.text.strip(":")]
    places = [pygame.Rect(w.box.inset(3)) for w in boxes]
    assert [
        w.text for w, place in zip(boxes, places, strict=True) if len(place.collidelistall(places)) > 1
    ] == []


def test_every_scene_is_a_different_picture_and_every_phase_has_one():
    views = [scene(name) for name in scenes.SCRIPTS]
    assert len({tuple(compose(view, SMALL, Motion(), 0).sprites) for view in views}) == len(views)
    phases = {view["phase"] for view in views}
    assert phases == {"round", "vote", "token", "finalists", "final", "over", "marking"}


@pytest.mark.parametrize(
    "name",
    ["link-clock-only", "link-reveal-plain", "link-finalists-tie", "link-final-plain", "link-winner-plain"],
)
def test_no_money_is_shown_when_nobody_keeps_it(name):
    assert not [text for text in words(scene(name)) if "£" in text or text.lower() in ("pot", "banked")]


def test_no_count_is_shown_in_the_pub_when_nobody_marks():
    assert "right answers" in words(scene("pub-over-count"))
    assert "right answers" not in words(scene("pub-over-plain")) + words(scene("pub-clock"))


def test_the_last_card_is_seen_although_it_closes_the_round():
    view = scene("link-results")
    assert (view["phase"], view["round"]) == ("round", 2)
    assert words(view).count("votes for") == 4
    assert {"Strongest link", "Best banker", "Really weakest", "Takes the token"} <= set(words(view))


def test_finalists_are_shown_with_the_reason():
    view = scene("link-finalists")
    assert "Takes the token" in words(view)
    assert {"Cat", "Most right in the last round"} <= set(words(view | {"picture": None}))


def test_marking_shows_both_answers_and_the_verdict():
    view = scene("pub-marking-sheet")
    assert {"The Blue Danube", view["board"]["card"][1]["answer"], "Wrong"} <= set(words(view))


def test_only_an_address_that_phones_can_reach_is_offered():
    view = scene("link-invitation")
    assert "192.168.1.42:8080" in words(view)
    assert "Join on a phone" not in words(view | {"address": "http://127.0.0.1:8080/"})


def test_pairing_offers_the_computers_name_too():
    view = scene("pairing") | {"named_address": "http://quizring.local:8080/"}
    assert "or quizring.local:8080" in words(view)
    assert cut_texts(view) + stray_texts(view) == []


def test_the_pairing_colours_go_clockwise_from_the_top():
    pattern = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]]
    picture = still(scene("pairing-pattern") | {"pairing": {"pattern": pattern}})
    quarters = [(1364 + 124 * x, 490 + 124 * y) for x, y in ((1, -1), (1, 1), (-1, 1), (-1, -1))]
    assert [list(picture.get_at(point))[:3] for point in quarters] == pattern


def test_the_qr_code_on_the_tv_is_the_address_and_the_join_code():
    view = scene("pairing")
    rows = list(segno.make_qr(f"{scenes.ADDRESS}#{view['join_code']}").matrix_iter(border=3))
    picture, module = still(view), 440 / len(rows)
    centres = [round((at + 0.5) * module) for at in range(len(rows))]
    assert [tuple(int(picture.get_at((336 + x, 270 + y)).g < 128) for x in centres) for y in centres] == rows


def test_asleep_is_dim():
    def brightness(view):
        return sum(pygame.transform.average_color(still(view, SMALL))[:3])

    assert brightness(scene("asleep")) < brightness(scene("asleep") | {"asleep": False}) / 3


@pytest.mark.parametrize(
    "size", [(160, 160), (1280, 720), (1024, 768), (600, 1000), (2560, 1080), (3840, 2160)]
)
def test_any_size_holds_the_whole_picture(size):
    view = scene("link-round")
    picture = still(view, size)
    whole = picture.get_rect().inflate(2, 2)
    assert picture.get_size() == size
    assert all(whole.contains(place) for _recipe, place, _alpha in compose(view, size, Motion(), 0).sprites)
    assert stray_texts(view, size) == []


@pytest.mark.parametrize(
    "name",
    ["W" * 40, "\x00", "\u200b", "\ud800", "a\nb", "e" + "\u0301" * 39, "👨‍👩‍👧🏳️‍🌈", "𓀀\uffff﷽", "<b>&{x}"],
)
def test_an_odd_name_neither_crashes_nor_overflows(name):
    for which in ("link-results", "link-winner", "pub-clock"):
        view = json.loads(
            json.dumps(scene(which)).replace('"Cat"', '"Bob2"').replace("Bob", json.dumps(name)[1:-1])
        )
        assert any(pixels(still(view, (320, 180))))
        assert stray_texts(view) == []


def test_text_too_long_for_its_place_is_reported():
    assert cut_texts(scene("link-round") | {"prompt": "word " * 80}) == ["word " * 80]


def test_a_screenshot_is_a_png_whatever_its_name_and_a_bad_path_is_an_oserror(tmp_path):
    save_still(scene("link-round"), tmp_path / "shot.jpg", SMALL)
    assert (tmp_path / "shot.jpg").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(OSError):
        save_still(scene("link-round"), tmp_path / "missing" / "shot.png", SMALL)


def test_the_presses_that_matter_stand_by_their_player_and_no_others_are_large():
    stage = compose(scene("own-question"), (1920, 1080), Motion(), 0)
    row = {w.text: w.box for w in stage.written if hints.ROW.holds(w.box)}
    assert set(row) == {"Ann", "1", "Tap", "Hold", "Right", "Wrong"}
    assert row["Ann"].x < stage.places["Ann"].cx < row["Wrong"].right


def test_a_hold_in_progress_says_what_it_will_do():
    assert "Keep holding: Undo: the mark for Cat" in words(scene("own-undo"))


def test_a_card_with_nothing_known_is_still_its_players_own():
    assert {"A", "Show us your vote!"} <= set(words(scene("link-reveal-plain")))


def test_with_handsets_and_no_ring_the_tv_draws_it():
    view = scene("home-handsets")
    assert pixels(still(view, SMALL)) != pixels(still(view | {"ring": [[255, 0, 0]] * 24}, SMALL))


def test_the_vote_has_a_countdown_and_a_tally_of_the_cards_that_have_turned(sitting):
    view = sitting.play(scenes.VOTING)
    assert ["15" in words(view, age_ms) for age_ms in (0, 5000)] == [True, False]
    stage = compose(sitting.play(f"{scenes.VOTES}; tap podium1; tap podium2"), (1920, 1080), Motion(), 0)
    dev = stage.places["Dev"]
    assert [
        w.text for w in stage.written if w.box.cx > dev.right - 70 and dev.y - 20 < w.box.cy < dev.y + 60
    ] == ["2"]
