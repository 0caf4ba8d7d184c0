"""Clocks in the terminal."""

import asyncio
import threading
from functools import partial

import pytest

from stoher.app import Application
from stoher.engine import Refusal
from stoher.terminal.clocks import control_from
from stoher.terminal.dialogue import Dialogue
from stoher.terminal.runner import TerminalRunner
from stoher.terminal.screen import GameScreen
from stoher.terminal.session import Session
from stoher.terminal.store import FolderStore
from tests.app.manual_clock import ManualClock
from tests.terminal.test_dialogue import play  # noqa: F401

CHESS = partial(Application.create_table, game="chess", names=["Eva", "Jan"], clock={"seconds": 5})


@pytest.mark.parametrize(
    ("typed", "seconds", "increment"),
    [("5", 300, 0), ("3+2", 180, 2), (" 3 + 2 ", 180, 2), ("0,5+1", 30, 1), ("5/1:30+2", [300, 90], 2)],
)
def test_a_clock_is_typed_as_players_say_it(typed, seconds, increment):
    assert control_from(typed, None) == {"seconds": seconds, "increment": increment, "delay": 0}


@pytest.mark.parametrize("typed", ["", "+2", "3+2+1", "five", "1:75", "-3"])
def test_a_mistyped_clock_is_shown_how(typed):
    with pytest.raises(Refusal, match="such as 5, 3"):
        control_from(typed, None)


def test_a_game_that_is_left_goes_on_with_its_clocks_paused(play):  # noqa: F811
    told = play("chess --seats human,human --names Eva,Jan --clock 5/3 --delay 600", "e4; e5; pause; quit")
    assert "Time: Eva 5:00, Jan 3:00." in told
    assert "Paused: Eva 5:00, Jan 3:00." in told
    told = play("--resume", "d4; quit")
    assert told.index("Paused: Eva 5:00") < told.index("Time: Eva 5:00")


def test_a_flag_falls_while_the_dialogue_waits_for_a_line(tmp_path, monkeypatch):
    def read(prompt):
        if not session.state["seq"]:
            return "e4"
        asyncio.run_coroutine_threadsafe(clock.advance(7), loop.get_loop())
        assert has_fallen.wait(60)
        return "quit"

    clock, has_fallen = ManualClock(), threading.Event()
    session = Session(FolderStore(tmp_path), TerminalRunner(), "en", clock)
    monkeypatch.setattr("builtins.input", read)
    monkeypatch.setattr(
        "builtins.print", lambda line="", **_: line == "Jan runs out of time." and has_fallen.set()
    )
    with asyncio.Runner() as loop:
        loop.run(session.start(CHESS))
        Dialogue(session).run(loop)
    assert session.state["winners"] == [0]


def test_the_screen_counts_down_and_shows_the_flag(tmp_path):
    async def play_and_wait():
        await session.start(CHESS)
        screen = GameScreen(session)
        async with screen.run_test() as pilot:
            await pilot.press("e", "4", "enter")
            await clock.advance(1.5)
            assert session.say(session.times) == "Time: Eva 0:05.0, Jan 0:03.5."
            await clock.advance(5)
            await screen.workers.wait_for_complete()
            await pilot.pause()
            assert str(screen.query_one("#times").content) == "Time: Eva 0:05.0, Jan 0:00.0."

    clock = ManualClock()
    session = Session(FolderStore(tmp_path), TerminalRunner(), "en", clock)
    asyncio.run(play_and_wait())
    assert session.state["winners"] == [0]
