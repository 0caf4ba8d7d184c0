"""Going back to a move of the numbered list."""

from tests.app.players import new_table, refusal


def test_a_ply_is_found_past_an_undo_and_a_huff(full_host):
    table = new_table(full_host, "draughts", huffing=True, position="B:W14,32:B10,1")
    table.move("1-6")
    table.undo(seq=1)
    for action in ("1-5", "huff 10", "32-28", "5-9"):
        table.move(action)
    assert [table.get_state(plies=plies)["seq"] for plies in range(4)] == [0, 3, 5, 6]
    for plies in (-1, 4):
        assert "from 0 to 3" in str(refusal(table.get_state, plies=plies))
    assert "not both" in str(refusal(table.get_state, seq=0, plies=0))


def test_other_games_have_no_plies(full_host):
    assert "not numbered" in str(refusal(new_table(full_host, "pig").get_state, plies=0))
