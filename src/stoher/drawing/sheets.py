"""Score sheets, and the other papers on which a box is touched to fill it."""

from collections.abc import Callable, Iterable, Sequence

from stoher.drawing.canvas import Canvas
from stoher.drawing.palette import DEEP_PAPER, FAINT, GOLD, INK, PAPER, PICKED, SOFT_INK, blend
from stoher.drawing.parts import Part, columns, player, shortened, stack, text, token
from stoher.drawing.scene import Scene, toggled
from stoher.engine import Seat, Text

_COLUMN = 5
_OFFER = "#1d6b35"


def _score_sheet(scene: Scene) -> Iterable[Part]:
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
    yield _paper(scene, title, lines, table["thrower"])


def _hooligan(scene: Scene) -> Iterable[Part]:
    table, lines = scene.table, []
    for box in table["boxes"]:
        marks = [sheet.get(box, "") for sheet in table["sheets"]]
        if box == str(table["declared"]) and table["thrower"] is not None:
            marks[table["thrower"]] = marks[table["thrower"]] or "(..)"
        lines.append((box.upper(), f"declare {box}", marks))
    yield _paper(scene, "", lines, table["thrower"] or 0)


def _paper(
    scene: Scene, title: str, lines: Sequence[tuple[str, str | None, Sequence[object]]], thrower: Seat
) -> Canvas:
    """Each line has a label, the action that fills it, and a mark for each seat, in brackets if on offer."""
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


def _everest(scene: Scene) -> Iterable[Part]:
    """Each number is crossed out twice: on the way up, and on the way down."""
    rows, mover = [], scene.view["to_move"]
    crosses = [action for action in scene.actions if action.startswith("cross")]
    for seat, left in enumerate(scene.table["left"]):
        heights: list[Part] = [token(scene, seat)]
        for number, times in enumerate(left, start=1):
            up, down = (
                text(f"{number:3}", bold=True) if times > least else text("  -", FAINT) for least in (1, 0)
            )
            height = stack([up, down])
            height.fill(0, 0, 3, 2, None, str(number) if seat == mover else None)
            heights.append(height)
        rows.append(heights)
    canvas = stack((columns([heights], gap=0) for heights in rows), gap=len(rows) < 5)
    if crosses:
        numbers = {number for action in crosses for number in action.split()[1:]}
        canvas.touches = {number: toggled(scene.picked, number) for number in sorted(numbers)}
        canvas.marks |= dict.fromkeys(scene.picked or (scene.preview or "").split()[1:], PICKED)
        chosen = " ".join(["cross", *sorted(scene.picked, key=int)])
        canvas.menu = [chosen] if scene.picked else sorted(crosses, key=lambda action: -action.count(" "))
    yield canvas


def _chicago(scene: Scene) -> Iterable[Part]:
    towers, target = scene.table["towers"], scene.table["target"]
    numbers = [
        text(each["number"], GOLD if each["number"] == target else FAINT, bold=True) for each in towers
    ]
    hits: list[list[Part]] = [
        [
            player(scene, seat, 10),
            *(scene.either("■", "#") if seat in each["hits"] else "." for each in towers),
        ]
        for seat in scene.seats
    ]
    yield columns([[None, *numbers], *hits], right_from=1)


BY_GAME: dict[str, Callable[[Scene], Iterable[Part]]] = {
    **dict.fromkeys(("yacht", "yartee", "general", "poker-dice"), _score_sheet),
    "hooligan": _hooligan,
    "everest": _everest,
    "chicago": _chicago,
}
