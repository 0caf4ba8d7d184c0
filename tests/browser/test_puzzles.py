"""The puzzles are solved in a real browser, by hand."""


def test_a_match_is_dragged_to_a_place_and_turns_to_fit(player):
    player.sit_down("puzzle-52")
    (x, y), (next_x, _) = player.centre("match 1"), player.centre("match 2")
    length = next_x - x
    player.drag((x, y), (x + 2.5 * length, y + length / 2))
    assert player.settle(after=0)["table"]["matches"][0] == [3, 1, 3, 2]
