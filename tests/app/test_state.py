import time
from random import Random

import pytest

from stoher.app import Caller, tokens
from stoher.app.state import States
from stoher.app.table import Table, new_table
from stoher.games.pig.rules import Pig
from stoher.registry import all_games, find_game
from tests.app.hosts import check_shape


def with_a_guest(game):
    table = new_table(tokens.hashed("host"), find_game(game), ["human", "open"])
    table.change_seating(table.seating.with_guest(tokens.hashed("guest"), "Eva"), now=0)
    return table


@pytest.mark.parametrize("game", ["ludo", "morris"])
def test_a_state_is_the_same_whatever_was_asked_before(game):
    table, random, states = with_a_guest(game), Random(1), States(time.time)
    while table.match.choice and table.seq < 80:
        if table.match.log and random.random() < 0.2:
            table.undo(1)
        else:
            table.play(random.choice(table.match.choice.actions))
        if random.random() < 0.7:
            afresh = Table(table.set_up, table.seating, table.entries)
            for caller in (Caller("cs", token) for token in ("host", "guest", None)):
                assert states.of(caller, table) == states.of(caller, afresh)


@pytest.mark.parametrize(("views_differ", "hands"), [(True, [0, 1, None]), (False, [None] * 3)])
def test_a_seat_is_never_sent_the_view_of_another(monkeypatch, views_differ, hands):
    monkeypatch.setattr(Pig, "views_differ", views_differ)
    monkeypatch.setattr(Pig, "view", lambda game, seat: {"hand": seat})
    table, states = with_a_guest("pig"), States(time.time)
    seen = [states.of(Caller("en", token), table) for token in ("host", "guest", "stranger")]
    assert [each["table"]["hand"] for each in seen] == hands


@pytest.mark.parametrize("game", ["chess", "draughts", "chinese-checkers", "peg-solitaire"])
def test_the_mover_is_sent_the_moves(game):
    state = States(time.time).of(Caller("en", "host"), with_a_guest(game))
    assert state["actions"]
    assert [move["action"] for move in state["table"]["moves"]] == state["actions"]


@pytest.mark.parametrize("rules", all_games(), ids=lambda rules: rules.id)
def test_every_games_states_have_the_declared_shape(rules):
    table, random, states = new_table(tokens.hashed("host"), rules, seed=1), Random(1), States(time.time)
    while table.match.choice:
        if table.seq < (1 if rules.kind == "matchsticks" else 12):
            table.play(random.choice(table.match.choice.actions))
        else:
            table.resign(table.match.to_move)
        check_shape(states.of(Caller("en", "host"), table), "get_state")
