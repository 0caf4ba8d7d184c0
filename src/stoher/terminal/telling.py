"""A position in sentences, for somebody who listens to the terminal."""

from collections.abc import Iterable, Iterator, Sequence

from stoher.drawing import Scene
from stoher.drawing.dice import sign
from stoher.drawing.move_list import numbered_moves
from stoher.engine import Refusal, Seat, Text


def position(scene: Scene, belongings: Sequence[Sequence[str]]) -> Iterator[str]:
    """`belongings` has the game's own phrases for each seat."""
    table = scene.table
    if "matches" in table:
        yield from _matches(scene)
        return
    if table.get("caption"):
        yield table["caption"]
    for seat in scene.seats:
        if own := "; ".join(_belongings(scene, seat, belongings[seat])):
            yield f"{scene.view['names'][seat]}: {own}."
    if table.get("pot"):
        yield _labelled(scene, Text("Pot"), table["pot"]) + "."
    yield from dice(scene)
    yield scores(scene)


def dice(scene: Scene) -> Iterator[str]:
    table = scene.table
    lying = {"dice": table.get("dice") or table.get("thrown"), "aside": table.get("aside")}
    labels = {"dice": Text("Dice"), "aside": Text("Set aside")}
    for name, faces in lying.items():
        if faces and any(faces):
            named = (f"{face} ({sign(scene, face)})" if sign(scene, face) else face for face in faces)
            yield _labelled(scene, labels[name], _listed(named)) + "."


def moves_played(scene: Scene) -> list[str]:
    """The opening's name and the numbered moves."""
    table = scene.table
    if "notation" not in table:
        raise Refusal(Text("The moves of this game are not numbered."))
    name = [table["opening_name"]] if table["opening_name"] else []
    return name + numbered_moves(table) or [scene.say(Text("No move has been made yet."))]


def scores(scene: Scene) -> str:
    each = [
        f"{name} {score:g}" for name, score in zip(scene.view["names"], scene.view["scores"], strict=True)
    ]
    for seat, lead in enumerate(scene.table.get("material_lead", ())):
        each[seat] += f" ({lead:+g})" if lead else ""
    if losses := scene.table.get("losses"):
        return scene.say(Text("{losses}: {scores}.", losses=losses, scores=_listed(each)))
    return scene.say(Text("Score: {scores}.", scores=_listed(each)))


def _belongings(scene: Scene, seat: Seat, phrases: Sequence[str]) -> Iterator[str]:
    """What many games lay out alike is read from the view, and each game tells the rest."""
    table = scene.table
    places: dict[str, list[str]] = {}
    for place, piece in table.get("pieces", {}).items():
        if piece["seat"] == seat:
            places.setdefault(piece["name"], []).append(place)
    yield from (f"{name} {_listed(own)}" for name, own in places.items())
    yield from phrases
    if given := scene.view["head_starts"][seat]:
        yield _labelled(scene, Text("Head start"), given)
    yield from (hand["name"] for hand in table.get("hands", ()) if hand["seat"] == seat)
    if "bets" in table and table["bets"][seat]:
        yield _labelled(scene, Text("Stakes"), table["bets"][seat])


def _matches(scene: Scene) -> Iterator[str]:
    table = scene.table
    for number, match in enumerate(table["matches"], start=1):
        if match:
            start, end = _point(match[: len(match) // 2]), _point(match[len(match) // 2 :])
            yield scene.say(
                Text("Match {number} goes from {start} to {end}.", number=number, start=start, end=end)
            )
        else:
            yield scene.say(Text("Match {number} is in the tray.", number=number))
    if table["button"]:
        yield scene.say(Text("The button is at {point}.", point=_point(table["button"])))


def _labelled(scene: Scene, label: Text, value: object) -> str:
    return f"{scene.say(label)}: {value}"


def _point(numbers: Sequence[float]) -> str:
    return ",".join(f"{number:g}" for number in numbers)


def _listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
