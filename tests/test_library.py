"""The public interface, and what a match does for every game."""

import copy
import doctest
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import stoher
from stoher.engine import Dice
from tests.playing import news, play, refusal, scripted, table, why

ROOT = Path(__file__).parent.parent


def test_the_catalogue_is_in_order_and_knows_both_languages():
    numbers = [game.number for game in stoher.catalog()]
    assert numbers == sorted(set(numbers))
    ludo = next(game for game in stoher.catalog() if game.id == "ludo")
    assert (ludo.number, ludo.kind, ludo.players, ludo.age) == (3, "board", (2, 3, 4), 4)
    assert (ludo.name(), ludo.name("cs")) == ("Ludo", "Člověče, nezlob se")


def test_a_game_begins_from_its_entry_in_the_catalogue_with_a_seat_for_each_name():
    assert stoher.new(stoher.catalog()[2], names=["Eva", "Jan", "Ola"]).scores == [0, 0, 0]


def test_a_newcomers_slips_are_told_the_right_way():
    for file in ("game.json", Path("game")):
        with pytest.raises(ValueError, match="use read_games"):
            stoher.load(file)
    with pytest.raises(ValueError, match="a list of faces"):
        stoher.new("pig", dice=6)
    with pytest.raises(TypeError, match=r"stoher\.new"):
        stoher.Match("pig")
    with pytest.raises(ValueError, match="best, elo-"):
        stoher.new("chess").hint("1400")


def test_importing_loads_nothing_heavy():
    script = "import sys, stoher; stoher.new('pig').play('roll'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"babel", "fastapi", "sqlalchemy", "typer", "numpy"} & set(loaded.split())
    assert not {"stoher.ai", "rich", "textual", "pettingzoo"} & set(loaded.split())


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/daily.md", "src/stoher/__init__.py"])
def test_the_examples_in_the_manual_work(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "").replace('"""', "")
    example = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.IGNORE_EXCEPTION_DETAIL).run(example)
    assert attempted
    assert not failed


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("pgi", {}, "no game 'pgi'. Did you mean pig "),
        (101, {}, "no game 101"),
        (None, {}, "no game None"),
        (10**5000, {}, "no game …"),
        ("ludo", {"players": 7}, "players must be 2–6, not 7"),
        ("morris", {"players": 0}, "players must be 2, not 0"),
        ("yacht", {"players": True}, "not True"),
        ("pig", {"options": ["a"]}, "as a dictionary"),
        ("pig", {"players": "2"}, "not '2'"),
        (
            "pig",
            {"goal": 5},
            "no option 'goal'. Its options are: target, equal_turns, series, head_start, first",
        ),
        ("pig", {"target": 0}, "a whole number from 1 to 10000, not 0"),
        ("pig", {"target": 50.0}, "not 50.0"),
        ("pig", {"series": 1}, "true or false, not 1"),
        ("pig", {"first": 2}, "a seat from 0 to 1, not 2"),
        ("ludo", {"board": ["cross"]}, "one of: cross, czech"),
        ("pig", {"dice": [1, 7]}, "1 to 6, not 7"),
        ("pig", {"dice": "123"}, "list of faces"),
        ("pig", {"seed": "x"}, "whole number"),
        ("pig", {"players": 2, "names": ["Eva"]}, "one name for each seat, 2 in all"),
        ("pig", {"names": ["Eva", "a\nb"]}, "one line"),
        ("pig", {"names": ["Eva", "x" * 61]}, "at most 60"),
    ],
    ids=lambda value: "" if isinstance(value, int) else None,
)
def test_a_bad_set_up_names_what_is_allowed(game, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        stoher.new(game, **arguments)


def test_bad_seats_levels_and_languages_are_refused():
    match = stoher.new("pig")
    for attempt, cause in [
        (lambda: match.view(2), "seats go from 0 to 1"),
        (lambda: match.resign(-1), "no seat -1"),
        (lambda: match.hint("genius"), "easy, medium, hard, best"),
        (lambda: match.view(lang="de"), "en, cs"),
        (match.undo, "nothing to take back"),
        (match.agree_draw, "cannot be drawn"),
    ]:
        with pytest.raises(ValueError, match=cause):
            attempt()


def test_the_opening_throw_is_played_and_ties_throw_again():
    match = scripted("ludo", "5 2 5  1 3", "roll; roll; roll", players=3, first=None)
    assert news(match)[-1] == "Player 1 and Player 3 are level, and throw again."
    assert play(match, "roll").to_move == 2
    assert news(play(match, "roll"))[-1] == "Player 3 starts."
    assert (match.to_move, table(match)["opening"]) == (2, None)


def test_running_out_of_dice_changes_nothing():
    match = scripted("yacht", "12345 66", "roll", players=1)
    before = match.save(), match.view()
    with pytest.raises(stoher.OutOfDice, match="needs 3, with 2 left"):
        match.play("keep 1 2")
    assert (match.save(), match.view()) == before
    assert table(play(match, "keep 1 2 3"))["dice"] == [1, 2, 3, 6, 6]


def test_a_seed_repeats_and_is_kept_from_the_players():
    one, other = (stoher.new("yacht", players=1, seed=987654321) for _ in range(2))
    play(one, "roll").hint("easy")
    assert play(one, "keep").save() == play(other, "roll; keep").save()
    assert "987654321" not in one.save() + str(one.view(0))


def pickled(match):
    return pickle.loads(pickle.dumps(match))


@pytest.mark.parametrize("game", ["chess", "backgammon", "hazard", "puzzle-52"])
def test_a_match_can_be_sent_to_another_process(game):
    match = stoher.new(game)
    match.play(match.actions()[0])
    assert pickled(match).view() == match.view()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
def test_a_throw_that_was_taken_back_comes_again_in_a_copy(duplicate):
    match = play(stoher.new("yacht", players=1), "roll")
    thrown = match.save()
    match.undo()
    assert play(duplicate(match), "roll").save() == play(match, "roll").save() == thrown


def test_a_pickled_match_goes_its_own_way_with_the_same_dice():
    match = stoher.new("yacht", players=1, seed=3)
    twin = play(pickled(match), "roll")
    assert match.actions() == ["roll"]
    assert play(match, "roll").save() == twin.save()


def test_what_a_match_gives_out_is_the_callers_own():
    match = scripted("pig", "4", "roll")
    before = match.view()
    for given in (match.actions(), match.scores, table(match)["banked"], match.view()["options"]):
        given.clear()
    assert (match.view(), match.actions()) == (before, ["roll", "hold"])


def test_dice_are_unbiased():
    counts = Counter(Dice.fair(1).draw(60_000))
    chi_squared = sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(1, 7))
    assert chi_squared < 20.5  # The 99.9th percentile with five degrees of freedom.


def test_resigning_out_of_turn_ends_a_game_for_two():
    match = scripted("pig", "", names=["Eva", "{player}"])
    match.resign(1)
    assert (match.over, match.winners, match.to_move, why(match)) == (True, [0], None, "{player} resigns.")
    assert refusal(match, "roll") == "The game is over."
    assert stoher.load(match.save()).winners == [0]
    match.undo()
    assert match.to_move == 0


def test_resigning_alone_leaves_no_winner():
    match = stoher.new("puzzle-52")
    match.resign(0)
    assert (match.over, match.winners) == (True, [])


def test_the_computer_plays_on_for_one_who_resigned_and_cannot_win():
    match = scripted("pig", "3 2  1 6 6", "roll; hold; roll; hold", players=3, target=10)
    match.resign(0)
    with pytest.raises(stoher.IllegalAction, match="already resigned"):
        match.resign(0)
    before = match.save()
    match.play("roll")
    assert (match.scores, match.winners) == ([15, 2, 0], [1])
    assert "resigned cannot win" in why(match)
    match.undo()
    assert match.save() == before


def test_the_last_who_has_not_resigned_wins():
    match = stoher.new("ludo", players=3, first=0, seed=1)
    match.resign(0)
    assert match.to_move == 1
    match.resign(1)
    assert match.winners == [2]


def test_running_out_of_dice_in_the_computers_turn_takes_the_action_back():
    match = scripted("pig", "1", players=3)
    match.resign(1)
    before = match.save()
    with pytest.raises(stoher.OutOfDice):
        match.play("roll")
    assert match.save() == before


def test_typed_dice_are_recorded_as_such_and_do_not_come_again():
    match = stoher.new("pig", first=0, dice=[2])
    match.play("roll", dice=[6])
    assert stoher.load(match.save()).save() == match.save()
    assert '"dice": [6], "typed": true' in match.save()
    match.undo()
    assert table(play(match, "roll"))["thrown"] == [2]


def test_a_number_for_dice_is_the_option_of_that_name():
    assert stoher.new("aces", dice=2).scores == [2, 2]
    assert play(stoher.new("basketball", first=0, dice=[1, 2, 3], options={"dice": 3}), "roll").scores == [
        6,
        0,
    ]


def test_a_number_of_players_that_needs_a_variant_names_it():
    with pytest.raises(ValueError, match=r"for 3 at the table, set .* \(mode\) to .* \(high_dice\)"):
        stoher.new("baseball", players=3)


@pytest.mark.parametrize("action", ["resign", "draw"])
def test_giving_up_and_drawing_are_not_actions_even_with_real_dice(action):
    match = stoher.new("chess")
    with pytest.raises(stoher.IllegalAction):
        match.play(action, dice=[])
    assert not match.over


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Eva\u202e", "Eva"),
        ("\u2067Jan ", "Jan"),
        ("\u200b", "Player 1"),
        ("\u3164 \u0301", "Player 1"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("שרה", "שרה"),
    ],
)
def test_a_name_can_be_seen_and_cannot_turn_a_sentence_round(typed, kept):
    assert stoher.new("pig", names=[typed, None]).view()["names"][0] == kept


def test_a_review_lists_the_mistakes_in_the_order_of_play():
    match = stoher.new("pig", first=0, target=10, dice=[2, 6, 4, 1, 6, 6])
    for action in ["roll", "hold", "roll", "roll", "roll", "roll", "roll", "hold"]:
        match.play(action)
    saved, review = match.save(), match.review()
    timid, greedy = review.mistakes
    assert (timid.step, timid.seat, timid.played, timid.better) == (1, 0, "hold", "roll")
    assert (greedy.step, greedy.seat, greedy.played, greedy.better) == (4, 1, "roll", "hold")
    assert greedy.why == "It risks what you have. Banking wins the game."
    assert 0 < greedy.cost < 1 / 6  # Only a 1 can spoil it.
    assert (review.complete, match.save()) == (True, saved)


@pytest.mark.parametrize("game", ["chess", "goose", "puzzle-82", "yacht"])
def test_a_game_that_has_not_begun_has_no_mistakes(game):
    assert stoher.new(game).review().mistakes == []
