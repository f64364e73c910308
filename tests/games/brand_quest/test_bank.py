import pytest

from pi_app.games.brand_quest import GAME as BRAND_QUEST
from tests.sitting import column, player

PAIR = "game brand-quest players=Ann,Bob bank=device"
TRIO = "game brand-quest players=Ann,Bob,Cat bank=device"


def buys(*numbers):
    """Ann's purchases, each on a turn of her own."""
    return "; ".join(f"do set next Ann; do roll 1; do land Ann.{number}; do buy" for number in numbers)


def books(board, name="Ann"):
    return player(board, name)["cash"], player(board, name)["levels"]


def test_everyone_starts_with_800_and_start_pays_200(sitting):
    assert column(sitting.board(f"{TRIO}; do roll 2; do pass-start; do add Dev"), "cash") == [
        1000,
        800,
        800,
        800,
    ]


def test_four_properties_cost_850_and_win(sitting):
    assert books(sitting.board(f"{PAIR}; {buys(1, 2, 3)}; do roll 1; do roll 1; do land Ann.4")) == (
        200,
        [1, 1, 1, 0],
    )
    assert sitting.refusal("buy") == "That costs €250, and Ann has €200"
    view = sitting.play("do pass-start; tap podium4")
    assert (view["phase"], view["board"]["winner"], books(view["board"])[0]) == ("over", "Ann", 150)
    assert "win" in view["sounds"]


def test_the_second_goal_takes_all_four_skills_for_1650(sitting):
    assert sitting.board(f"{PAIR} goal=2; do receive Ann 850; {buys(1, 2, 3, 4, 1, 2, 3)}")["winner"] is None
    board = sitting.board(buys(4))
    assert (board["winner"], books(board)) == ("Ann", (0, [2, 2, 2, 2]))


def test_one_landing_allows_one_purchase_and_nothing_follows_a_skill(sitting):
    sitting.play(f"{PAIR}; {buys(1)}")
    assert "once each time" in sitting.refusal("buy")
    sitting.play(f"{buys(1)}; do roll 1; do roll 1; do land Ann.1")
    assert "already has its skill" in sitting.refusal("buy")


@pytest.mark.parametrize("moving_on", ["do decline", "do roll 2"])
def test_declining_or_the_next_roll_ends_the_offer(sitting, moving_on):
    sitting.board(f"{PAIR}; do roll 1; do land Ann.1; {moving_on}")
    assert "once each time" in sitting.refusal("buy")


@pytest.mark.parametrize("choice", ["buy", "decline"])
def test_a_six_keeps_its_extra_roll(sitting, choice):
    assert sitting.board(f"{PAIR}; do roll 6; do land Ann.1; do {choice}")["next"] == "Ann"


def test_rent_is_due_on_what_is_bought_even_while_the_owner_is_held(sitting):
    sitting.play(f"{PAIR}; {buys(1, 2)}; do mortgage Ann.2; do set status Ann inpi; do roll 6; do land Ann.2")
    assert "only its own" in sitting.refusal("buy")
    assert column(sitting.board("do roll 1; do land Ann.1"), "cash") == [625, 700]


@pytest.mark.parametrize(("number", "raised"), [(1, 75), (2, 100), (3, 100), (4, 125)])
def test_a_mortgage_pays_half_the_price_and_nothing_for_the_skill(sitting, number, raised):
    board = sitting.board(f"{PAIR}; do set level Ann.{number} 2; do mortgage Ann.{number}")
    assert books(board) == (800 + raised, [0, 0, 0, 0])
    assert "not bought" in sitting.refusal(f"mortgage Ann.{number}")
    assert books(sitting.board(buys(number)))[1][number - 1] == 1


def test_the_lab_token_earns_no_rent_and_goes_to_whoever_lands_next(sitting):
    sitting.play(f"{PAIR}; {buys(1)}; do set next Ann; do roll 1")
    assert "after landing" in sitting.refusal("lab Ann.2")
    sitting.play("do land lab")
    assert "own unbought" in sitting.refusal("lab Ann.1")
    assert "own unbought" in sitting.refusal("lab Bob.2")
    board = sitting.board("do lab Ann.3; do roll 6; do land Ann.3")
    assert (board["lab"], column(board, "cash")) == ("Ann.3", [625, 800])
    assert sitting.board("do roll 1; do land lab")["lab"] is None


@pytest.mark.parametrize(("goal", "winner"), [(1, "Ann"), (2, None)])
def test_the_token_counts_for_the_first_goal_only(sitting, goal, winner):
    levels = "; ".join(f"do set level Ann.{number} 2" for number in (1, 2, 3))
    board = sitting.board(f"{PAIR} goal={goal}; {levels}; do roll 1; do land lab; do lab Ann.4")
    assert board["winner"] == winner


def test_buying_the_tokens_property_frees_the_token(sitting):
    assert sitting.board(f"{PAIR}; do roll 1; do land lab; do lab Ann.4; {buys(4)}")["lab"] is None


def test_a_boxed_card_is_entered_by_its_effect(sitting):
    sitting.play(f"{PAIR}; do set level Bob.2 2; do roll 1; do land chance")
    board = sitting.board("do pay Ann 50; do receive Bob 30; do destroy Bob.2; do land Bob.2")
    assert (books(board), books(board, "Bob")) == ((650, [0, 0, 0, 0]), (930, [0, 1, 0, 0]))


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("pay Ann -5", "whole number"),
        ("pay Ann 0", "whole number"),
        ("receive Zed 5", "Nobody here"),
        ("pay Ann", "pay NAME AMOUNT"),
        ("destroy Ann.1", "not bought"),
        ("mortgage Ann", "like Ann.2"),
        ("land Ann.5", "from 1 to 4"),
        ("land moon", "land inpi|"),
        ("winner Ann", "sees for itself"),
        ("set cash Ann", "set cash NAME AMOUNT"),
    ],
)
def test_a_mistake_changes_nothing_and_says_why(sitting, action, why):
    sitting.play(f"{PAIR}; do roll 1")
    assert why in sitting.refusal(action)


def test_names_may_have_dots_and_spaces_and_change(sitting):
    script = "game brand-quest 'players=Dr. A.1,Bob' bank=device; do roll 1; do land lab; do lab 'dr. a.1.2'"
    assert sitting.board(script)["lab"] == "Dr. A.1.2"
    assert sitting.board("do rename 'Dr. A.1' Ann")["lab"] == "Ann.2"


def test_the_fine_costs_100_and_is_no_way_into_debt(sitting):
    sitting.play(f"{PAIR}; do set status Ann inpi; do set cash Ann 75")
    assert "has €75" in sitting.refusal("pay-fine")
    assert books(sitting.board("do receive Ann 25; do pay-fine"))[0] == 0


def test_a_debt_waits_for_mortgages_and_is_paid_once_it_can_be(sitting):
    sitting.play(f"{PAIR}; {buys(1, 2)}; do set level Bob.1 1; do set cash Ann 0; do roll 1; do roll 6")
    assert sitting.play("do land Bob.1")["phase"] == "debt"
    assert "debt to settle" in sitting.refusal("roll")
    assert sitting.play("tap timer; do mortgage Ann.1")["phase"] == "debt"
    view = sitting.play("tap podium2")
    assert (view["phase"], column(view["board"], "cash"), view["board"]["next"]) == ("turn", [75, 900], "Ann")


def test_the_second_miss_can_open_a_debt_and_is_still_moved(sitting):
    sitting.play(f"{PAIR}; do set level Ann.2 1; do set cash Ann 0; do set status Ann inpi")
    assert sitting.play("do roll 2; do roll 2; do roll 3")["phase"] == "debt"
    board = sitting.board("do mortgage Ann.2; do pass-start")
    assert (board["move"], books(board)[0]) == (3, 200)


def test_a_debt_interrupts_a_quiz_which_then_goes_on(sitting):
    sitting.play(f"{PAIR}; do set level Bob.2 1; do set status Ann blockage; do quiz; do right")
    assert sitting.play("do pay Bob 850")["phase"] == "debt"
    assert sitting.board("do receive Bob 50")["quiz"]["marks"] == [True]


def test_a_debt_that_can_no_longer_be_covered_is_bankruptcy(sitting):
    board = sitting.board(f"{TRIO}; do set level Ann.2 1; do pay Ann 900; do destroy Ann.2")
    assert (player(board, "Ann")["status"], board["next"]) == ("bankrupt", "Bob")


def test_the_creditor_gets_all_that_a_bankrupt_has_and_their_turn_is_skipped(sitting):
    sitting.play(f"{TRIO}; do set level Ann.1 2; do set level Bob.1 1; do set cash Ann 10")
    board = sitting.board("do roll 6; do land lab; do lab Ann.2; do roll 6; do land Bob.1")
    assert (books(board), books(board, "Bob")[0]) == ((0, [0, 0, 0, 0]), 885)
    assert (player(board, "Ann")["status"], board["next"], board["lab"]) == ("bankrupt", "Bob", None)
    assert "bankrupt" in sitting.refusal("receive Ann 50")
    assert sitting.board("do roll 1; do roll 1")["next"] == "Bob"
    assert sitting.board("do pay Cat 801")["winner"] == "Bob"


def test_the_hosts_likely_moves_are_one_tap_each(sitting):
    offers = sitting.play(f"{PAIR}; do set level Bob.3 1; do roll 1", "host")["offers"]
    taps = [" ".join(offer["command"]) for offer in offers if offer["group"] == "play" and not offer["asks"]]
    assert {"roll", "pass-start", "land Ann.4", "land Bob.3", "land chance", "land lab"} <= set(taps)


def test_the_export_has_each_roll_and_payment(sitting):
    sitting.play(f"{PAIR}; {buys(2)}; do roll 4; do land Ann.2")
    assert [tuple(row.values()) for row in BRAND_QUEST.report(sitting.table.match.scene())] == [
        ("entered roll", "Ann", 1, None, None, None),
        ("property", None, None, "Ann", None, 200),
        ("entered roll", "Bob", 4, None, None, None),
        ("rent", None, None, "Bob", "Ann", 100),
    ]


def test_an_unplaced_token_holds_back_the_next_player_but_not_the_host(sitting):
    sitting.board(
        "game brand-quest players=Ann,Bob bank=device; do set status Bob inpi; do roll 1; do land lab"
    )

    def offered(who):
        commands = [offer["command"] for offer in sitting.show(who)["offers"] if offer["group"] == "play"]
        return ["roll"] in commands, ["pay-fine"] in commands

    assert (offered("seat Bob"), offered("host")) == ((False, False), (True, True))


@pytest.mark.parametrize("buttons", ["shared", "own"])
@pytest.mark.parametrize(
    ("script", "name"),
    [
        ("do land chance; do pay Ann 50", "Bob"),
        ("do land chance; do receive Ann 50", "Bob"),
        ("do set level Ann.1 1; do land chance; do destroy Ann.1", "Bob"),
        ("do set status Bob blockage; do quiz; do give-up", "Cat"),
        ("do set status Bob inpi; do pay-fine", "Bob"),
        ("do set next Cat", "Cat"),
    ],
)
def test_once_play_has_gone_on_the_next_player_can_roll(sitting, buttons, script, name):
    sitting.play(f"game brand-quest players=Ann,Bob,Cat bank=device buttons={buttons}; do roll 2")
    view = sitting.play(script, f"seat {name}")
    assert view["refused"] == [] and ["roll"] in [offer["command"] for offer in view["offers"]]
    assert view["prompt"] == f"{name} to roll"
    assert any(hint["action"] == "roll" and hint["leads"] for hint in view["controls"])
