"""The table as the terminal and notebooks show it."""

from collections.abc import Iterable

from stoher.drawing.canvas import Canvas
from stoher.drawing.dice_scenes import fact, label_of
from stoher.drawing.dice_table import dice_table
from stoher.drawing.parts import Part, columns, flow, player
from stoher.drawing.scene import Scene
from stoher.engine import Text


def draw(scene: Scene) -> Canvas:
    return dice_table(scene, _beside_the_dice(scene))


def _beside_the_dice(scene: Scene) -> Iterable[Part]:
    table = scene.table
    meanings = {
        "main": Text("sets the main"),
        "chance": Text("sets the chance"),
        "wins": Text("the caster wins"),
        "loses": Text("the caster loses"),
        "again": Text("throw again"),
    }
    caster = fact(scene, Text("Caster"), player(scene, table["caster"]))
    yield flow(
        [caster, fact(scene, Text("Main"), table["main"]), fact(scene, Text("Chance"), table["chance"])],
        scene.width,
        gap=2,
    )
    totals = {
        meaning: " ".join(str(each["total"]) for each in table["totals"] if each["meaning"] == meaning)
        for meaning in meanings
    }
    yield columns(
        ([label_of(scene, meanings[meaning]), sums] for meaning, sums in totals.items() if sums), gap=2
    )
