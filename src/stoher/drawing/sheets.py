"""Score sheets, and the other papers on which a box is touched to fill it."""

from collections.abc import Iterable, Sequence

from stoher.drawing.canvas import Canvas
from stoher.drawing.palette import DEEP_PAPER, GOLD, INK, PAPER, PICKED, SOFT_INK, blend
from stoher.drawing.parts import Part, shortened, token
from stoher.drawing.scene import Scene
from stoher.engine import Seat, Text

_COLUMN = 5
_OFFER = "#1d6b35"


def score_sheet(scene: Scene) -> Iterable[Part]:
    table = scene.table
    title = scene.say(Text("Round {round} of {rounds}", round=table["round"], rounds=len(table["boxes"])))
    lines: list[tuple[str, str | None, Sequence[object]]] = []
    for box in table["boxes"]:
        name = box["name"]
        marks = [sheet.get(name, "") for sheet in table["sheets"]]
        if name in table["offers"] and not scene.view["over"]:
            marks[table["thrower"]] = f"({table['offers'][name]})"
        lines.append((box["label"], f"score {name}", marks))
    if bonus := table.get("bonus"):
        lines.insert(6, (bonus["label"], None, bonus["marks"]))
    yield paper(scene, title, lines, table["thrower"])


def paper(
    scene: Scene, title: str, lines: Sequence[tuple[str, str | None, Sequence[object]]], thrower: Seat
) -> Canvas:
    """Each line has a label, the action that fills it, and a mark for each seat, in brackets if on offer."""
    if any(ahead := scene.table.get("ahead", ())):
        lines = [(scene.say(Text("Head start")), None, [lead or "" for lead in ahead]), *lines]
    lines = [*lines, (scene.say(Text("Total")), None, scene.view["scores"])]
    labels = min(max(len(title), *(len(label) for label, _, _ in lines)), scene.width - 2 * _COLUMN - 3)
    fitting = max(1, (scene.width - labels - 3) // _COLUMN)
    seats = scene.seats[thrower // fitting * fitting :][:fitting]
    canvas, width = Canvas(), labels + 3 + _COLUMN * len(seats)
    canvas.write(1, 0, shortened(title, labels), GOLD, bold=True)
    for column, seat in enumerate(seats, start=1):
        heading = token(scene, seat)
        canvas.paste(heading, labels + 2 + _COLUMN * column - heading.width, 0)
    for y, (label, action, marks) in enumerate(lines, start=1):
        ground = PAPER if y % 2 else DEEP_PAPER
        canvas.fill(0, y, width, 1, blend(ground, GOLD, 0.45) if action in scene.actions else ground, action)
        canvas.write(1, y, shortened(label, labels), INK if action else SOFT_INK, bold=not action)
        for column, seat in enumerate(seats, start=1):
            mark = str(marks[seat])
            colour = _OFFER if mark.startswith("(") else INK
            canvas.write(labels + 2 + _COLUMN * column - len(mark), y, mark, colour, bold=not action)
    canvas.touches = {action: action for _, action, _ in lines if action and action in scene.actions}
    canvas.marks = {scene.preview: PICKED} if scene.preview in canvas.touches else {}
    return canvas
