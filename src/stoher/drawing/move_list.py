"""The numbered moves of a `NotatedGame`, from its worded view."""

from stoher.engine import View
from stoher.parts.notated_game import move_number


def numbered_moves(table: View) -> list[str]:
    """A line for each number, in the reader's letters: "1. e4 e5", or "9... Kd7" if the second side began."""
    letters = str.maketrans(table["letters"])
    lines: list[str] = []
    for ply, move in enumerate(table["notation"], start=table["first_ply"]):
        if ply % 2 == 0 or not lines:
            lines.append(move_number(ply))
        lines[-1] += f" {move.translate(letters)}"
    return lines
