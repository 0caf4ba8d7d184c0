"""A match as one reader sees it, in words and ready for JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

from stoher.engine import Event, Match, Seat, Speaker, Text, View
from stoher.engine.game import Kind
from stoher.engine.match import AWARD
from stoher.registry import description_of

_SCALARS = frozenset([str, int, float, bool, type(None)])


def snapshot(match: Match, seat: Seat | None, speaker: Speaker) -> View:
    view: View = worded(unspoken_snapshot(match, seat, speaker), speaker)
    return for_the_mover(view, match, speaker) if seat is not None and seat == match.to_move else view


def for_the_mover(view: View, match: Match, speaker: Speaker) -> View:
    """A worded view, with what only the seat to move is told."""
    return view | {"table": view["table"] | worded(match.game.view_for_the_mover(), speaker)}


def unspoken_snapshot(match: Match, seat: Seat | None, speaker: Speaker) -> View:
    """Its messages are not yet in words, and its parts are not copies."""
    outcome = match.outcome
    return {
        "game": match.rules.id,
        "options": match.options,
        "names": [speaker.name(each) for each in match.game.seats],
        "to_move": match.to_move,
        "prompt": match.choice and match.choice.prompt,
        "events": match.events[-1],
        "scores": list(match.game.scores()),
        "resigned": sorted(match.resigned),
        "over": outcome is not None,
        "winners": outcome.winners if outcome else [],
        "result": outcome and {"headline": headline(match), "why": outcome.why},
        "table": match.game.view(seat),
    }


def button_labels(match: Match, actions: Iterable[str]) -> dict[str, Text]:
    """An action of one word is a button. A face offers the others, so without one they are buttons too."""
    has_face = description_of(match.rules).face is not None
    return {action: match.game.describe(action) for action in actions if action.isalpha() or not has_face}


def worded(value: Any, speaker: Speaker) -> Any:
    """A copy in which every message has been put into words, and every key is a string, as JSON needs."""
    # Most of a view is scalars. Calling this for each of them would take most of an action's time.
    if isinstance(value, dict):
        return {
            f"{key}": item if type(item) in _SCALARS else worded(item, speaker) for key, item in value.items()
        }
    if isinstance(value, (list, tuple)):
        return [item if type(item) in _SCALARS else worded(item, speaker) for item in value]
    if isinstance(value, Event):
        return {**worded(value.values, speaker), "kind": value.kind, "text": speaker.say(value)}
    return speaker.say(value) if isinstance(value, Text) else value


def headline(match: Match) -> Text:
    winners = match.outcome.winners if match.outcome else []
    if match.players > 1 and not winners and match.log and match.log[-1].action == AWARD:
        return Text("Nobody wins")  # Both may have lost by forfeit.
    return headline_for(match.rules.kind, match.players, winners, bool(match.resigned), match.game.has_teams)


def headline_for(
    kind: Kind, players: int, winners: Sequence[Seat], has_resigned: bool, in_teams: bool
) -> Text:
    if players == 1 and has_resigned:
        return Text("Given up")
    if kind == "dice" and not winners:  # All are out, or the house has won.
        return Text("Not this time") if players == 1 else Text("Nobody wins")
    if players == 1:
        if not winners:
            return Text("No moves left")
        return Text("Solved!") if kind == "matchsticks" else Text("Finished!")
    if len(winners) > 1 and in_teams:
        return Text("{players} win!", players=winners)
    if len(winners) > 1:
        return Text("{players} share the win!", players=winners)
    return Text("{player} wins!", player=winners[0]) if winners else Text("A draw")
