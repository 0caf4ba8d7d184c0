"""Short ways to drive a match in tests."""

import pytest

import stoher


def play(match, actions):
    """Play actions that are written with semicolons between them."""
    for action in filter(None, map(str.strip, actions.split(";"))):
        match.play(action)
    return match


def scripted(game, dice, actions="", **options):
    """A match whose dice are the digits of `dice`. Seat 0 starts, unless `first` says otherwise."""
    faces = [int(face) for face in dice if face.isdigit()]
    return play(stoher.new(game, dice=faces, **{"first": 0, **options}), actions)


def refusal(match, action):
    """Why an action is refused. It must leave the match as it was."""
    before = match.save(), match.view(), match.actions()
    with pytest.raises(stoher.IllegalAction) as refused:
        match.play(action)
    assert (match.save(), match.view(), match.actions()) == before
    return str(refused.value)


def table(match):
    return match.view()["table"]


def news(match):
    return [event["text"] for event in match.view()["events"]]


def why(match):
    return match.view()["result"]["why"]
