"""What dice games show beside their dice: stakes, hands, bars and line scores."""

from collections.abc import Iterable, Sequence

from stoher.drawing import art
from stoher.drawing.canvas import Canvas
from stoher.drawing.dice import small_dice
from stoher.drawing.palette import (
    DEEP_FELT,
    DEEP_PAPER,
    FAINT,
    FELT,
    GOLD,
    LIGHT_SQUARE,
    PAPER,
    RED,
    SEATS,
    blend,
)
from stoher.drawing.parts import Part, columns, flow, paragraph, player, row, shortened, stack, text, token
from stoher.drawing.scene import Scene
from stoher.engine import Seat, Text

MISSING = blend(FELT, FAINT, 0.3)


def common(scene: Scene) -> Iterable[Part]:
    table = scene.table
    if "line" in table:
        yield _line_score(scene)
    if "bets" in table:
        bets = [row([token(scene, seat), pile(scene, bet)]) for seat, bet in enumerate(table["bets"]) if bet]
        pot = fact(scene, Text("Pot"), pile(scene, table["pot"])) if table["pot"] else None
        house = scene.say(Text("House: {n}", n=table["house"])) if table["house"] else None
        yield flow([label_of(scene, Text("Stakes")) if bets else None, *bets, pot, house], scene.width, gap=2)
    hands = table.get("hands", [])
    names = max(12, scene.width - 6 - 4 * max((len(hand["dice"]) for hand in hands), default=0))
    yield columns(
        [token(scene, hand["seat"]), small_dice(scene, hand["dice"]), paragraph(hand["name"], names)]
        for hand in hands
    )


def label_of(scene: Scene, words: Text) -> Canvas:
    return text(scene.say(words), FAINT)


def fact(scene: Scene, label: Text, value: Part) -> Canvas:
    shown = value if isinstance(value, Canvas) else text("?" if value is None else value, GOLD, bold=True)
    return row([label_of(scene, label), shown])


def pile(scene: Scene, count: int) -> Canvas:
    return row([text(scene.either("●", "o") * min(count, 10), GOLD), count])


def bar(scene: Scene, seat: Seat, value: int, goal: int, extra: int = 0) -> Canvas:
    length = max(8, min(40, scene.width - 30))
    sure, hoped = (min(length, length * max(amount, 0) // goal) for amount in (value, value + extra))
    canvas = Canvas()
    for end, colour in ((length, DEEP_FELT), (hoped, GOLD), (sure, SEATS[seat])):
        canvas.adorn(art.box(0, 0.2, end, 0.6, colour, rounding=4))
    for start, end, sign, colour in (
        (0, sure, "#", SEATS[seat]),
        (sure, hoped, "+", GOLD),
        (hoped, length, ".", MISSING),
    ):
        canvas.write(start, 0, scene.either("▆", sign) * (end - start), colour, shape="")
    return canvas


def race_to(scene: Scene, goal: int, points: Sequence[int]) -> Canvas:
    """A bar for each player. What is at stake shows on that of the one to move."""
    rows: list[list[Part]] = []
    for seat, value in enumerate(points):
        extra = scene.table.get("at_stake", 0) if seat == scene.view["to_move"] else 0
        shown = text(f"+{extra}", GOLD, bold=True) if extra else text(f"/{goal}", FAINT)
        rows.append([player(scene, seat, 10), bar(scene, seat, value, goal, extra), value, shown])
    return columns(rows)


def to_target(scene: Scene) -> Iterable[Part]:
    table = scene.table
    yield race_to(scene, table.get("target") or table["goal"], table["points"])


def heap(scene: Scene, count: int, colour: str = PAPER) -> Canvas:
    return text(" ".join(scene.either("■", "#") * min(count, 12)), colour)


def backers(scene: Scene, seats: Iterable[Seat]) -> Canvas:
    return flow((token(scene, seat) for seat in seats), 16)


def ladder(scene: Scene) -> Iterable[Part]:
    """The hands, from the best down."""
    rungs = scene.table["ladder"]
    yield columns(
        [small_dice(scene, rung["dice"], DEEP_PAPER), text(rung["name"], FAINT), rung.get("points")]
        for rung in (rungs if "points" in rungs[0] else rungs[::-1])
    )


def kept_highest(scene: Scene, *, multiplied: bool = False) -> Iterable[Part]:
    table = scene.table
    first, second, third = (
        small_dice(scene, [face], GOLD if face else FAINT) for face in [*table["highest"], 0, 0, 0][:3]
    )
    times: list[Part] = ["(", first, "+", second, ")", scene.either("×", "x")]
    terms = times if multiplied else [first, "+", second, "+"]
    yield row([*terms, third, "=", text(table["total"] or "?", GOLD, bold=True)])


def _line_score(scene: Scene) -> Canvas:
    table = scene.table
    played = max(table["periods"], *map(len, table["line"]))
    ahead = [f"+{lead}" if lead else None for lead in table.get("ahead", ())]
    periods = range(played)[-max(1, (scene.width - 20) // 3 - any(ahead)) :]
    heading = [None, *[None] * any(ahead), *(text(f"{period + 1:2}", FAINT) for period in periods)]
    lines: list[list[Part]] = [
        [
            player(scene, seat, 10),
            *([ahead[seat]] if any(ahead) else []),
            *(line[period] if period < len(line) and line[period] is not None else "." for period in periods),
            text(f"{scene.view['scores'][seat]:3}", GOLD, bold=True),
        ]
        for seat, line in enumerate(table["line"])
    ]
    return columns([heading, *lines], right_from=1)


def diamond(scene: Scene) -> Iterable[Part]:
    table, field = scene.table, Canvas()
    bases = [(4, 4), (8, 2), (4, 0), (0, 2)]
    field.adorn(art.polygon([(x + 0.5, y + 0.5) for x, y in bases], blend(FELT, LIGHT_SQUARE, 0.5)))
    for x, y, sign in ((2, 1, "/"), (6, 1, "\\"), (2, 3, "\\"), (6, 3, "/")):
        field.write(x, y, sign, LIGHT_SQUARE, shape="")
    for base, (x, y) in enumerate(bases):
        runner = base in table["bases"]
        colour = GOLD if runner else PAPER
        sign = scene.either("●", "@") if runner else scene.either("◇", "o")
        field.write(
            x, y, sign, colour, bold=True, shape=art.disc((x + 0.5, y + 0.5), 0.9 if runner else 0.4, colour)
        )
    outs = text(
        " ".join(scene.either("●", "x") * table["outs"] + scene.either("○", ".") * (3 - table["outs"])), RED
    )
    width = scene.width - 26
    legend = columns(
        [each["throws"], text(shortened(each["name"], width), FAINT)] for each in table["legend"]
    )
    yield row([stack([field, fact(scene, Text("Outs"), outs)], centred=True), legend], gap=3)
