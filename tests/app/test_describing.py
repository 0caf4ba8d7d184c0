"""What the page asks for beside a state: a puzzle's answers."""

import pytest

from stoher.app.errors import NotFound
from tests.app.players import refusal


def test_a_puzzle_has_answers_and_is_followed_by_all_the_others(full_host):
    known = full_host.call("get_puzzle_answers", puzzle_id="puzzle-59")
    assert known["complete"] is False  # Its answers are only examples.
    assert known["answers"]
    assert known["following"] == [f"puzzle-{number}" for number in (*range(60, 101), *range(47, 59))]


@pytest.mark.parametrize("game", ["chess", "puzzle-101"])
def test_only_a_puzzle_has_answers(full_host, game):
    assert refusal(full_host.call, "get_puzzle_answers", puzzle_id=game).kind is NotFound
