"""Any position, drawn from its view: as plain text, as styled lines for a terminal, or as SVG.

A drawing is a function from a `Scene` to a `Canvas`. It knows no rule: it draws the view, and says
which of the actions that it was given a touch leads to.
"""

from stoher import words
from stoher.drawing.canvas import Canvas, Ink
from stoher.drawing.dice_table import dice_table
from stoher.drawing.palette import GOLD, PAPER
from stoher.drawing.parts import Part, columns, paragraph, player, stack, text
from stoher.drawing.scene import Scene
from stoher.engine import Match, Speaker, Text
from stoher.registry import description_of, find_game

__all__ = ["Canvas", "Ink", "Scene", "as_svg", "as_text", "draw", "players", "status"]


def draw(scene: Scene) -> Canvas:
    """A game with no drawing of its own shows its dice, or else lists its view."""
    description = description_of(find_game(scene.view["game"]))
    if drawing := description.load(description.drawing):
        return drawing(scene)
    return dice_table(scene) if {"opening", "thrown"} <= scene.table.keys() else _fields(scene)


def players(scene: Scene) -> Canvas:
    """A line for each seat, with its score. The one to move is pointed at, and winners have a star."""
    view = scene.view
    signs = {view["to_move"]: scene.either("▶", ">")} | dict.fromkeys(view["winners"], scene.either("★", "*"))
    sign = -1 if scene.table.get("losses") else 1  # What is lost must not look like a lead.
    names = max(6, min(30, scene.width - 12))
    steps = view["options"].get("head_start")
    lead = scene.table.get("material_lead", ())
    lines: list[list[Part]] = [
        [
            text(signs.get(seat, " "), GOLD),
            player(scene, seat, names - 4 * bool(steps)),
            f" {sign * score:g}",
            *([text(f"{lead[seat]:+g}" if lead[seat] else "", GOLD)] if any(lead) else []),
            *([text(scene.either("»", "^") * steps[seat], GOLD)] if steps else []),
        ]
        for seat, score in enumerate(view["scores"])
    ]
    return Canvas() if _is_puzzle(scene) else columns(lines, right_from=2)


def status(scene: Scene) -> str:
    """Who must do what, or how the game ended."""
    view = scene.view
    if result := view["result"]:
        headline = result["headline"]
        return f"{headline}{'' if headline.endswith('!') else '.'} {result['why']}"
    if len(view["names"]) == 1:
        return str(view["prompt"])
    return scene.say(Text("{player}: {prompt}", player=view["to_move"], prompt=view["prompt"]))


def as_text(match: Match, speaker: Speaker) -> str:
    return str(_whole(Scene(words.snapshot(match, match.to_move, speaker), speaker)))


def as_svg(match: Match, speaker: Speaker) -> str:
    height = description_of(match.rules).drawing_rows
    scene = Scene(words.snapshot(match, match.to_move, speaker), speaker, colour=True, height=height)
    return _whole(scene).svg(f"{speaker.say(match.rules.name)}. {status(scene)}")


def _fields(scene: Scene) -> Canvas:
    shown = {name: value for name, value in scene.table.items() if value is not None}
    return stack(paragraph(f"{name}: {value}", scene.width) for name, value in shown.items())


def _is_puzzle(scene: Scene) -> bool:
    return find_game(scene.view["game"]).kind == "matchsticks"


def _whole(scene: Scene) -> Canvas:
    board = draw(scene)
    width = max(board.width, 60)
    task = scene.table.get("task", "")
    verdict = "" if scene.view["over"] else scene.table.get("verdict") or ""
    told = stack([paragraph(verdict, width), paragraph(status(scene), width, GOLD)])
    return stack([paragraph(task, width, PAPER), board, players(scene), told], gap=1, centred=scene.colour)
