from tests.terminal.looking import shown


def test_it_shows_the_die_and_the_cash(sitting):
    text = "\n".join(shown(sitting.play("game brand-quest players=Ann,Bob bank=device; do roll 4")))
    assert "[ 4 ]" in text and "▸ 1 Ann  800  ····" in text
