"""What fingers and keys do in all the puzzles, tried on a face that has no server behind it."""

import json
from pathlib import Path
from random import Random

import pytest

import stoher
from stoher.registry import find_game
from tests.browser.conftest import opened
from tests.browser.matchsticks import middle, slant, turns
from tests.playing import play, table

PUZZLES = range(47, 101)
FREE = [number for number in PUZZLES if find_game(number).snapping.is_free]
DETAIL = {"nudge": "A nudge.", "which": "This match.", "steps": []}


class Cloth:
    def __init__(self, page):
        self.page = page

    def __call__(self, method, argument):
        """As text, which Playwright hands over many times faster than a large object."""
        call = "([method, argument]) => cloth[method](JSON.parse(argument))"
        return self.page.evaluate(call, [method, json.dumps(argument)])

    def new(self, number, played=""):
        match = play(stoher.new(number), played)
        self("mount", table(match))
        return match

    def touch(self, match, *steps):
        return self("touch", [table(match), *steps])


@pytest.fixture(scope="module")
def cloth(browser, server):
    player = opened(browser, server.url)
    player.start("puzzle-47", ["human"])
    player.page.evaluate(Path(__file__).with_name("lone_cloth.js").read_text(encoding="utf-8"))
    yield Cloth(player.page)
    errors = player.unexpected_errors()
    player.page.context.close()
    assert errors == []


def ends_of(action):
    return [float(number) for word in action.split()[2:] for number in word.split(",")]


def follow_hints(cloth, match):
    """Returns the words of each third hint."""
    told = []
    while not match.over:
        assert len(told) < 20, "The hints go round in a circle."
        hint = match.hint()
        if hint.action == "reset":
            match.play("reset")
            continue
        done = cloth("followHint", [table(match), {"action": hint.action, "why": hint.why, "detail": DETAIL}])
        assert done["played"], hint.action
        match.play(done["played"])
        told.append(done["words"])
    return told


@pytest.mark.survey("number", PUZZLES, sample=PUZZLES[2::4])
def test_the_arrows_reach_every_match_and_the_third_hint_leads_to_an_answer(cloth, number):
    match = cloth.new(number)
    assert cloth("outOfReach", table(match)) == []
    follow_hints(cloth, match)
    assert cloth("outOfReach", table(match)) == []


@pytest.mark.survey("number", FREE, sample=FREE[::2])
def test_the_third_hint_leads_out_of_a_muddle(cloth, number):
    match, random = cloth.new(number), Random(number)
    for _ in range(4):
        if not match.over:
            match.play(random.choice(match.actions()))
    follow_hints(cloth, match)


@pytest.mark.parametrize(("number", "words"), [(64, "Raise one end"), (71, "goes on top")])
def test_the_third_hint_says_when_to_raise_a_match(cloth, number, words):
    assert [words in told for told in follow_hints(cloth, cloth.new(number))] == [False] * 3 + [True] * 3


@pytest.mark.parametrize(
    "number", [number for number in FREE if number != 59]
)  # In 59 the next place is right too.
def test_a_drop_that_is_six_pixels_astray_lands_in_its_place(cloth, number):
    match = cloth.new(number)
    while not match.over:
        action, view = match.hint().action, table(match)
        if ends := ends_of(action):
            index = int(action.split()[1])
            tools = ["raise"] * (len(ends) == 6) + (turns(view, index, ends) or ["left", "right"])
            for astray in [(6, 1), (-6, -1), (1, -6), (-1, 6)]:
                played = cloth.touch(match, index, *tools, [*middle(ends), *astray])["played"]
                assert ends_of(played) == pytest.approx(ends, abs=0.01)
        match.play(action)


@pytest.mark.parametrize("number", [67, 68, 69, 70])
def test_a_match_at_an_odd_slant_can_be_turned_and_go_back(cloth, number):
    match = cloth.new(number)
    start = table(match)
    odd = [ends for ends in start["start"] if slant(ends) not in start["snapping"]["angles"]]
    assert odd
    away = [coordinate + 0.5 for coordinate in start["scenery"]["corners"][0]]
    for ends in odd:
        index = start["start"].index(ends) + 1
        assert cloth.touch(match, index, "left", "right", "lay")["played"] is None
        match.play(cloth.touch(match, index, "left", away)["played"])
        for way_back in [["left", middle(ends)], [middle(ends)]]:
            assert ends_of(cloth.touch(match, index, *way_back)["played"]) == ends
        match.undo()


def test_two_taps_lay_a_match_across_another_only_where_matches_may_cross(cloth):
    for number, crosses in [(85, True), (80, False)]:
        match = cloth.new(number)
        matches = table(match)["matches"]
        level, upright = (next(ends for ends in reversed(matches) if slant(ends) == way) for way in (0, 90))
        played = cloth.touch(match, matches.index(level) + 1, middle(upright))["played"]
        assert (played and middle(ends_of(played))) == (middle(upright) if crosses else None)


@pytest.mark.parametrize(
    ("number", "played", "steps", "why"),
    [
        (64, "", [1, "raise"], "must stand on the end"),
        (64, "add 1 0,0 1,0", [1, "raise"], "must stand on the end"),
        (64, "add 1 0,0 1,0", [2, "raise", [-0.7, 0.95]], "must stand on the end"),
        (52, "", [1, [30, 30]], "cannot lie there"),
        (52, "", [[30, 30]], "Tap a match first"),
        (82, "", [[30, 30]], "Tap a match to take it away"),
        (63, "", [[0.5, 1.5]], "must stay where it is"),
    ],
)
def test_a_touch_that_does_nothing_says_why(cloth, number, played, steps, why):
    done = cloth.touch(cloth.new(number, played), *steps)
    assert done["played"] is None
    assert why in done["said"]
