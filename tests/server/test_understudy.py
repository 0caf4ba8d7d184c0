"""A move at dice does not wait for a table to be solved."""

import threading

from stoher import bots
from stoher.server import limits
from tests.server.seated import Seated


def test_hard_plays_for_best_until_the_table_is_ready(client, monkeypatch):
    solved, levels, advise = threading.Event(), set(), bots.advise

    def noting_the_level(game, choice, level, random):
        levels.update([level] if len(choice.actions) > 1 else [])
        return advise(game, choice, level, random)

    monkeypatch.setattr(limits, "WAIT_FOR_A_TABLE_SECONDS", 0)
    monkeypatch.setattr(bots, "make_ready", lambda rules: solved.wait())
    monkeypatch.setattr(bots, "advise", noting_the_level)
    try:
        Seated(client, "yacht", ["best", "human"], first=0).wait_for_a_person()
    finally:
        solved.set()
    assert levels == {"hard"}
