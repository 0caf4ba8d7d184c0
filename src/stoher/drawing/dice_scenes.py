"""What each dice game shows beside its dice. Stakes, hands and line scores are common to many."""

from collections.abc import Callable, Iterable, Sequence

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

_MISSING = blend(FELT, FAINT, 0.3)


def common(scene: Scene) -> Iterable[Part]:
    table = scene.table
    if "line" in table:
        yield _line_score(scene)
    if "bets" in table:
        bets = [
            row([token(scene, seat), _counters(scene, bet)]) for seat, bet in enumerate(table["bets"]) if bet
        ]
        pot = _fact(scene, Text("Pot"), _counters(scene, table["pot"])) if table["pot"] else None
        house = scene.say(Text("House: {n}", n=table["house"])) if table["house"] else None
        yield flow([_label(scene, Text("Stakes")) if bets else None, *bets, pot, house], scene.width, gap=2)
    hands = table.get("hands", [])
    names = max(12, scene.width - 6 - 4 * max((len(hand["dice"]) for hand in hands), default=0))
    yield columns(
        [token(scene, hand["seat"]), small_dice(scene, hand["dice"]), paragraph(hand["name"], names)]
        for hand in hands
    )


def _label(scene: Scene, words: Text) -> Canvas:
    return text(scene.say(words), FAINT)


def _fact(scene: Scene, label: Text, value: Part) -> Canvas:
    shown = value if isinstance(value, Canvas) else text("?" if value is None else value, GOLD, bold=True)
    return row([_label(scene, label), shown])


def _counters(scene: Scene, count: int) -> Canvas:
    return row([text(scene.either("●", "o") * min(count, 10), GOLD), count])


def _lit(scene: Scene, words: object, is_lit: bool) -> Canvas:
    return text(scene.either(words, f"<{words}>"), GOLD, bold=True) if is_lit else text(words)


def _bar(scene: Scene, seat: Seat, value: int, goal: int, extra: int = 0) -> Canvas:
    length = max(8, min(40, scene.width - 30))
    sure, hoped = (min(length, length * max(amount, 0) // goal) for amount in (value, value + extra))
    canvas = Canvas()
    for end, colour in ((length, DEEP_FELT), (hoped, GOLD), (sure, SEATS[seat])):
        canvas.adorn(art.box(0, 0.2, end, 0.6, colour, rounding=4))
    for start, end, sign, colour in (
        (0, sure, "#", SEATS[seat]),
        (sure, hoped, "+", GOLD),
        (hoped, length, ".", _MISSING),
    ):
        canvas.write(start, 0, scene.either("▆", sign) * (end - start), colour, shape="")
    return canvas


def _race_to(scene: Scene, goal: int, points: Sequence[int]) -> Canvas:
    """A bar for each player. What is at stake shows on that of the one to move."""
    rows: list[list[Part]] = []
    for seat, value in enumerate(points):
        extra = scene.table.get("at_stake", 0) if seat == scene.view["to_move"] else 0
        shown = text(f"+{extra}", GOLD, bold=True) if extra else text(f"/{goal}", FAINT)
        rows.append([player(scene, seat, 10), _bar(scene, seat, value, goal, extra), value, shown])
    return columns(rows)


def _to_target(scene: Scene) -> Iterable[Part]:
    table = scene.table
    yield _race_to(scene, table.get("target") or table["goal"], table["points"])


def _pig(scene: Scene) -> Iterable[Part]:
    table = scene.table
    yield flow((small_dice(scene, [face], DEEP_PAPER) for face in table["thrown"]), scene.width)
    snout = "(xx)" if scene.view["events"] and scene.view["events"][0].get("faces") == [1] else "(oo)"
    pig = [r"  ^..^___  ", rf" ( {snout}  )~", '   ""  ""  ']
    yield row(
        [stack(text(line, "#f4a6b0") for line in pig), _fact(scene, Text("at stake"), table["at_stake"])],
        gap=3,
    )
    yield _race_to(scene, table["target"], table["banked"])
    if table["series"]:
        yield _label(scene, Text("Game {game} of {games}", **table["series"]))


def _buck_dice(scene: Scene) -> Iterable[Part]:
    table = scene.table
    yield _fact(scene, Text("Point number"), small_dice(scene, [table["point"] or 0], GOLD))
    yield _race_to(scene, table["full"], table["points"])


def _centennial(scene: Scene) -> Iterable[Part]:
    track, rows = scene.table["track"], []
    for seat, made in enumerate(scene.table["points"]):
        needed = (
            text(f"{scene.either('→', '->')} {track[made]}", GOLD, bold=True) if made < len(track) else None
        )
        rows.append([player(scene, seat, 10), _bar(scene, seat, made, len(track)), needed])
    yield text(" ".join(map(str, [*track[:3], "..", max(track), "..", *track[-3:]])), FAINT)
    yield columns(rows)


def _neighbour(scene: Scene) -> Iterable[Part]:
    table = scene.table
    yield columns(
        [player(scene, seat, 10), small_dice(scene, faces), _counters(scene, table["left"][seat])]
        for seat, faces in enumerate(table["faces"])
    )
    yield _fact(scene, Text("Pot"), _counters(scene, table["pot"]))


def _heap(scene: Scene, count: int, colour: str = PAPER) -> Canvas:
    return text(" ".join(scene.either("■", "#") * min(count, 12)), colour)


def _aces(scene: Scene) -> Iterable[Part]:
    table = scene.table
    yield columns(
        [player(scene, seat), held, _heap(scene, held)] for seat, held in enumerate(table["points"])
    )
    yield _fact(scene, Text("In the centre"), row([_heap(scene, table["centre"], GOLD), table["centre"]]))


def _drop_dead(scene: Scene) -> Iterable[Part]:
    yield row([small_dice(scene, [2, 5], "#f0a08c"), _label(scene, Text("drop dead"))])
    yield columns(
        [
            player(scene, seat),
            row([_heap(scene, alive), text(" ".join("x" * (5 - alive)), RED)]),
            scene.table["points"][seat],
        ]
        for seat, alive in enumerate(scene.table["alive"])
    )


def _hazard(scene: Scene) -> Iterable[Part]:
    table = scene.table
    meanings = {
        "main": Text("sets the main"),
        "chance": Text("sets the chance"),
        "wins": Text("the caster wins"),
        "loses": Text("the caster loses"),
        "again": Text("throw again"),
    }
    caster = _fact(scene, Text("Caster"), player(scene, table["caster"]))
    yield flow(
        [caster, _fact(scene, Text("Main"), table["main"]), _fact(scene, Text("Chance"), table["chance"])],
        scene.width,
        gap=2,
    )
    totals = {
        meaning: " ".join(str(each["total"]) for each in table["totals"] if each["meaning"] == meaning)
        for meaning in meanings
    }
    yield columns(
        ([_label(scene, meanings[meaning]), sums] for meaning, sums in totals.items() if sums), gap=2
    )


def _backers(scene: Scene, seats: Iterable[Seat]) -> Canvas:
    return flow((token(scene, seat) for seat in seats), 16)


def _barbooth(scene: Scene) -> Iterable[Part]:
    table = scene.table
    sides = zip((Text("Shooter"), Text("Fader")), table["sides"], strict=True)
    yield row((_fact(scene, label, _backers(scene, seats)) for label, seats in sides if seats), gap=3)
    yield columns(
        (
            [_label(scene, label), *(small_dice(scene, pair) for pair in table[throws])]
            for label, throws in ((Text("wins"), "winning"), (Text("loses"), "losing"))
        ),
        gap=3,
    )


def _sumo(scene: Scene) -> Iterable[Part]:
    sides = zip((Text("Even (chō)"), Text("Odd (han)")), scene.table["sides"], strict=True)
    yield row(
        (
            stack([text(scene.say(label), bold=True), _backers(scene, seats) if seats else "-"], centred=True)
            for label, seats in sides
        ),
        gap=6,
    )


def _heaven_and_nine(scene: Scene) -> Iterable[Part]:
    table = scene.table
    yield _fact(scene, Text("Banker"), player(scene, table["banker"]))
    suits = []
    for label, throws in zip((Text("Civil"), Text("Military")), table["suits"], strict=True):
        named = (f"{each['name']} {each['dice'][0]}-{each['dice'][1]}" for each in throws)
        suits.append(stack([_label(scene, label), flow(named, scene.width - 2, gap=2)]))
    yield stack(suits)


def _ten(scene: Scene) -> Iterable[Part]:
    table = scene.table
    yield _fact(scene, Text("Banker"), player(scene, table["banker"]))
    yield columns(
        [
            [_label(scene, Text("loses")), f"3-{table['needed'] - 1}"],
            [_label(scene, Text("wins")), f"{table['needed']}-18"],
        ]
    )


def _ladder(scene: Scene) -> Iterable[Part]:
    rungs = scene.table["ladder"]
    if scene.view["game"] == "indian-dice":
        yield stack(
            reversed([_lit(scene, name, rung == scene.table["rung"]) for rung, name in enumerate(rungs)])
        )
    else:
        rungs = rungs if "points" in rungs[0] else rungs[::-1]
        yield columns(
            [small_dice(scene, rung["dice"], DEEP_PAPER), text(rung["name"], FAINT), rung.get("points")]
            for rung in rungs
        )


def _par(scene: Scene) -> Iterable[Part]:
    table = scene.table
    point = (
        _fact(scene, Text("Point number"), small_dice(scene, [table["point"]], GOLD))
        if table["point"]
        else None
    )
    total = None if point else _fact(scene, Text("Total"), sum(table["aside"] + table["thrown"]))
    yield row([_fact(scene, Text("Par"), table["par"]), total, point], gap=3)


def _keep_highest(scene: Scene) -> Iterable[Part]:
    table = scene.table
    first, second, third = (
        small_dice(scene, [face], GOLD if face else FAINT) for face in [*table["highest"], 0, 0, 0][:3]
    )
    times: list[Part] = ["(", first, "+", second, ")", scene.either("×", "x")]
    terms = times if scene.view["game"] == "multiplication" else [first, "+", second, "+"]
    yield row([*terms, third, "=", text(table["total"] or "?", GOLD, bold=True)])


def _line_score(scene: Scene) -> Canvas:
    table = scene.table
    played = max(table["periods"], *map(len, table["line"]))
    periods = range(played)[-max(1, (scene.width - 20) // 3) :]
    heading = [None, *(text(f"{period + 1:2}", FAINT) for period in periods)]
    lines: list[list[Part]] = [
        [
            player(scene, seat, 10),
            *(line[period] if period < len(line) and line[period] is not None else "." for period in periods),
            text(f"{scene.view['scores'][seat]:3}", GOLD, bold=True),
        ]
        for seat, line in enumerate(table["line"])
    ]
    return columns([heading, *lines], right_from=1)


def _batting(scene: Scene) -> Iterable[Part]:
    table = scene.table
    yield _fact(
        scene, Text("Total"), f"{table['so_far']} / {table['needed']}" if table["needed"] else table["so_far"]
    )


def _diamond(scene: Scene) -> Iterable[Part]:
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
    yield row([stack([field, _fact(scene, Text("Outs"), outs)], centred=True), legend], gap=3)


# Each part of a beetle, by face and then by throw, as pieces of text at a column and a row.
_BEETLE: Sequence[Sequence[Sequence[tuple[int, int, str]]]] = (
    [[(2, 2, "(#|#)"), (2, 3, "(#|#)"), (2, 4, "(#|#)")]],
    [[(2, 1, "("), (4, 1, "_"), (6, 1, ")")]],
    [[(1, 2, "\\"), (1, 3, "-"), (1, 4, "/")], [(7, 2, "/"), (7, 3, "-"), (7, 4, "\\")]],
    [[(3, 1, "o")], [(5, 1, "o")]],
    [[(3, 0, "\\")], [(5, 0, "/")]],
    [[(4, 5, "V")]],
)


def _beetle(scene: Scene) -> Iterable[Part]:
    beetles = []
    for seat, counts in enumerate(scene.table["beetles"]):
        canvas = Canvas()
        canvas.fill(0, 0, 9, 6, None)
        for face, (throws, count) in enumerate(zip(_BEETLE, counts, strict=True)):
            for nth, pieces in enumerate(throws):
                colour = _MISSING if nth >= count else PAPER if face else blend(SEATS[seat], PAPER, 0.3)
                for x, y, piece in pieces if scene.colour or nth < count else ():
                    canvas.write(x, y, piece, colour, bold=nth < count)
        beetles.append(stack([canvas, token(scene, seat)], centred=True))
    yield flow(beetles, scene.width)


def _ship(scene: Scene) -> Iterable[Part]:
    aboard, crew, canvas = scene.table["aboard"], scene.table["crew"], Canvas()
    ship = [
        "         |\\",
        "         | \\",
        "         |__\\",
        " ________|___________",
        " \\        6         /",
    ]
    parts = [(1, 0, y, line) for y, line in enumerate(ship)] + [
        (2, 3, 1, "5"),
        (2, 3, 2, "&"),
        (3, 6, 1, "4"),
        (3, 6, 2, "&"),
    ]
    for needed, x, y, piece in parts:
        if scene.colour or aboard >= needed:
            canvas.write(x, y, piece, PAPER if aboard >= needed else _MISSING, bold=aboard >= needed)
    canvas.write(14, 2, f"{'i' * min(crew, 4)} {crew}" if crew else "", GOLD, bold=True)
    canvas.write(0, len(ship), "~" * 23, "#8ccbf0")
    yield canvas


BY_GAME: dict[str, Callable[[Scene], Iterable[Part]]] = {
    **dict.fromkeys(("dice-100", "fifty", "thirty-six", "twenty-one"), _to_target),
    **dict.fromkeys(("cee-lo", "cubilete", "indian-dice"), _ladder),
    **dict.fromkeys(("going-to-boston", "multiplication"), _keep_highest),
    **dict.fromkeys(("baseball-one-die", "baseball-two-dice"), _diamond),
    "aces": _aces,
    "barbooth": _barbooth,
    "baseball": _batting,
    "beetle": _beetle,
    "buck-dice": _buck_dice,
    "centennial": _centennial,
    "drop-dead": _drop_dead,
    "hazard": _hazard,
    "heaven-and-nine": _heaven_and_nine,
    "neighbour": _neighbour,
    "par": _par,
    "pig": _pig,
    "ship-captain-crew": _ship,
    "sumo": _sumo,
    "ten": _ten,
}
