"""The screen, played by mouse and keyboard."""

import asyncio
import json
import re
from types import SimpleNamespace

import pytest
from textual.events import Key
from textual.widgets import Static

from stoher.engine import Dice
from stoher.terminal.runner import TerminalRunner
from stoher.terminal.screen import GameScreen
from stoher.terminal.session import Session
from stoher.terminal.store import FolderStore

pytestmark = pytest.mark.slow


class Player:
    def __init__(self, table, pilot):
        self.table, self.pilot = table, pilot

    async def click(self, *spots):
        for spot in spots:
            await self.pilot.click(self.table.board, self.table.board.where(spot))

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()
        while unfinished := [worker for worker in self.table.workers if not worker.is_finished]:
            await asyncio.gather(*(worker.wait() for worker in unfinished), return_exceptions=True)

    async def type(self, line):
        """All at once, as a quick typist does."""
        for letter in line:
            self.table.post_message(Key("space" if letter == " " else letter, letter))
        await self.press("enter")

    def reads(self, name):
        return str(self.table.query_one(f"#{name}", Static).content)

    async def log(self):
        return [step["action"] for step in json.loads(await self.table.session.record())["log"]]


@pytest.fixture
def at_the_screen(tmp_path, monkeypatch, no_logged_faults):
    def start(
        play, game, seats="human human", dice="", names=None, real_dice=False, language="en", **options
    ):
        async def run():
            session = Session(FolderStore(tmp_path), TerminalRunner(), language)
            set_up = game, seats.split(), {"first": 0, **options}, names, real_dice
            await session.start(lambda app, caller: app.create_table(caller, *set_up))
            table = GameScreen(session)
            async with table.run_test(size=(80, 24)) as pilot:
                await play(Player(table, pilot))
            return table

        monkeypatch.setattr(
            "stoher.app.table.Dice", SimpleNamespace(fair=lambda seed: Dice.given(map(int, dice)))
        )
        return asyncio.run(run())

    return start


def test_chess_by_mouse_with_a_change_of_mind_and_a_promotion(at_the_screen):
    async def play(player):
        await player.click("e1", "a7", "a8")
        assert (await player.log(), player.table.side.listed) == ([], ["a7a8q", "a7a8r", "a7a8b", "a7a8n"])
        await player.press("down", "enter")
        await player.type("Kd7d9")
        assert player.reads("notice").startswith("Write a move as")
        await player.type("Kg6")
        assert await player.log() == ["a7a8r", "h7g6"]

    at_the_screen(play, "chess", position="8/P6k/8/8/8/8/8/4K3 w - - 0 1")


def test_dice_are_picked_by_keyboard_and_a_box_by_mouse_and_ctrl_c_keeps_the_game(at_the_screen, tmp_path):
    async def play(player):
        await player.press("enter", "right", "space", "right", "space", "enter")
        await player.click("score full_house")
        assert "[b]Eva" in player.reads("players")
        assert "19" in player.reads("news")
        await player.press("ctrl+c")

    assert at_the_screen(play, "yacht", dice="33512355", names=["[b]Eva", None]).return_value is True
    [file] = (tmp_path / "unfinished").iterdir()
    log = json.loads(file.read_text(encoding="utf-8"))["log"]
    assert [step["action"] for step in log] == ["roll", "keep 3 3", "score full_house"]


def test_the_computer_replies_and_undo_takes_its_reply_back_too(at_the_screen):
    async def play(player):
        await player.press("enter")
        assert (await player.log(), player.table.session.state["to_move"]) == (["roll", "roll"], 0)
        assert "Kuře" in player.reads("news")
        await player.press("ctrl+z")
        assert await player.log() == []
        await player.press("ctrl+r")
        assert "Cíl hry" in player.table.screen.query_one(Static).content.markup
        await player.press("escape", "ctrl+g")
        assert player.table.side.listed == ["again", "quit"]

    at_the_screen(play, "pig", "human easy", dice="11", language="cs")


def test_the_way_out_is_in_sight_in_czech_and_open_from_the_rules(at_the_screen):
    async def play(player):
        while not (footer := player.table.screen._compositor.render_strips()[-1].text).strip():
            await player.press()  # Textual fills it in some frames later.
        assert "^q Odejít" in footer
        await player.press("ctrl+r", "ctrl+q")
        assert player.table.return_code == 0

    at_the_screen(play, "morris", language="cs")


def test_real_dice_are_asked_for_and_a_game_is_saved(at_the_screen, tmp_path, monkeypatch):
    async def play(player):
        await player.press("enter")
        assert player.reads("status") == "Throw 2 dice, and type their faces."
        await player.type("3 7")
        assert player.reads("notice") == "Type 2 faces from 1 to 6."
        await player.type("33")
        await player.press("ctrl+s", "enter")

    monkeypatch.chdir(tmp_path)
    at_the_screen(play, "fifty", real_dice=True)
    assert json.loads((tmp_path / "fifty.json").read_bytes())["log"][0]["dice"] == [3, 3]


def test_hints_solve_a_puzzle_without_any_colour(at_the_screen, monkeypatch):
    async def play(player):
        for _ in range(2):
            await player.press("ctrl+t")
            await player.press("enter")
        await player.press("enter", "down")
        assert player.reads("status").startswith("Solved!")
        shown = player.table.screen._compositor.render_full_update().render_segments(player.table.console)
        assert re.search(r"\x1b\[(\d+;)*4(;\d+)*mAgain", shown)  # What Enter would choose is underlined.
        assert not re.search(r"\x1b\[[\d;]*\b([349][0-8]|10[0-7])\b[\d;]*m", shown)

    monkeypatch.setenv("NO_COLOR", "1")
    at_the_screen(play, 52, "human")


def test_the_daily_yacht_ends_with_the_score_of_perfect_play(at_the_screen):
    async def play(player):
        await player.type("resign")
        assert player.reads("title") == "Daily Yacht"
        assert player.reads("notice") == "Perfect play scores 214 points with the same dice."

    at_the_screen(play, "daily-yacht", "human", date="2027-01-07")


def test_the_side_panel_has_the_numbered_moves_the_opening_and_the_lead(at_the_screen):
    async def play(player):
        for move in ("e4", "d5", "exd5"):
            await player.type(move)
        assert player.reads("news").startswith("1. e4 d5\n2. exd5\nScandinavian Defence\nEva takes")
        assert re.search(r"Eva +39 +\+1 *\n.*Jan +38 *$", player.reads("players"))

    at_the_screen(play, "chess", names=["Eva", "Jan"])
