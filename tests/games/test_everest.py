from tests.playing import scripted


def test_each_die_counts_towards_at_most_one_number():
    crosses = ["1", "2", "4", "3", "5", "6", "7", "1 2", "1 4", "2 4", "3 4", "2 5", "1 6", "1 2 4"]
    assert set(scripted("everest", "412", "roll").actions()) == {f"cross {numbers}" for numbers in crosses}


def test_each_number_is_there_twice_and_none_is_above_twelve():
    assert set(scripted("everest", "666", "roll").actions()) == {
        "cross 6",
        "cross 6 6",
        "cross 12",
        "cross 6 12",
    }


def test_a_throw_that_crosses_nothing_passes_by_itself():
    match = scripted(
        "everest",
        "666 111 666 222 666",
        "roll; cross 12 6; roll; cross 1; roll; cross 6 12; roll; cross 2; roll",
    )
    assert (match.scores, match.to_move) == ([4, 2], 1)


def test_the_first_to_cross_out_all_24_wins():
    turns = [
        ("116", "1 7"),
        ("226", "2 8"),
        ("336", "3 9"),
        ("446", "4 10"),
        ("556", "5 11"),
        ("666", "6 12"),
    ] * 2
    actions = [f"roll; cross {numbers};" for _, numbers in turns for _ in range(2)]
    match = scripted("everest", "".join(dice * 2 for dice, _ in turns), "".join(actions[:-1]))
    assert (match.scores, match.winners) == ([24, 22], [0])
