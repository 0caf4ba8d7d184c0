"""The boards that are played on points and in holes: morris, peg solitaire and Chinese checkers."""

import re

from stoher.drawing import art
from stoher.drawing.canvas import Canvas
from stoher.drawing.palette import (
    DARK_WOOD,
    DEEP_PAPER,
    FAINT,
    GOLD,
    LAST_MOVE,
    LIGHT_SQUARE,
    SEATS,
    SOFT_INK,
    WOOD,
    blend,
    legible_on,
)
from stoher.drawing.parts import Grid, letter, man, put_man, row, stack, text, token
from stoher.drawing.scene import Scene, offer_paths
from stoher.engine import Text

_FILES = "abcdefg"


def morris(scene: Scene) -> Canvas:
    table = scene.table
    grid = _seven_by_seven(scene, (9, 4), (7, 3), (5, 2)) if scene.colour else _seven_by_seven(scene, (4, 2))
    canvas = grid.canvas
    canvas.fill(*grid.corner(0, 0), 7 * grid.width, 7 * grid.height, LIGHT_SQUARE)
    for line in table["lines"]:
        ends = [grid.middle(*_place(name)) for name in (line[0], line[-1])]
        (left, top), (right, bottom) = sorted((int(x), int(y)) for x, y in ends)
        colour = GOLD if sorted(line) in map(sorted, table["mills"]) else DARK_WOOD
        sign = scene.either("─", "-") if top == bottom else scene.either("│", "|")
        for y in range(top, bottom + 1):
            canvas.write(left, y, sign * (right - left + 1), colour, shape="")
        canvas.adorn(art.line(ends, colour, 3))
    owners = {name: seat for seat, names in enumerate(table["men"]) for name in names}
    for name in sorted({name for line in table["lines"] for name in line}):
        middle = grid.middle(*_place(name))
        x, y = map(int, middle)
        grid.tile(*_place(name), None, name)
        if name in (table["last_move"] or {}).values():
            grid.tile(*_place(name), blend(LIGHT_SQUARE, LAST_MOVE, 0.7), shape="")
        if name in owners:
            white = owners[name] != table["black"]
            canvas.write(x - 1, y, "   ")
            put_man(canvas, scene, x, y, white, art.disc(middle, 1.5, man(scene, white)[1]))
        else:
            canvas.write(x, y, scene.either("○", "+"), DARK_WOOD, shape=art.disc(middle, 0.4, DARK_WOOD))
    offer_paths(canvas, scene, [(re.split("[-x]", action), action) for action in scene.actions])
    hands = [row([token(scene, seat), count]) for seat, count in enumerate(table["in_hand"]) if count]
    in_hand = row([text(scene.say(Text("In hand:")), FAINT), *hands], gap=2) if hands else " "
    return stack([canvas, in_hand], centred=scene.colour)


def peg_solitaire(scene: Scene) -> Canvas:
    table = scene.table
    grid = _seven_by_seven(scene, (7, 3), (5, 2), (3, 1)) if scene.colour else _seven_by_seven(scene, (3, 1))
    for name in table["holes"]:
        place = _place(name)
        grid.tile(*place, blend(WOOD, LAST_MOVE, 0.4) if name in table["last_move"] else WOOD, name)
        if name in table["pieces"]:
            shape = art.disc(grid.middle(*place), 0.65 * grid.height, DEEP_PAPER)
            grid.label(*place, scene.either("●", "o"), DEEP_PAPER, shape)
        else:
            signs, rim = ("○*", GOLD) if name == table["goal"] else ("•.", DARK_WOOD)
            grid.label(
                *place,
                scene.either(signs[0], signs[1]),
                rim,
                art.disc(grid.middle(*place), 0.6, DARK_WOOD, rim),
            )
    offer_paths(grid.canvas, scene, [(move["path"], move["action"]) for move in table["moves"]])
    return grid.canvas


def chinese_checkers(scene: Scene) -> Canvas:
    """Each row has its letter at the end from which its holes are counted."""
    table, canvas = scene.table, Canvas()
    way = -1 if table["corners"][scene.bottom] in (0, 1, 5) else 1
    goals = {name: seat for seat, names in enumerate(table["targets"]) for name in names}
    step = 2 if scene.colour and scene.width >= 53 and scene.height >= 35 else 1
    for name, (across, down) in table["holes"].items():
        x, y = (1 if way < 0 else 2 + step) + step * (12 + way * across), step * (8 + way * down) + step // 2
        ground = blend(LIGHT_SQUARE, SEATS[goals[name]], 0.3) if name in goals else LIGHT_SQUARE
        ground = blend(ground, LAST_MOVE, 0.8) if name in table["last_move"] else ground
        middle, top = (x + 0.5, y + 0.5), y + 0.5 - step / 2
        canvas.fill(
            x - 1, top, 2 * step, step, ground, name, art.box(x + 0.5 - step, top, 2 * step, step, ground)
        )
        if piece := table["pieces"].get(name):
            colour = SEATS[piece["seat"]]
            canvas.fill(x - 1, y, step + 1, 1, colour, shape="")
            shape = art.disc(middle, 0.8 * step, colour)
            canvas.write(x, y, letter(piece["seat"]), legible_on(colour), bold=True, shape=shape)
        else:
            canvas.write(x, y, scene.either("•", "."), SOFT_INK, shape=art.disc(middle, 0.4, DARK_WOOD))
        if name[1:] == "1":
            canvas.write(x - (2 + step) * way, y, name[0], FAINT)
    offer_paths(
        canvas, scene, [((move["path"][0], move["path"][-1]), move["action"]) for move in table["moves"]]
    )
    for move in table["moves"]:  # Here the holes have names, which tell the moves in a menu apart.
        named = Text("Move from {origin} to {target}", origin=move["path"][0], target=move["path"][-1])
        canvas.labels[move["action"]] = scene.say(named)
    return canvas


def _seven_by_seven(scene: Scene, *sizes: tuple[int, int]) -> Grid:
    """With letters below and numbers to the left."""
    grid = Grid(Canvas(), *scene.fitting(7.3, 8, *sizes), left=2)
    for index, file in enumerate(_FILES):
        x, y = map(int, grid.middle(index, index))
        grid.canvas.write(0, y, str(7 - index), FAINT)
        grid.canvas.write(x, 7 * grid.height + (grid.height + 1) % 2, file, FAINT)
    return grid


def _place(name: str) -> tuple[int, int]:
    return _FILES.index(name[0]), 7 - int(name[1])
