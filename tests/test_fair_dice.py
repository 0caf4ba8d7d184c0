"""Neither an undo nor a copy tells anybody about a throw that is yet to come."""

import copy

import pytest

import stoher
from tests.playing import play, table

DICE_GAMES = [game.id for game in stoher.catalog() if "roll" in stoher.new(game.id, seed=0).actions()]
SEEDS = range(12)


def thrown_by(match, actions):
    return play(match, actions)._match.log[-1].dice


def undo(match, steps):
    for _ in range(steps):
        match.undo()
    return match


@pytest.mark.parametrize("game", DICE_GAMES)
def test_the_same_play_throws_the_same_dice_however_often_it_is_undone(game):
    match, actions = stoher.new(game), []
    while not match.over and len(actions) < 12:
        actions.append(match.actions()[0])
        match.play(actions[-1])
    first_time = match.save()
    for steps in (1, len(actions), 3):
        undo(match, len(actions[-steps:]))
        for action in actions[-steps:]:
            match.play(action)
        assert match.save() == first_time


@pytest.mark.parametrize(
    ("game", "before", "peek", "instead"),
    [
        ("yacht", "roll", "keep", "score chance; roll"),  # Another player.
        ("yacht", "roll", "keep", "score chance; roll; score chance; roll"),  # The same one, later.
        ("yacht", "roll", "score chance; roll", "score yacht; roll"),  # The same throw, in another game.
    ],
)
def test_any_other_throw_is_fresh_and_the_first_still_waits(game, before, peek, instead):
    for seed in SEEDS:
        match = play(stoher.new(game, first=0, seed=seed), before)
        seen = thrown_by(match, peek)
        assert thrown_by(undo(match, peek.count(";") + 1), instead) != seen
        assert thrown_by(undo(match, instead.count(";") + 1), peek) == seen


def test_keeping_other_dice_is_another_throw():
    for seed in SEEDS:
        match = stoher.new("yacht", players=1, seed=seed)
        match.play("roll", dice=[1, 2, 3, 4, 5])
        seen = thrown_by(match, "keep")
        assert thrown_by(undo(match, 1), "keep 1") != seen[:4]


def test_given_dice_keep_their_order_whoever_throws():
    match = play(stoher.new("pig", first=0, dice=[4, 1, 6]), "roll; roll")
    assert thrown_by(undo(match, 1), "hold; roll") == (1,)
    assert thrown_by(match.copy(), "roll") == thrown_by(match, "roll") == (6,)


@pytest.mark.parametrize("duplicate", [stoher.Match.copy, copy.copy, copy.deepcopy])
def test_each_copy_throws_its_own_dice_and_a_seed_still_repeats_them_all(duplicate):
    def throws(copies):
        match = stoher.new("yacht", players=1, seed=3)
        return [table(play(each, "roll"))["dice"] for each in [*map(duplicate, [match] * copies), match]]

    assert len(set(map(tuple, throws(3)))) == 4
    assert throws(3) == throws(3)
    assert throws(3)[-1] == throws(0)[-1]
