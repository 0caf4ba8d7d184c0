"""The board, its men and the numbers of its squares."""

import math

from stoher.drawing import art
from stoher.drawing.canvas import Canvas
from stoher.drawing.chequers import chequerboard
from stoher.drawing.palette import (
    DARK_WOOD,
    DEEP_PAPER,
    FAINT,
    GOLD,
    OFFERED,
)
from stoher.drawing.parts import columns, man, put_man, row, stack, text
from stoher.drawing.scene import Scene, offer_paths


def draw(scene: Scene) -> Canvas:
    table = scene.table
    grid, places = chequerboard(scene, table["squares"])
    numbers = {place: name for name, place in places.items() if name.isdigit()}
    for place, number in numbers.items() if scene.colour and grid.width > 3 else ():
        x, y = grid.corner(*place)
        shape = art.words((x + 0.7, y + 0.3), number, DEEP_PAPER, pixels=9)
        is_hidden = number in table["pieces"] and grid.height < 3
        grid.canvas.write(x, math.ceil(y), "" if is_hidden else number, DARK_WOOD, shape=shape)
    for name, piece in table["pieces"].items():
        white, crowned, middle = (
            piece["seat"] == table["white"],
            piece["kind"] == "king",
            grid.middle(*places[name]),
        )
        _, colour = man(scene, white)
        shape = art.disc(middle, 0.72 * grid.height, colour) + art.disc(
            middle, 0.5 * grid.height, colour, FAINT
        )
        shape += art.words(middle, "♛", GOLD, pixels=24) if crowned else ""
        put_man(grid.canvas, scene, int(middle[0]), int(middle[1]), white, shape, crowned)
    huffs = [([name], action) for name, action in table["removals"].items()]
    grid.canvas.marks |= dict.fromkeys(table["removals"], OFFERED)
    offer_paths(grid.canvas, scene, [*((move["path"], move["action"]) for move in table["moves"]), *huffs])
    key = columns(([numbers.get((x, y), " ") for x in range(8)] for y in range(8)), gap=0, right_from=0)
    board = row([grid.canvas, key if numbers and not scene.colour else None], gap=5)
    rules = table["reminder"] if table["giveaway"] else table["rules"]
    return stack([board, text(rules, FAINT)], centred=scene.colour)
