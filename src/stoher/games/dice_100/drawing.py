"""The table as the terminal and notebooks show it."""

from stoher.drawing.canvas import Canvas
from stoher.drawing.dice_scenes import fact, label_of, to_target
from stoher.drawing.dice_table import dice_table
from stoher.drawing.scene import Scene
from stoher.engine import Text


def draw(scene: Scene) -> Canvas:
    table, parts = scene.table, list(to_target(scene))
    picked = sorted(face for index, face in enumerate(table["thrown"]) if f"die {index}" in scene.picked)
    parts += [fact(scene, Text("Picked"), way["points"]) for way in table["ways"] if [*way["dice"]] == picked]
    if table["ways"] and table["at_stake"] < table["least"]:
        parts.append(label_of(scene, Text("Bank from {n}", n=table["least"])))
    return dice_table(scene, parts)
