"""Every game has tips, in both languages, for moments that really come."""

from random import Random

import pytest

from stoher import words
from stoher.engine import Dice, Match
from stoher.games import all_games, find_game
from stoher.words.catalogues import FOLDER, topic
from stoher.words.tips import due_tips, worded_tips, written_tips

MOST_LETTERS = 110  # Three lines on a small phone.
LENGTHS = [0, *[2] * 60, *[30] * 10, *[400] * 30]  # Of the games to try: the quick ones first.
# From these positions, what is rare in random play is only a few moves away.
LATE = {"chess": "r3k2r/1P6/8/8/3pP3/8/8/R3K2R b KQkq e3 0 30", "backgammon": "8P8NAADg/wMAYA"}

SHARERS = {}
for game in all_games():
    for tip in written_tips(game):
        SHARERS.setdefault(tip.id, (tip, []))[1].append(game)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_game_has_short_tips_of_its_own_in_both_languages(game):
    english, czech = (worded_tips(game, language) for language in words.LANGUAGES)
    assert any(tip.id.startswith(f"{topic(game)}/") for tip in written_tips(game))
    if game.kind == "matchsticks":
        match = Match(game, 1, {})
        assert SHARERS[due_tips(match, match.choice)[0]][0].asked, "the first says how to handle a match"
    else:
        assert written_tips(game)[0].id.endswith("/turn")
    assert any(tip.event or tip.verb or tip.asked for tip in written_tips(game))
    for name in english:
        assert english[name] != czech[name]
        assert all(0 < len(wording[name]) <= MOST_LETTERS for wording in (english, czech)), name


def test_every_file_of_tips_is_used():
    owners = {path.parent.name if path.stem == "tips" else path.stem for path in FOLDER.rglob("*.toml")}
    assert owners == {name.partition("/")[0] for name in SHARERS}


def comes_up(tip, game, seed, steps):
    options = {name: value for name, value in tip.where.items() if name in game.options()}
    options |= {"position": LATE[game.id]} if game.id in LATE else {}
    counts = game.counts_with(options)
    match = Match(game, counts[seed % min(2, len(counts))], options, dice=Dice.fair(seed))
    random = Random(seed)
    while not tip.is_due(match, match.choice) or tip.id not in due_tips(match, match.choice):
        if match.outcome or len(match.log) == steps:
            return False
        match.play(random.choice(match.choice.actions))
    return True


@pytest.mark.parametrize("name", SHARERS)
def test_a_tip_comes_up_in_random_play(name):
    tip, games = SHARERS[name]
    assert tip.event or not tip.told
    tries = ((game, seed, steps) for seed, steps in enumerate(LENGTHS) for game in games)
    assert any(comes_up(tip, *attempt) for attempt in tries)


def test_only_the_aim_comes_before_the_start_and_a_choice_is_explained_to_its_chooser():
    match = Match(find_game("pig"), 2, {}, dice=Dice(None, (2, 5, 4, 1)))
    assert due_tips(match, match.choice) == ["pig/aim"]
    for _ in range(3):
        match.play("roll")
    assert set(due_tips(match, match.choice)) - set(due_tips(match, None)) == {"pig/bank"}
    assert "pig/bust" not in due_tips(match, None)
    match.play("roll")
    assert "pig/bust" in due_tips(match, None)


def test_a_table_without_hints_is_not_told_of_them():
    match = Match(find_game("morris"), 2, {})
    assert set(due_tips(match, None)) - set(due_tips(match, None, hints=False)) == {"game/hint"}


def test_a_tip_of_a_game_replaces_a_shared_one_of_its_name():
    assert [name for name in worded_tips(find_game("par"), "en") if "keep" in name] == ["par/keep"]
