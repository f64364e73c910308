import pytest

from pi_app.games.brand_quest.rules.files.cards import EFFECTS
from tests.bench import house_board
from tests.sitting import column, player

# Start is space 1, so Ann's properties are spaces 9 to 12 and the last space is 24.
SMALL = """prices 100 200 300 400
start, chance, tax 50, inpi, blockage, lab, free, free
red 1, red 2, red 3, red 4, blue 1, blue 2, blue 3, blue 4
green 1, green 2, green 3, green 4, yellow 1, yellow 2, yellow 3, yellow 4
"""
CARD = "Question: {question}\nRight: Yes\nWrong: No\nBonus: {bonus}\nPenalty: pay 25\n"


def shelve(sitting, folder, name, text):
    (sitting.state_dir / folder).mkdir(parents=True, exist_ok=True)
    (sitting.state_dir / folder / f"{name}.txt").write_text(text)


def begin(sitting, bonus="receive 25", questions=("Is it?",)):
    shelve(sitting, "boards", "small", SMALL)
    shelve(sitting, "cards", "small", "".join(CARD.format(question=q, bonus=bonus) for q in questions))
    sitting.play("game brand-quest players=Ann,Bob,Cat board=small")


def ann(sitting, script):
    found = player(sitting.board(script), "Ann")
    return found["place"], found["cash"], found["status"]


@pytest.mark.parametrize(
    ("place", "pips", "after"),
    [
        (1, 2, (3, 750, "free")),
        (1, 3, (4, 800, "inpi")),
        (1, 4, (5, 800, "blockage")),
        (23, 2, (1, 1000, "free")),
        (24, 4, (4, 1000, "inpi")),
        (12, 1, (13, 700, "free")),
        (12, 2, (14, 800, "free")),
        (20, 1, (21, 800, "free")),
    ],
)
def test_the_device_moves_the_piece_and_applies_the_space(sitting, place, pips, after):
    begin(sitting)
    assert ann(sitting, f"do set level Bob.1 1; do set place Ann {place}; do roll {pips}") == after
    assert "device moves" in sitting.refusal("land inpi")
    assert "device moves" in sitting.refusal("pass-start")


def test_the_third_six_goes_to_client_blockage_without_passing_start(sitting):
    begin(sitting)
    assert ann(sitting, "do set place Ann 8; do roll 6; do roll 6; do roll 6") == (5, 800, "blockage")


def test_podiums_buy_place_the_token_and_mortgage(sitting):
    begin(sitting)
    assert "buy it for €200?" in sitting.play("do set place Ann 4; do roll 6")["prompt"]
    assert ann(sitting, "tap podium1") == (10, 600, "free")
    assert sitting.board("do set place Ann 1; do roll 5; tap podium2; tap podium3")["lab"] == "Ann.3"
    assert sitting.play("do pay Ann 650")["phase"] == "debt"
    assert ann(sitting, "tap podium2")[1] == 50


@pytest.mark.parametrize(
    ("bonus", "after"),
    [
        ("receive 75", (2, 875, "free")),
        ("pay 75", (2, 725, "free")),
        ("tax 100", (2, 700, "free")),
        ("repairs 50", (2, 650, "free")),
        ("forward 1", (3, 750, "free")),
        ("back 1", (1, 800, "free")),
        ("back 3", (23, 800, "free")),
        ("inpi", (4, 800, "inpi")),
        ("blockage", (5, 800, "blockage")),
        ("lab", (6, 800, "free")),
        ("start", (1, 800, "free")),
    ],
)
def test_a_right_answer_brings_the_cards_bonus(sitting, bonus, after):
    begin(sitting, bonus)
    assert ann(sitting, "do set level Ann.1 2; do set level Ann.2 1; do roll 1; do right") == after


def test_a_card_destroys_one_level_if_there_is_one(sitting):
    begin(sitting, "destroy")
    assert "spared" in sitting.board("do roll 1; do right")["news"][-1]
    assert player(sitting.board("do set level Bob.3 2; do roll 1; do right"), "Bob")["levels"] == [0, 0, 1, 0]


@pytest.mark.parametrize(("steps", "cash"), [(1, 800), (3, 950)])
def test_start_pays_when_a_card_moves_past_it_but_not_onto_it(sitting, steps, cash):
    begin(sitting, f"forward {steps}")
    shelve(sitting, "boards", "small", f"{SMALL}chance")
    assert ann(sitting, "do new-match; do set place Ann 24; do roll 1; do right")[1] == cash


def test_the_left_neighbour_reads_and_the_card_goes_to_the_bottom(sitting):
    begin(sitting, questions=("One?", "Two?"))
    asked = []
    for reader in ("Bob", "Cat", "Ann"):
        quiz = sitting.board("do roll 1")["quiz"]
        assert (quiz["card"]["reader"], quiz["question"]["answer"]) == (reader, None)
        asked.append(quiz["question"]["text"])
        board = sitting.board("tap timer")
    assert asked[0] == asked[2] != asked[1]
    assert column(board, "cash") == [775] * 3


def test_the_owners_house_file_sets_the_prices_for_the_boxs_board(sitting):
    shelve(sitting, "boards", "house", f"{SMALL}skill 50\nmortgages 1 2 3 4")
    script = "game brand-quest players=Ann,Bob bank=device; do roll 6; do land Ann.4; do buy; do roll 1"
    assert ann(sitting, f"{script}; do land Ann.4; do buy; do mortgage Ann.4") == (None, 354, "free")


def test_a_bad_board_is_refused_by_name_and_line_and_a_match_outlives_its_file(sitting):
    begin(sitting)
    shelve(sitting, "boards", "small", "start\njail")
    assert sitting.refusal("new-match").startswith('boards/small: line 2: "jail" is not a space')
    assert ann(sitting, "unplug; do roll 2") == (3, 750, "free")


def test_the_twenty_house_cards_cover_every_effect(sitting):
    sitting.play("game brand-quest board=house")
    cards = sitting.table.match.state.cards
    assert len({card.question for card in cards}) == 20
    assert {effect.kind for card in cards for effect in (card.bonus, card.penalty)} == set(EFFECTS)


def test_a_whole_game_is_played_on_the_timer_and_podiums_by_reading_the_hints(sitting):
    view, phases = sitting.play("game brand-quest players=Ann,Bob board=house"), set()
    for _ in range(2000):
        phases.add(view["phase"])
        if view["phase"] == "over":
            break
        wanted = ("Buy", "Answer", "Token on that", "Mortgage that")
        buttons = [hint["buttons"][0] for hint in view["controls"] if hint["label"].startswith(wanted)]
        view = sitting.play(f"tap {buttons[0] if buttons else 'timer'}")
        assert view["notice"] is None
    assert phases >= {"turn", "quiz", "over"}
    assert view["board"]["winner"] in ("Ann", "Bob")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_seeded_games_all_end(sitting, players):
    assert house_board.measure(sitting.table.factory.shelf, players, 8)["ended"] == 8


def test_a_new_match_begins_without_a_board_that_has_been_removed(sitting):
    begin(sitting)
    for file in (sitting.state_dir / "boards").iterdir():
        file.unlink()
    view = sitting.play("do new-match")
    assert (view["refused"], view["board"]["track"]) == ([], None)
    assert "has been removed" in view["notice"]


def test_the_next_players_phone_cannot_roll_the_creative_lab_token_away(sitting):
    sitting.play("game brand-quest players=Ann,Bob board=house; do set place Ann 55; do roll 1")

    def bobs_actions():
        return {offer["command"][0] for offer in sitting.show("seat Bob")["offers"]}

    assert "roll" not in bobs_actions()
    sitting.play("do lab Ann.1")
    assert "roll" in bobs_actions()


def test_with_a_last_lap_the_goal_counts_only_then_and_the_best_agency_wins_at_its_end(sitting):
    full_set = ";".join(f"do set level Bob.{number} 1" for number in range(1, 5))
    past_start = "do set next Ann; do set place Ann 64; do roll 2"
    assert sitting.board(f"game brand-quest players=Ann,Bob board=house laps=2; {full_set}")["winner"] is None
    assert sitting.board(past_start)["winner"] == "Bob"
    board = sitting.board(
        f"game brand-quest players=Ann,Bob board=house laps=1; do set level Bob.1 1; {past_start}"
    )
    assert (board["winner"], board["is_out_of_laps"]) == ("Bob", True)
    assert [(cash[0], cash[-1]) for cash in board["cash_by_turn"]] == [(800, 1000), (800, 800)]
