"""A position in sentences, for somebody who listens to the terminal."""

from collections.abc import Iterable, Iterator, Sequence

from stoher.drawing import Scene
from stoher.drawing.dice import sign
from stoher.engine import Seat, Text

_BAR = 25


def position(scene: Scene) -> Iterator[str]:
    table = scene.table
    if "matches" in table:
        yield from _matches(scene)
        return
    if table.get("caption"):
        yield table["caption"]
    for seat in scene.seats:
        if own := "; ".join(_belongings(scene, seat)):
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


def scores(scene: Scene) -> str:
    each = (
        f"{name} {score:g}" for name, score in zip(scene.view["names"], scene.view["scores"], strict=True)
    )
    return scene.say(Text("Score: {scores}.", scores=_listed(each)))


def _belongings(scene: Scene, seat: Seat) -> Iterator[str]:
    table, game, say = scene.table, scene.view["game"], scene.say
    if "pieces" in table:
        places: dict[str, list[str]] = {}
        for place, piece in table["pieces"].items():
            if piece["seat"] == seat:
                places.setdefault(piece["name"], []).append(place)
        yield from (f"{name} {_listed(own)}" for name, own in places.items())
    elif game == "morris":
        yield from filter(None, [_listed(table["men"][seat])])
        yield say(Text("In hand:")) + f" {table['in_hand'][seat]}"
    elif game == "backgammon":
        for point, count in reversed(list(enumerate(table["men"][seat]))):
            where = {0: Text("Borne off"), _BAR: Text("The bar")}.get(
                point, Text("Point {point}", point=point)
            )
            yield from [f"{say(where)}: {count}"] if count else ()
    elif game == "ludo":
        for number, place in enumerate(table["places"][seat], start=1):
            where = Text("on square {number}", number=place + 1) if place >= 0 else Text("waiting")
            yield f"{number} {say(where)}"
    elif "specials" in table:
        yield say(Text("on square {number}", number=table["squares"][seat]))
    elif "sheets" in table:
        labels = {box["name"]: box["label"] for box in table["boxes"] if isinstance(box, dict)}
        yield from (
            f"{labels.get(name, name.upper())} {mark}" for name, mark in table["sheets"][seat].items()
        )
    elif game == "everest":
        for label, times in ((Text("Still to cross out going up"), 2), (Text("Going down"), 1)):
            numbers = [number for number, left in enumerate(table["left"][seat], start=1) if left >= times]
            yield from [f"{say(label)}: {_listed(numbers)}"] if numbers else ()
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
