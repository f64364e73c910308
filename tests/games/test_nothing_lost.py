"""Nobody decides for another, no entry vanishes, and what is shown and said is true."""

import pytest

from pi_app.api.deck import question_view
from pi_app.api.shelf import Question
from tests.sitting import column, player

LINK = "game weakest-link players=Ann,Bob,Cat seconds=10"
PUB = "game kneipenquiz players=Ann,Bob tiles=house"
QUEST = "game brand-quest players=Ann,Bob bank=device"
TILES = "do tiles A:1/3 owl:2 B:2/4 C:1/3 D:0/2"
REVEAL = "do reveal Ann; do reveal Bob; do reveal Cat"


def offers(sitting, who):
    return {offer["label"]: offer for offer in sitting.show(who)["offers"]}


def actions(sitting, who):
    return {offer["command"][0] for offer in sitting.show(who)["offers"] if offer["group"] == "play"}


@pytest.mark.parametrize("open_business", ["do roll 2", "do roll 2; do land Ann.1"])
def test_the_next_player_waits_for_the_roller_but_the_host_and_the_timer_need_not(sitting, open_business):
    sitting.board(f"{QUEST}; {open_business}")
    assert actions(sitting, "seat Bob") == set() and actions(sitting, "seat Ann") & {"land", "buy"}
    assert "Bob: Roll" in offers(sitting, "host")
    assert sitting.board("tap timer")["roller"] == "Bob"


def test_a_seats_phone_votes_before_it_reveals(sitting):
    sitting.board(f"{LINK}; do start; wait 13")
    assert actions(sitting, "seat Ann") == {"vote"}
    sitting.board("do vote Ann Bob; do reveal Ann")
    assert actions(sitting, "seat Bob") == {"vote"}


def test_a_phone_follows_a_person_and_never_a_shifted_seat(sitting):
    sitting.board("game weakest-link players=Ann,Bob,Cat,Dan,Eve")
    dan, cat = sitting.pair("Dan"), sitting.pair("Cat")
    sitting.board("do rename Cat Kit; game weakest-link players=Bob,Kit,Ann,Eve")
    assert [sitting.table.viewer(ticket).seat for ticket in (dan, cat)] == [None, 1]


def test_in_a_tie_the_strongest_links_phone_chooses(sitting):
    votes = "do vote Ann Bob; do vote Bob Cat; do vote Cat Ann"
    sitting.board(f"{LINK}; do start; do right; wait 13; {votes}; {REVEAL}")
    assert actions(sitting, "seat Bob") == set()
    sitting.send(sitting.pair("Ann"), "token", "Cat")
    assert column(sitting.board(), "tokens") == [0, 0, 1]


def test_once_marking_has_begun_the_timer_only_says_which_question_is_next(sitting):
    view = sitting.play(f"{PUB}; tap timer; wait 303;" + "tap podium1;" * 4 + "tap timer", "host")
    assert (view["board"]["marks"], view["notice"]) == ([True] * 4, "Question 5 is next to be marked")
    assert offers(sitting, "host")["Next round, unscored"]["confirm"]
    assert sitting.play("do next")["round"] == 2


def test_a_phone_asks_before_dropping_votes_or_handing_over_to_a_phone_that_is_away(sitting):
    assert not sitting.play(f"{LINK}; do start; wait 13", "host")["timer"]["confirm"]
    assert sitting.play("do vote Ann Bob", "host")["timer"]["confirm"]
    here, _away = sitting.pair("Ann"), sitting.pair("Bob")
    sitting.table.set_connected(frozenset({here}))
    (ask,) = offers(sitting, "host")["Hand over the host's role"]["asks"]
    assert [bool(choice["confirm"]) for choice in ask["choices"]] == [False, True]


def test_the_tiles_form_opens_on_the_rounds_tiles(sitting):
    sitting.board(f"game kneipenquiz; {TILES}")
    asks = offers(sitting, "host")["Enter this round's tiles"]["asks"]
    chosen = [next(c for c in ask["choices"] if c["value"] == ask["default"]) for ask in asks]
    spelt = [c["value"] + "".join(then["default"] + then["suffix"] for then in c["then"]) for c in chosen]
    assert spelt == TILES.split()[2:]


def test_undo_passes_over_what_players_typed_and_names_what_it_takes_back(sitting):
    tiles = sitting.board(PUB)["tiles"]
    bob = sitting.pair("Bob")
    sitting.board("do start; do swap 1 2; do swap 2 3; wait 5")
    for command in (("write", "1", "Par"), ("write", "1", "Paris"), ("rename", "Bob", "Rob")):
        sitting.send(bob, *command)
    assert "Undo: swapping tiles 2 and 3" in offers(sitting, "host")
    view = sitting.play("wait 5; do undo; unplug; do undo", "host")
    board = view["board"]
    assert (board["tiles"], board["card"][0]["written"], column(board, "name")) == (
        tiles,
        "Paris",
        ["Ann", "Rob"],
    )
    assert view["clock"]["remaining_ms"] == 290_000


def test_words_typed_in_one_round_do_not_land_in_another(sitting):
    sitting.board(f"{PUB}; do start; do swap 1 2; do finish; do next")
    sitting.send(sitting.pair("Bob"), "write", "1", "Paris")
    assert sitting.board("do undo; do undo; do undo", "host")["card"][0]["written"] is None


def test_undoing_a_change_of_name_leaves_the_clock_alone(sitting):
    clock = sitting.play(f"{LINK}; do start; do rename Ann Amy; wait 4; do undo")["clock"]
    assert (clock["state"], clock["remaining_ms"]) == ("running", 6000)


def test_chips_corrected_on_a_result_are_that_rounds(sitting):
    sitting.board(f"{LINK}; do start; do right; wait 13; {REVEAL}; do token Cat")
    assert "Chips of round 1" in offers(sitting, "host")
    board = sitting.board("do set right Bob 4; do set banked 300")
    assert (player(board, "Bob")["right"], board["strongest"], board["turn"], board["pot"]) == (
        4,
        "Bob",
        "Bob",
        300,
    )
    assert column(sitting.board("do start", "host"), "right") == [0, 0, 0]
    match = sitting.table.match
    assert [(row["right"], row["round_banked"]) for row in match.game.report(match.scene())] == [
        (1, 300),
        (4, 300),
        (0, 300),
    ]


def test_forgotten_tiles_get_a_reminder_no_false_race_and_an_ending_with_a_reason(sitting):
    marks = "do right;" * 5
    view = sitting.play(
        "game kneipenquiz;" + f"{TILES}; do start; do finish; {marks}" * 2 + "do start; do finish"
    )
    assert "tiles before the first mark" in view["prompt"] and view["board"]["has_race"]
    assert not sitting.board("do right")["has_race"]
    view = sitting.play("do right;" * 4 + f"{TILES}; do start; do finish; {marks}" * 2)
    assert view["prompt"] == "Round 3 had no tiles, so the race could not be kept"
    assert not view["board"]["has_race"] and "win" not in view["sounds"]


@pytest.mark.parametrize("upset", ["reload", "unplug"])
def test_a_host_who_was_just_there_is_waited_for_until_the_table_goes_on(sitting, upset):
    sitting.board(f"{LINK} questions=starter")
    sitting.pair()
    sitting.board("do start")
    sitting.run("unplug") if upset == "unplug" else sitting.table.set_connected(frozenset())
    view = sitting.play("tap podium1")
    assert view["board"]["question"] is None and "Waiting for the phone" in view["prompt"]
    assert sitting.board("hold podium2 1.1")["question"]["answer"] is None


def test_the_readers_phone_gets_the_question_and_marks_it(sitting):
    sitting.board(f"{LINK} questions=starter master=rotate; do start")
    reader = sitting.pair("Ann")
    seen = [sitting.board(who=who)["question"] for who in ("seat Ann", "seat Bob", "")]
    assert seen[0]["answer"] and seen[1:] == [None, None]
    sitting.send(reader, "right")
    assert sitting.board()["chain"] == 50


def test_together_waits_for_every_press_though_all_have_voted(sitting):
    votes = "do vote Ann Bob; do vote Bob Cat; do vote Cat Bob"
    board = sitting.board(f"{LINK} reveal=together; do start; wait 13; {votes}; tap podium1; tap podium2")
    assert column(board, "revealed") == [False] * 3
    assert column(sitting.board("tap podium3"), "tokens") == [0, 1, 0]


def test_the_deciding_vote_and_the_fifth_mark_stay_in_the_picture(sitting):
    votes = "do vote Ann Bob; do vote Bob Cat; do vote Cat Bob"
    view = sitting.play(f"{LINK} rounds=1; do start; wait 13; {votes}; {REVEAL}")
    assert (view["phase"], column(view["picture"]["board"], "vote")) == ("final", ["Bob", "Cat", "Bob"])
    assert sitting.play("do right")["picture"] is None
    view = sitting.play(f"{PUB}; do start; do finish;" + "do right;" * 4 + "do wrong; wait 6")
    assert (view["round"], view["picture"]["round"], view["picture"]["board"]["marks"][3:]) == (
        2,
        1,
        [True, False],
    )
    assert sitting.play("wait 2")["picture"] is None


def test_a_pads_mark_comes_with_the_answer_that_the_tv_had_not_shown(sitting):
    answer = sitting.board(f"{LINK} questions=starter; do start", "host")["question"]["answer"]
    assert sitting.play("tap right")["notice"] == f"The answer was: {answer}"


def test_the_host_is_told_that_a_phone_is_asking_to_pair(sitting):
    with pytest.raises(Exception, match="Open the menu"):
        sitting.table.ask_to_pair("new")
    assert sitting.show("host")["knock"] and not sitting.play("wait 91", "host")["knock"]


def test_a_player_short_of_cash_is_told_the_price_and_that_a_mortgage_would_cover_it(sitting):
    view = sitting.play(f"{QUEST}; do set level Ann.4 1; do set cash Ann 100; do roll 2; do land Ann.1")
    assert view["prompt"] == "It costs €175 and Ann has €100. A mortgage would cover it"
    assert actions(sitting, "seat Ann") >= {"mortgage", "decline"}
    assert "€175 and Ann has only €10" in sitting.play("do set cash Ann 10")["prompt"]


def test_a_fifth_player_with_no_podium_is_named_when_the_vote_waits_for_them(sitting):
    votes = ";".join(f"do vote {name} Eve" for name in "ABCD")
    view = sitting.play(
        f"game weakest-link players=A,B,C,D,Eve seconds=5; do start; wait 8; {votes}; tap podium1"
    )
    assert view["prompt"].startswith("Waiting for Eve: with no podium")


def test_a_phone_is_told_to_press_nothing_at_the_table(sitting):
    for script in (
        LINK,
        "do start; do pause",
        "do resume; wait 13",
        PUB,
        QUEST,
        "do roll 1; do land Ann.1",
        "wait 200",
    ):
        for who in ("host", "seat Ann"):
            prompt = sitting.play(script if who == "host" else "", who)["prompt"].lower()
            assert "press" not in prompt and "podium 4" not in prompt


def test_a_player_who_sits_out_is_not_told_to_vote(sitting):
    assert (
        sitting.play(f"{LINK}; do sit-out Cat; do start; wait 13", "seat Cat")["prompt"]
        == "You are sitting out"
    )


def test_a_hold_on_its_way_to_the_menu_says_so(sitting):
    gesture = sitting.play("tap timer; down timer; wait 4")["gesture"]
    assert (gesture["label"], gesture["is_further"]) == ("The menu", True)
    assert sitting.play("wait 4.1")["notice"] == "Nothing has been restarted"


def test_labels_and_refusals_follow_the_language(sitting):
    assert (
        sitting.play(f"{LINK}; do add Dan; do language de; do undo")["notice"]
        == "Rückgängig: der Einstieg von Dan"
    )
    assert sitting.refusal("set pot x").startswith("Topf:")


@pytest.mark.parametrize(
    ("typed", "chain"),
    [
        ("600, 800, 1,000", [600, 800, 1000]),
        ("600,800,1,000", [600, 800, 1000]),
        ("£1,500 £2,500", [1500, 2500]),
        ("500 1.250", [500, 1250]),
        ("1,100,200", [1, 100, 200]),
        ("50,100, 200", [50, 100, 200]),
    ],
)
def test_a_chain_is_read_as_people_write_it(sitting, typed, chain):
    assert sitting.board(f"game weakest-link 'chain={typed}'")["ladder"] == chain


def test_thousands_are_read_and_decimals_are_not(sitting):
    assert [sitting.board(f"do set pot '{text}'")["pot"] for text in ("1.250", "1,250", "1 250")] == [
        1250
    ] * 3
    assert "whole number" in sitting.refusal("set pot 1.25")


def test_an_optional_article_does_not_read_as_an_options_letter():
    assert question_view(Question("", "", "What spins?", "(A) spider"), True)["answer"] == "Spider"
