"""What the page asks for beside a state: the options in force, and a puzzle's answers."""

import pytest

from stoher.app.errors import NotFound
from tests.app.players import new_table, refusal


def test_the_options_in_force_are_told_to_anybody_in_their_language(full_host):
    spectator = new_table(full_host, "pig", target=30, first=1).but(token=None)
    english, czech = (spectator.but(language=each).describe_options()["options"] for each in ("en", "cs"))
    assert {"label": "Points to win", "value": "30"} in english
    assert {"label": "Bodů k vítězství", "value": "30"} in czech
    assert "Who starts" not in [option["label"] for option in english]
    assert refusal(spectator.but(id="nowhere").describe_options).kind is NotFound


def test_a_puzzle_has_answers_and_is_followed_by_all_the_others(full_host):
    known = full_host.call("get_puzzle_answers", puzzle_id="puzzle-59")
    assert known["complete"] is False  # Its answers are only examples.
    assert known["answers"]
    assert known["following"] == [f"puzzle-{number}" for number in (*range(60, 101), *range(47, 59))]


@pytest.mark.parametrize("game", ["chess", "puzzle-101"])
def test_only_a_puzzle_has_answers(full_host, game):
    assert refusal(full_host.call, "get_puzzle_answers", puzzle_id=game).kind is NotFound
