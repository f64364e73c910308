from tests.sitting import column


def test_a_name_changed_at_home_is_in_the_match_that_goes_on(sitting):
    sitting.play("game weakest-link players=Ann,Bob,Cat; do start; do right; do pause; do home")
    board = sitting.board("do home rename Bob Robert; do home close")
    assert column(board, "name") == ["Ann", "Robert", "Cat"]
