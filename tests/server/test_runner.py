"""The computer never keeps anybody waiting."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from stoher import ai
from stoher.ai import preparation
from stoher.app.methods import tables
from stoher.engine import Text
from stoher.games.chess import stockfish
from stoher.server import limits
from tests.server.seated import Seated, serving

PATIENCE = 30  # Seconds. It only ends a test that would otherwise hang.


def first_action(match, *_):
    return ai.Advice(match.choice.actions[0], Text("…"))


@pytest.fixture
def lost_in_thought(monkeypatch):
    """Every player hangs until the test ends. Gives an event that is set once one has begun."""
    begun, ended = threading.Event(), threading.Event()
    monkeypatch.setattr(preparation, "make_ready", lambda rules: None)
    monkeypatch.setattr(ai, "advise", lambda *_: (begun.set(), ended.wait()))
    yield begun
    ended.set()


def test_while_the_computer_thinks_its_own_table_and_the_others_are_served(client, lost_in_thought):
    table = Seated(client, seats=["best", "human"])
    assert lost_in_thought.wait(PATIENCE)
    assert Seated(client).play("d2").status_code == 200
    assert table.state()["computer_to_move"]
    assert table.post("resign", seat=1).json()["over"]


def test_a_server_that_starts_takes_up_the_computers_turns_unasked(tmp_path, lost_in_thought):
    with serving(tmp_path) as client:
        Seated(client, seats=["best", "human"])
        assert lost_in_thought.wait(PATIENCE)
    lost_in_thought.clear()
    with serving(tmp_path):
        assert lost_in_thought.wait(PATIENCE)


def test_a_computer_that_hangs_is_given_up_on(client, lost_in_thought, monkeypatch, caplog):
    monkeypatch.setattr(limits, "LONGEST_THOUGHT_SECONDS", 0)
    assert Seated(client, seats=["best", "human"]).wait_for_a_person()["seq"] == 1
    assert "TimeoutError" in caplog.text


def test_the_page_can_ask_how_far_the_compiling_has_got(client, monkeypatch):
    monkeypatch.setattr(preparation, "readiness", lambda rules: {"morris": 0.4}[rules.id])
    assert Seated(client).get("/readiness").json() == {"ready": 0.4}


def test_stockfish_is_offered_at_chess_and_plays(client, program, monkeypatch, caplog):
    program("Stockfish")
    monkeypatch.setattr(preparation, "make_ready", lambda rules: None)
    assert 'value="stockfish"' in client.get("/games/chess").text
    assert 'value="stockfish"' not in client.get("/games/morris").text
    assert Seated(client, "chess", ["stockfish", "human"]).wait_for_a_person()["seq"] == 1
    assert "ERROR" not in caplog.text


def test_without_stockfish_it_is_not_offered(client, monkeypatch):
    monkeypatch.setattr(stockfish, "find", lambda: None)
    assert 'value="stockfish"' not in client.get("/games/chess").text
    refused = client.post("/api/tables", json={"game": "chess", "seats": ["human", "stockfish"]})
    assert refused.status_code == 422


def test_a_players_note_is_on_the_games_page_and_at_the_table(client, monkeypatch):
    monkeypatch.setattr(ai, "note", lambda rules: Text("It plays without its nets."))
    for path in ("/games/backgammon", f"/tables/{Seated(client, 'backgammon').id}"):
        assert "It plays without its nets." in client.get(path).text


def test_a_hint_at_a_forced_jump_waits_for_the_solver_instead_of_timing_out(client, monkeypatch):
    prepared = []
    monkeypatch.setattr(preparation, "make_ready", prepared.append)
    monkeypatch.setattr(ai, "advise", first_action)
    table = Seated(client, "peg-solitaire", ["human"])
    while len(actions := table.state()["actions"]) > 1:
        table.play(actions[0])
    assert table.get("/hint").json()["action"] == actions[0]
    assert [rules.id for rules in prepared] == ["peg-solitaire"]


def test_tables_of_computers_leave_a_thread_for_a_person(client, monkeypatch):
    def advise(match, *_):
        if match.rules.id == "morris":
            ended.wait(PATIENCE)
            given_up.set()
        return first_action(match)

    ended, given_up = threading.Event(), threading.Event()
    monkeypatch.setattr(preparation, "make_ready", lambda rules: None)
    monkeypatch.setattr(ai, "advise", advise)
    monkeypatch.setattr(limits, "LONGEST_THOUGHT_SECONDS", 2 * PATIENCE)
    for _ in range(limits.THREADS + 1):
        Seated(client, seats=["easy", "easy"])
    assert Seated(client, "goose", ["easy", "human"], first=0).wait_for_a_person()["seq"] > 0
    assert not given_up.is_set()
    ended.set()


def test_many_long_replays_do_not_keep_another_table_from_being_read(client, monkeypatch):
    class SlowTable(tables.Table):
        def __init__(self, *stored):
            replaying.release()
            assert ended.wait(PATIENCE)
            super().__init__(*stored)

    readers = 40  # More than asyncio's own pool ever has threads.
    replaying, ended = threading.Semaphore(0), threading.Event()
    long, other = Seated(client), Seated(client)
    long.play("d2")
    monkeypatch.setattr(tables, "Table", SlowTable)
    with ThreadPoolExecutor(readers) as pool:
        addresses = [{"X-Forwarded-For": f"203.0.113.{number}"} for number in range(readers)]
        asked = [pool.submit(client.get, f"{long.path}?seq=0", headers=each) for each in addresses]
        assert all(replaying.acquire(timeout=PATIENCE) for _ in asked)
        assert other.get().status_code == 200
        ended.set()
    assert {answer.result().status_code for answer in asked} == {200}


def test_hard_plays_for_best_until_the_player_is_prepared(client, monkeypatch):
    solved, levels, advise = threading.Event(), set(), ai.advise

    def noting_the_level(match, level, random):
        levels.update([level] if len(match.choice.actions) > 1 else [])
        return advise(match, level, random)

    monkeypatch.setattr(limits, "PREPARATION_SECONDS", 0)
    monkeypatch.setattr(preparation, "make_ready", lambda rules: solved.wait())
    monkeypatch.setattr(ai, "advise", noting_the_level)
    try:
        Seated(client, "yacht", ["best", "human"], first=0).wait_for_a_person()
    finally:
        solved.set()
    assert levels == {"hard"}


@pytest.mark.parametrize("game", ["chess", "draughts", "morris"])
def test_a_beginner_plays_before_the_search_is_compiled(client, monkeypatch, game):
    compiled = threading.Event()
    monkeypatch.setattr(limits, "PREPARATION_SECONDS", 0)
    monkeypatch.setattr(preparation, "make_ready", lambda rules: compiled.wait())
    monkeypatch.setattr(f"stoher.games.{game}.player.ENGINE", None)
    try:
        assert Seated(client, game, ["easy", "human"], first=0).wait_for_a_person()["seq"] == 1
    finally:
        compiled.set()
