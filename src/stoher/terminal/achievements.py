"""What a finished game means for the family, in sentences."""

from collections.abc import Iterator

from stoher import ai
from stoher.app.data import State
from stoher.app.household.data import Achievements, Tally
from stoher.engine import Text


def in_words(found: Achievements, state: State) -> Iterator[Text]:
    if found["is_unaided"]:
        yield from _earned(found, state["names"])
    if level := found["suggested_level"]:
        yield Text("Next time, try {animal}: --level {level}", animal=ai.ANIMALS[level], level=level)
    if offer := found["suggested_steps"]:
        steps = list(state["options"]["head_start"] or [0] * len(state["seats"]))
        steps[offer["seat"]] = offer["steps"]
        yield Text(
            "Next time, change the head start of {player}: --option {option}",
            player=offer["seat"],
            option="head_start=" + ",".join(map(str, steps)),
        )
    if (tally := found["tally"]) and tally["games"] > 1:
        yield Text("So far: {tally}", tally=tally_in_words(tally))


def tally_in_words(tally: Tally) -> str:
    (one, other), (wins, losses) = tally["people"], tally["wins"]
    return f"{one['name']} {wins} : {losses} {other['name']}"


def _earned(found: Achievements, names: list[str]) -> Iterator[Text]:
    for medal in found["medals"]:
        yield Text(
            "{name} earns a medal: {animal}!", name=names[medal["seat"]], animal=ai.ANIMALS[medal["level"]]
        )
    for record in found["records"]:
        name, score, earlier = names[record["seat"]], record["score"], record["earlier"]
        if earlier is None:
            yield Text("{name} has a first record: {score}.", name=name, score=score)
        elif record["is_record"]:
            yield Text(
                "{name} has a new record: {score}! It was {earlier}.", name=name, score=score, earlier=earlier
            )
        elif len(names) == 1:
            yield Text("The record to beat is {score}.", score=earlier)
