import pytest

from tests.playing import news, play, refusal, scripted, table

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
LOWER = ["three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight", "chance"]
GENERAL = [*UPPER, "straight", "full_house", "four_of_a_kind", "general"]


def filling(*boxes):
    return "".join(f"roll; score {box};" for box in boxes)


@pytest.mark.parametrize("game", ["yartee", "poker-dice"])
@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("33533", "threes", 12),
        ("33356", "three_of_a_kind", 20),
        ("33336", "three_of_a_kind", 18),
        ("33556", "three_of_a_kind", 0),
        ("22226", "four_of_a_kind", 14),
        ("22222", "four_of_a_kind", 10),
        ("22266", "four_of_a_kind", 0),
        ("12121", "full_house", 25),
        ("44444", "full_house", 0),
        ("44441", "full_house", 0),
        ("12334", "small_straight", 30),
        ("13456", "small_straight", 30),
        ("52345", "small_straight", 30),
        ("12356", "small_straight", 0),
        ("23456", "small_straight", 30),
        ("54321", "large_straight", 40),
        ("23456", "large_straight", 40),
        ("13456", "large_straight", 0),
        ("11111", "five_of_a_kind", 50),
        ("11112", "five_of_a_kind", 0),
        ("13466", "chance", 20),
    ],
)
def test_the_thirteen_boxes_score_what_they_offer(game, dice, box, points):
    match = scripted(game, dice, "roll", players=1)
    assert table(match)["offers"][box] == points
    assert play(match, f"score {box}").scores == [points]


@pytest.mark.parametrize("game", ["yartee", "poker-dice", "general"])
def test_a_turn_has_one_to_three_throws_and_a_zero_fills_a_box(game):
    match = scripted(game, "23456 23456 23456 11112", players=1)
    assert refusal(match, "score chance") == "Throw the dice first."
    assert "only keep dice that you have" in refusal(play(match, "roll"), "keep 3 3")
    assert "No throws left" in refusal(play(match, "keep; keep"), "keep")
    assert refusal(play(match, "score ones; roll"), "score ones") == "That box is already filled."


@pytest.mark.parametrize(
    ("game", "ones", "total"), [("yartee", "11123", 98), ("yartee", "11223", 62), ("poker-dice", "11123", 63)]
)
def test_only_yartee_has_a_bonus_and_it_comes_at_exactly_63(game, ones, total):
    assert scripted(game, ones + "22213 33312 44412 55512 66612", filling(*UPPER), players=1).scores == [
        total
    ]


@pytest.mark.parametrize("game", ["yartee", "poker-dice"])
def test_thirteen_equal_turns_share_the_win(game):
    turns = "".join(filling(box, box) for box in [*UPPER, *LOWER, "five_of_a_kind"])
    match = scripted(game, "12345" * 26, turns)
    assert (match.scores, match.winners) == ([100, 100], [0, 1])


@pytest.mark.parametrize("game", ["yartee", "poker-dice"])
def test_without_jokers_a_further_five_alike_is_nothing_special(game):
    assert scripted(game, "44444" * 2, filling("five_of_a_kind", "full_house"), players=1).scores == [50]


@pytest.mark.parametrize(("first", "total"), [("66666", 170), ("12346", 20)])
def test_a_joker_goes_in_its_own_box_and_earns_100_only_after_a_50(first, total):
    match = scripted("yartee", first + "44444", filling("five_of_a_kind") + "roll", players=1, joker=True)
    assert "joker" in refusal(match, "score chance")
    assert play(match, "score fours").scores == [total]
    assert "bonus" not in [event["kind"] for event in match.view()["events"]], "That is only for 63."


def test_with_its_own_box_filled_a_joker_counts_in_full_in_any_lower_box():
    match = scripted(
        "yartee", "44444" * 3, filling("five_of_a_kind", "fours") + "roll", players=1, joker=True
    )
    assert table(match)["offers"] == dict(zip(LOWER, [20, 20, 25, 30, 40, 20], strict=True))


def test_with_the_lower_boxes_filled_too_a_joker_is_a_zero_above():
    match = scripted(
        "yartee", "44444" * 9, filling("five_of_a_kind", "fours", *LOWER, "ones"), players=1, joker=True
    )
    assert match.scores == [50 + 20 + 155 + 8 * 100] == [sum(table(match)["sheets"][0].values())]


def test_five_alike_is_no_joker_while_its_box_is_open():
    assert scripted("yartee", "44444", filling("full_house"), players=1, joker=True).scores == [0]


def test_a_slip_of_typing_is_not_blamed_on_a_joker():
    assert refusal(scripted("yartee", "12346", "roll"), "ones").startswith("'ones' is not possible now.")


def test_the_best_possible_sheet_with_jokers_makes_1575():
    hands = "66666 11111 22222 33333 44444 55555" + "66666" * 7
    assert scripted(
        "yartee", hands, filling("five_of_a_kind", *UPPER, *LOWER), players=1, joker=True
    ).scores == [1575]


@pytest.mark.parametrize(
    ("dice", "box", "later", "at_once"),
    [
        ("12345", "straight", 20, 25),
        ("23456", "straight", 20, 25),
        ("13456", "straight", 20, 25),
        ("11345", "straight", 20, 25),
        ("12346", "straight", 0, 0),
        ("12456", "straight", 0, 0),
        ("33456", "straight", 0, 0),
        ("22333", "full_house", 30, 35),
        ("22334", "full_house", 0, 0),
        ("22223", "four_of_a_kind", 40, 45),
        ("22233", "four_of_a_kind", 0, 0),
        ("66612", "sixes", 18, 18),
        ("66612", "chance", 21, 21),
        ("66661", "general", 0, 0),
    ],
)
def test_three_of_generals_boxes_score_five_more_on_the_first_throw(dice, box, later, at_once):
    assert scripted("general", dice, filling(box), players=1).scores == [at_once]
    assert scripted("general", "12346" + dice, f"roll; keep; score {box}", players=1).scores == [later]


@pytest.mark.parametrize(("box", "points"), [("general", 60), ("four_of_a_kind", 40), ("full_house", 0)])
def test_five_alike_on_a_later_throw_is_only_scored(box, points):
    match = scripted("general", "12346 33333", f"roll; keep; score {box}")
    assert (match.scores, match.over) == ([points, 0], False)


def test_the_big_general_wins_at_once_even_from_behind():
    assert scripted("general", "66665 11111", filling("sixes") + "roll").winners == [1]


@pytest.mark.parametrize("chance", [True, False])
def test_general_has_ten_boxes_without_chance(chance):
    assert scripted("general", "12346" * 10, filling(*GENERAL), players=1, chance=chance).over != chance


@pytest.mark.parametrize(("stake", "owed"), [(0, []), (2, ["Player 2 hands the winner 54 counters."])])
def test_a_stake_is_owed_for_each_point_behind(stake, owed):
    turns = "".join(filling(box, box) for box in GENERAL)
    match = scripted("general", "12345 11236" * 9 + "12345 12346", turns, chance=False, stake=stake)
    assert match.scores == [40, 13]
    assert [text for text in news(match) if "hands" in text] == owed
