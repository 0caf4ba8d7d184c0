"""The players' clocks. Time passes only when a test lets it."""

import io
import json
import math
from contextlib import closing

import chess.pgn
import pytest

import stoher
from stoher import opponents
from stoher.ai.advice import Advice, thinking_time
from stoher.app import clocks
from stoher.engine import Refusal, Text
from stoher.engine.time_control import TimeControl
from tests.app.hosts import BareApplication, Refused
from tests.app.manual_clock import ManualClock

BLITZ = {"seconds": 180, "increment": 2}


class Timed:
    """A table with a clock, at which one token or two play."""

    def __init__(self, host, game="chess", seats=("human", "human"), clock=BLITZ, **options):
        self.host = host
        made = host.call("create_table", game=game, seats=list(seats), clock=clock, options=options)
        self.id, self.tokens = made["id"], [made["token"]] * len(seats)

    def call(self, method, seat=0, **arguments):
        return self.host.call(method, self.tokens[seat], table_id=self.id, **arguments)

    def join(self):
        taken = self.host.call("join", table_id=self.id)
        self.tokens[taken["seat"]] = taken["token"]

    def wait(self, seconds):
        self.host.loop.run(self.host.clock.advance(seconds))

    def play(self, action=None, after=0, **more):
        self.wait(after)
        state = self.state
        seat = state["to_move"]
        action = action or self.call("get_state", seat)["actions"][0]
        return self.call("play", seat, seq=state["seq"], action=action, **more)

    @property
    def state(self):
        return self.call("get_state")

    @property
    def left(self):
        return self.state["clock"]["left"]

    @property
    def stored(self):
        """Read without asking the application, which might be prompted by that."""
        return self.host.loop.run(self.host.store.load(self.id)).entries


@pytest.fixture
def app(no_logged_faults):
    with closing(BareApplication(clock=ManualClock())) as host:
        yield host


def test_the_first_move_starts_the_clocks_and_each_later_one_is_charged(app):
    table = Timed(app)
    assert table.play("e2e4", after=500)["clock"] == {
        "control": {"seconds": [180, 180], "increment": 2, "delay": 0},
        "left": [180, 180],
        "delay_left": 0,
        "running": 1,
        "paused": False,
    }
    table.play("e7e5", after=10)
    table.wait(4.5)
    assert table.left == [175.5, 172]
    assert table.call("get_state", seq=1)["clock"]["left"] == [180, 180]


def test_a_flag_falls_with_nobody_asking(app):
    table = Timed(app, clock={"seconds": [60, 5]})
    table.play("e2e4")
    table.wait(5 + clocks.ALLOWANCE - 0.1)
    assert len(table.stored) == 1
    table.wait(0.2)
    assert table.stored[-1][:2] == (1, "timeout")
    state = table.state
    assert (state["winners"], state["resigned"], state["clock"]["left"]) == ([0], [], [60, 0])
    assert state["result"]["why"] == "Player 2 runs out of time."


@pytest.mark.parametrize(
    ("position", "winners", "result"),
    [
        ("7k/8/8/8/8/8/q7/6NK w - - 0 1", [], "1/2-1/2"),
        ("7k/7p/8/8/8/8/8/6NK w - - 0 1", [0], "1-0"),  # The pawn could block its own king's way.
    ],
)
def test_a_flag_is_a_draw_only_if_the_other_side_cannot_mate(app, position, winners, result):
    table = Timed(app, clock={"seconds": 5}, position=position)
    table.play("g1f3")
    table.wait(10)
    assert (table.state["over"], table.state["winners"]) == (True, winners)
    text = table.call("get_record", format="pgn")["text"]
    assert f'[Result "{result}"]' in text
    reopened = app.call("open_game", content=text.encode(), number=1)["record"]
    assert json.loads(reopened)["log"] == json.loads(table.call("get_record")["text"])["log"]


@pytest.mark.parametrize(("thought", "charged"), [(None, 5), (4.6, 4.6), (0, 4), (99, 5)])
def test_a_slow_connection_is_forgiven_up_to_a_second(app, thought, charged):
    table = Timed(app)
    table.play("e2e4")
    assert table.play("e7e5", after=5, thought=thought)["clock"]["left"][1] == 182 - charged


@pytest.mark.parametrize(("thought", "last"), [(4.9, "e7e5"), (5.1, "timeout"), (None, "timeout")])
def test_a_move_that_arrives_after_zero_counts_if_it_was_made_before(app, thought, last):
    table = Timed(app, clock={"seconds": 5})
    table.play("e2e4")
    table.play("e7e5", after=5.5, thought=thought)
    assert [entry.action for entry in table.stored] == ["e2e4", last]


def test_a_turn_of_several_steps_has_one_delay_and_one_increment(app):
    table = Timed(app, "backgammon", clock={"seconds": 60, "delay": 12, "increment": 1}, first=0)
    while table.state["to_move"] == 0:
        table.play(after=30)
    assert table.play("roll", after=5)["clock"]["delay_left"] == 7
    assert table.play(after=4)["clock"]["left"] == [60, 61]
    table.play("roll", after=10)
    assert table.play(after=5)["clock"]["left"] == [58, 61]


def test_the_opening_throw_is_not_timed(app):
    table = Timed(app, "pig")
    while table.state["table"]["opening"]:
        assert table.play(after=200)["clock"]["running"] is None


def test_among_four_a_flag_puts_one_out_and_a_resignation_forgives_no_time(app):
    table = Timed(app, "thirty-six", ["human"] * 4, {"seconds": 20}, first=0)
    while table.state["to_move"] == 0:
        table.play()
    table.wait(15)
    app.call("resign", table.tokens[0], table_id=table.id, seat=3)
    assert table.left[1] == 5
    table.wait(7)
    assert (table.state["over"], table.state["resigned"]) == (False, [1, 3])
    assert stoher.load(table.call("get_record")["text"]).winners == []


def test_an_undo_puts_the_clocks_back(app):
    table = Timed(app, clock={"seconds": 30})
    table.play("e2e4")
    table.play("e7e5", after=10)
    table.wait(40)
    table.call("undo", seq=3)
    assert table.left == [30, 20]
    table.wait(3)
    assert table.call("undo", seq=4)["clock"]["left"] == [30, 30]
    table.wait(3)
    assert table.left == [30, 27]


def test_no_time_runs_until_the_friend_has_come_and_then_nobody_can_pause(app):
    table = Timed(app, seats=["human", "open"])
    table.play("e2e4")
    table.wait(1000)
    table.join()
    with app.watch(table.id, table.tokens[1], False):
        table.wait(7)
    table.wait(3)
    assert table.left == [180, 170]
    with pytest.raises(Refused, match="Only a game at one screen"):
        table.call("pause")


def test_a_pause_lasts_until_it_is_ended_or_somebody_moves(app):
    table = Timed(app)
    table.play("e2e4")
    table.wait(10)
    assert table.call("pause")["clock"]["paused"]
    table.wait(1000)
    table.call("pause", paused=False)
    table.wait(5)
    table.call("pause")
    with pytest.raises(Refused):
        table.play("e7e1", after=1000)
    assert table.state["clock"]["paused"]
    table.play("e7e5")
    table.wait(1)
    assert table.left == [179, 167]


def test_leaving_a_game_at_one_screen_pauses_it(app):
    table = Timed(app)
    with app.watch(table.id, table.tokens[0], False) as receive:
        table.play("e2e4")
        table.wait(10)
        with app.watch(table.id, None, False):
            receive()
        table.wait(1)
    table.wait(1000)
    assert (table.state["clock"]["paused"], table.left) == (True, [180, 169])


def test_a_host_that_sleeps_charges_nobody(app):
    table = Timed(app)
    table.play("e2e4")
    table.wait(10)
    app.clock.time += 3600
    table.wait(5)
    assert table.left == [180, 165]


def test_the_computer_shares_out_its_time_and_no_stall_loses_it_the_game(app, monkeypatch):
    def slowly(match, opponent, random):
        allowed.append(thinking_time.get())
        stopwatch[0] += 100
        return Advice(match.open_choice().actions[0], Text(""))

    allowed, stopwatch = [], [0]
    monkeypatch.setattr(opponents, "ask", slowly)
    monkeypatch.setattr(opponents, "perf_counter", lambda: stopwatch[0])
    table = Timed(app, seats=["human", "best"], clock={"seconds": 6})
    with app.watch(table.id, None, False) as receive:
        for _ in range(3):
            seq = table.play()["seq"]
            while receive()["seq"] <= seq:
                pass
    assert allowed == pytest.approx([0.2, 0.1, 0.05])
    assert (table.left[1], table.state["over"]) == (0.75, False)


def test_times_go_out_through_pgn_and_come_back(app):
    table = Timed(app, clock={"seconds": [3700, 60], "increment": 2})
    for action, seconds in [("e2e4", 0), ("e7e5", 2.25), ("g1f3", 12)]:
        table.play(action, after=seconds)
    text = table.call("get_record", format="pgn")["text"]
    game = chess.pgn.read_game(io.StringIO(text))
    assert [node.clock() for node in game.mainline()] == [3700, 59.75, 3690]
    assert (game.headers["WhiteTimeControl"], game.headers["BlackTimeControl"]) == ("3700+2", "60+2")
    opened = app.call("import_game", content=text.encode(), number=1)
    table.id, table.tokens = opened["id"], [opened["token"]] * 2
    table.wait(1000)
    assert (table.left, table.state["clock"]["paused"]) == ([3690, 59.75], True)
    assert table.call("get_record", format="pgn")["text"] == text
    table.play("b8c6")
    assert table.call("get_record", format="pgn")["text"].count("%clk") == 4


def test_a_files_own_times_are_read_and_playing_on_after_its_flag_has_no_clock(app):
    text = (
        '[Result "1-0"]\n[TimeControl "180+2"]\n[Termination "Time forfeit"]\n\n'
        "1. e4 { [%eval 0.2] [%clk 0:03:00] } 1... e5 (1... c5 {[%clk 0:01:00]}) 2. d4 {[%clk 0:00:02.5]} 1-0"
    )
    record = json.loads(app.call("open_game", content=text.encode(), number=1)["record"])
    assert [step.get("clock") for step in record["log"]] == [180, None, 2.5, None]
    assert record["clock"] == {"seconds": [180, 180], "increment": 2, "delay": 0}
    opened = app.call("import_game", content=text.encode(), number=1, play_on=True)
    assert app.call("get_state", table_id=opened["id"])["clock"] is None


def test_every_host_keeps_a_clock_through_its_record_and_a_rematch(any_host):
    table = Timed(any_host, "morris", clock={"seconds": [600, 300], "delay": 60})
    for action in ("d2", "d6"):
        table.call("play", seq=table.state["seq"], action=action)
    record = json.loads(table.call("get_record")["text"])
    assert [step["clock"] for step in record["log"]] == [600, 300]
    any_host.call("resign", table.tokens[0], table_id=table.id, seat=0)
    table.id = table.call("rematch")["id"]
    assert table.state["clock"]["control"] == record["clock"]


@pytest.mark.parametrize(
    ("clock", "why"),
    [
        (300, "A clock has"),
        ({"minutes": 5}, "A clock has"),
        ({"seconds": [60, 60, 60]}, "each of the 2 seats"),
        *(
            ({"seconds": bad}, "one second to 24 hours")
            for bad in (0, True, "300", math.nan, 10**400, [9, None])
        ),
        ({"seconds": 60, "increment": -1}, "not -1"),
        ({"seconds": 60, "delay": math.inf}, "not inf"),
    ],
)
def test_a_wrong_clock_is_explained(clock, why):
    with pytest.raises(Refusal, match=why):
        TimeControl.checked(clock, 2)


def test_one_player_has_no_clock(full_host):
    with pytest.raises(Refused, match="two players or more"):
        Timed(full_host, "peg-solitaire", ["human"])
