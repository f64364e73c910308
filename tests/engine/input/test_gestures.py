from math import inf

from pi_app.engine.input.gestures import Gestures, Shape

FULL = Shape(holds_ms=(600,), doubles=True, pairs=True, is_awaited=True)


def heard(*edges, shape=FULL):
    """Edges are (time, button, down). Gives each gesture with its stamp and when it was known."""
    gestures, found, now_ms = Gestures(), [], 0
    for at_ms, button, down in (*edges, (10_000, None, False)):
        while (due_ms := gestures.next_ms(now_ms)) <= at_ms:
            now_ms = due_ms
            found += [(g.kind, g.button, g.at_ms, now_ms) for g in gestures.advance(now_ms)]
        now_ms = at_ms
        made = gestures.down(button, at_ms, shape, None) if down else gestures.up(button, at_ms)
        found += [(g.kind, g.button, g.at_ms, now_ms) for g in made if g.kind != "press"]
    return found


def test_a_press_that_can_only_be_a_tap_is_one_at_once():
    assert heard((5, "a", True), (900, "a", False), shape=Shape()) == [("tap", "a", 5, 5)]


def test_a_tap_waits_for_a_second_and_both_carry_the_first_edge():
    tap = [(5, "a", True), (100, "a", False)]
    assert heard(*tap) == [("tap", "a", 5, 450)]
    assert heard(*tap, (449, "a", True), (2000, "a", False)) == [("double", "a", 5, 449)]
    assert [kind for kind, *_ in heard(*tap, (450, "a", True), (500, "a", False))] == ["tap", "tap"]


def test_a_hold_is_no_tap():
    assert heard((5, "a", True), (900, "a", False)) == [("hold", "a", 5, 605)]


def test_two_held_are_together_once_and_neither_is_a_hold():
    edges = (0, "a", True), (200, "b", True), (6000, "a", False), (6000, "b", False)
    assert heard(*edges) == [("together", "b", 200, 1700)]


def test_two_let_go_sooner_were_each_a_tap():
    edges = (0, "a", True), (200, "b", True), (1200, "a", False), (3000, "b", False)
    assert heard(*edges) == [("tap", "a", 0, 1550), ("tap", "b", 200, 3350)]


def test_it_says_until_when_things_are_known_and_does_not_wait_for_ever():
    gestures = Gestures()
    gestures.down("a", 100, Shape(pairs=True, is_awaited=True), None)
    assert (gestures.known_until_ms(500), gestures.known_until_ms(2100)) == (100, inf)
