"""Matchstick puzzles: the geometry, the judge and its goals, the moves, the 54 figures and the daily one."""

from functools import partial

from stoher.games.matchsticks.daily.rules import DailyPuzzle
from stoher.games.matchsticks.puzzles import PUZZLES
from stoher.registry import Description

_AGE_BY_DIFFICULTY = {1: 7, 2: 9, 3: 11}

_described = partial(
    Description,
    __name__,
    player=".player:PLAYER",
    answers=".figures:known_answers",
    drawing=".drawing:draw",
    face="face.js",
    styles="face.css",
    sprite="sprite.svg",
    table_page="table.html",
    template_helpers=".figures",
)

GAME = [
    *(
        _described(
            puzzle,
            age=_AGE_BY_DIFFICULTY[puzzle.difficulty],
            judge=puzzle.judge_numbers,
            picture="picture.svg",
            printed_cards="cards.html",
        )
        for puzzle in PUZZLES
    ),
    _described(
        DailyPuzzle,
        is_daily=True,
        player=".player:DAILY_PLAYER",
        picture="daily.svg",
        preview=".figures:preview",
    ),
]
