"""Chess and draughts."""

import math
import sys
from itertools import product

from stoher.drawing import art
from stoher.drawing.canvas import Canvas
from stoher.drawing.palette import (
    BLACK,
    DARK_SQUARE,
    DARK_WOOD,
    DEEP_PAPER,
    FAINT,
    GOLD,
    LAST_MOVE,
    LIGHT_SQUARE,
    RED,
    WHITE,
    blend,
)
from stoher.drawing.parts import Grid, columns, man, put_man, row, stack, text
from stoher.drawing.scene import Scene, offer_paths
from stoher.engine import Text

_FILES = "abcdefgh"
# Windows draws the solid pawn as a coloured emoji.
_FIGURINES = dict(zip("kqrbnp", "♚♛♜♝♞" + ("♙" if sys.platform == "win32" else "♟"), strict=True))
# On the largest squares a piece is built of blocks, on a base that bears its figurine.
_TOPS = {
    "k": (" ▄█▄ ", "▄▄█▄▄"),
    "q": ("▀▄█▄▀", " ▀█▀ "),
    "r": ("█▄█▄█", " ███ "),
    "b": (" ▄▀▄ ", " ▀█▀ "),
    "n": ("▄▄██ ", "▀ ██ "),
    "p": ("  ▄  ", " ▀█▀ "),
}
_PROMOTIONS = {"q": Text("queen"), "r": Text("rook"), "b": Text("bishop"), "n": Text("knight")}


def chess(scene: Scene) -> Canvas:
    table = scene.table
    grid, places = _board(scene, {file + rank: file + rank for file, rank in product(_FILES, "12345678")})
    if table["check"]:
        grid.tile(*places[table["check"]], RED)
    for name, piece in table["pieces"].items():
        kind, place = piece["kind"], places[name]
        sign = scene.either(_FIGURINES[kind.lower()], kind)
        if grid.height > 3:
            _in_blocks(kind, grid, place)
        else:
            grid.label(*place, sign, WHITE if kind.isupper() else BLACK, _chessman(kind, grid, place))
    paths = [(move["path"], move["action"]) for move in table["moves"]]
    offer_paths(grid.canvas, scene, paths)
    for action in scene.actions:
        if promoted := _PROMOTIONS.get(action[4:]):
            grid.canvas.labels[action] = f"{action[:2]}-{action[2:4]}: {scene.say(promoted)}"
    return grid.canvas


def draughts(scene: Scene) -> Canvas:
    table = scene.table
    grid, places = _board(scene, table["squares"])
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
    offer_paths(grid.canvas, scene, [(move["path"], move["action"]) for move in table["moves"]])
    key = columns(([numbers.get((x, y), " ") for x in range(8)] for y in range(8)), gap=0, right_from=0)
    board = row([grid.canvas, key if numbers and not scene.colour else None], gap=5)
    return stack([board, text(table["rules"], FAINT)], centred=scene.colour)


def _board(scene: Scene, squares: dict[str, str]) -> tuple[Grid, dict[str, tuple[int, int]]]:
    """The empty board, and the column and row of each of the squares, which are given by their names."""
    size = scene.fitting(8.6, 8.9, (9, 4), (7, 3), (5, 2), (3, 1)) if scene.colour else (3, 1)
    grid = Grid(Canvas(), *size, left=2)
    names = {square: name for name, square in squares.items()}
    turned = scene.bottom != scene.table["white"]
    files, ranks = (_FILES[::-1], "12345678") if turned else (_FILES, "87654321")
    places = {}
    for (x, file), (y, rank) in product(enumerate(files), enumerate(ranks)):
        name, colour = names.get(file + rank), DARK_SQUARE if (x + y) % 2 else LIGHT_SQUARE
        grid.tile(x, y, blend(colour, LAST_MOVE, 0.7) if name in scene.table["last_move"] else colour, name)
        if name:
            places[name] = x, y
            grid.label(x, y, scene.either("", "."), colour)
    below = grid.canvas.height
    for index, (file, rank) in enumerate(zip(files, ranks, strict=True)):
        x, y = map(int, grid.middle(index, index))
        grid.canvas.write(0, y, rank, FAINT)
        grid.canvas.write(x, below, file, FAINT)
    return grid, places


def _in_blocks(kind: str, grid: Grid, place: tuple[int, int]) -> None:
    canvas, (x, y) = grid.canvas, map(int, grid.middle(*place))
    colour, opposite = (WHITE, BLACK) if kind.isupper() else (BLACK, WHITE)
    base = " ███ " if kind in "Pp" else "█████"
    for down, blocks in enumerate([*_TOPS[kind.lower()], base], start=-1):
        canvas.write(x - 2, y + down, blocks, colour)
    canvas.fill(x, y + 1, 1, 1, colour)
    canvas.keep_unmarked(x, y + 1)
    canvas.write(x, y + 1, _FIGURINES[kind.lower()], opposite)


def _chessman(kind: str, grid: Grid, place: tuple[int, int]) -> str:
    """The pieces are Colin M. L. Burnett's, as python-chess has them."""
    from chess.svg import PIECES, SQUARE_SIZE

    (x, y), height = grid.middle(*place), grid.height
    return art.moved(PIECES[kind], x - height, y - height / 2, height * art.ROW / SQUARE_SIZE)
