from hypothesis import given
from hypothesis import strategies as st

from pi_app.engine.input.debounce import Change, Debouncer


def settled(edges):
    debouncer = Debouncer(5)
    for at_ms, line, down in edges:
        debouncer.edge(line, down, at_ms)
    return debouncer.take(1e6)


def test_five_steady_milliseconds_count_and_less_do_not():
    assert settled([(0, "a", True), (4.9, "a", False)]) == []
    assert settled([(0, "a", True), (5, "a", False)]) == [Change(0, "a", True), Change(5, "a", False)]


def test_a_bouncy_switch_that_was_pressed_first_stays_first():
    debouncer = Debouncer(5)
    for edge in [("a", True, 0), ("b", True, 1), ("a", False, 3), ("a", True, 6)]:
        debouncer.edge(*edge)
    assert (debouncer.take(8), debouncer.known_until_ms(8), debouncer.next_ms(8)) == ([], 0, 11)
    assert debouncer.take(11) == [Change(0, "a", True), Change(1, "b", True)]


@given(st.lists(st.tuples(st.integers(6, 500), st.lists(st.floats(0.01, 2), max_size=9)), max_size=20))
def test_on_any_bounce_each_real_change_is_reported_once_with_its_first_edge(bursts):
    edges, wanted, at_ms, down = [], [], 0, False
    for quiet_ms, gaps in bursts:
        at_ms += quiet_ms
        first_ms, before = at_ms, down
        for gap_ms in [0, *gaps]:
            at_ms, down = at_ms + gap_ms, not down
            edges.append((at_ms, "a", down))
        wanted += [Change(first_ms, "a", down)] * (down != before)
    assert settled(edges) == wanted
