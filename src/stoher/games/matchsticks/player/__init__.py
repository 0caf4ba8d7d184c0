"""Puzzle hints: a step from the present figure towards the nearest right one."""

from dataclasses import replace
from random import Random

from stoher.ai.advice import Advice, Level
from stoher.ai.player import ANY, Player
from stoher.engine import Choice, Counted, Text
from stoher.games.matchsticks.goals.goal import sentences
from stoher.games.matchsticks.layout import BUTTON, RESET, Layout
from stoher.games.matchsticks.notation import figure_numbers
from stoher.games.matchsticks.player.route import route
from stoher.games.matchsticks.puzzle import PuzzleGame


def advise(game: PuzzleGame, choice: Choice, level: Level, random: Random) -> Advice:
    """The advice's detail lets the page reveal the hint in stages: a nudge, which match, and every step."""
    actions = route(game.layout)
    layouts = [game.layout]
    for action in actions:
        layouts.append(layouts[-1].after(action))
    steps = [figure_numbers(layout.matches, layout.button) for layout in layouts[1:]]
    which = _which(game.layout, actions[0])
    why = sentences(which, _how_far(len(actions) - 1))
    return Advice(actions[0], why, {"nudge": game.problem.nudge, "which": which, "steps": steps})


def _which(layout: Layout, action: str) -> Text:
    if action == RESET:
        return Text("The matches are in each other’s way. It is quickest to start again.")
    if action.startswith(BUTTON):
        return Text("The button has to move.")
    index, place = layout.read(action)
    match, start = layout.matches[index], layout.problem.start
    if place is None:
        return Text("This match has to go.")
    if place in start and match not in start:
        return Text("This match has to go back.")
    if match is None:
        return Text("A match from the tray comes next.")
    return (
        Text("This match has to move.")
        if match in start
        else Text("This match is not yet in the right place.")
    )


def _how_far(steps: int) -> Text:
    if not steps:
        return Text("That solves it.")
    return Counted("After that, {n} more step solves it.", "After that, {n} more steps solve it.", steps)


def weigh_for_a_hint(game: PuzzleGame, choice: Choice) -> dict[str, float]:
    """Any step can be taken back, so only the next one on the way to an answer is listed."""
    return {route(game.layout)[0]: 1.0}


PLAYER = Player(advise, supports={}, weigh_for_a_hint=weigh_for_a_hint)
DAILY_PLAYER = replace(PLAYER, supports={"date": ANY})
