"""The puzzles. The booklet's pictures are lost, so each figure is a reconstruction that fits its words."""

from stoher.engine import Text
from stoher.games.matchsticks.judge import Budget, CountShapes
from stoher.games.matchsticks.lattice import SQUARES, TRIANGLES
from stoher.games.matchsticks.puzzle import Puzzle
from stoher.games.matchsticks.shapes import EQUILATERAL_TRIANGLE, SQUARE


class OneSquareFewerA(Puzzle):
    number = 52
    name = Text("One square fewer (A)")
    aim = Text(
        "Move 2 matches so that the 5 squares become exactly 4, all of one size. "
        "No match may be left over or lie across another."
    )
    budget = Budget(move=2)
    goal = CountShapes(SQUARE, 4, equal=True)
    lattice = SQUARES
    start = lattice.figure(
        """
        +---+---+
        |   |   |
        +---+---+---+---+
            |   |   |   |
            +---+---+---+
        """,
        top_left=2j,
    )


class WheelToThreeTriangles(Puzzle):
    number = 60
    name = Text("Wheel to three triangles")
    aim = Text(
        "Move 4 matches so that the wheel becomes exactly 3 equilateral triangles, large or small. "
        "No match may be left over or lie across another."
    )
    budget = Budget(move=4)
    goal = CountShapes(EQUILATERAL_TRIANGLE, 3)
    lattice = TRIANGLES
    start = lattice.figure(
        r"""
          +---+
         / \ / \
        +---+---+
         \ / \ /
          +---+
        """,
        top_left=-1 + lattice.second_axis.imag * 1j,
    )


class NineSquaresToFive(Puzzle):
    number = 82
    name = Text("Nine squares to five")
    aim = Text(
        "Take away 4 matches so that exactly 5 squares remain, all of one size. No match may be left over."
    )
    budget = Budget(remove=4)
    goal = CountShapes(SQUARE, 5, equal=True)
    lattice = SQUARES
    start = lattice.figure(
        """
        +---+---+---+
        |   |   |   |
        +---+---+---+
        |   |   |   |
        +---+---+---+
        |   |   |   |
        +---+---+---+
        """,
        top_left=3j,
    )
