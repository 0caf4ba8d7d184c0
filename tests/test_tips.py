"""Every game has tips, in both languages, for moments that really come."""

import re
from random import Random

import pytest

from stoher import words
from stoher.engine import Dice, Flag, Match, Number, OneOf
from stoher.registry import all_games, description_of, find_game
from stoher.words.catalogues import FOLDER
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
    assert any(tip.id.startswith(f"{description_of(game).folder_name}/") for tip in written_tips(game))
    if game.kind == "matchsticks":
        match = Match(game, 1, {})
        assert SHARERS[due_tips(match, match.choice)[0]][0].prompt, "the first says how to handle a match"
    else:
        assert next(tip for tip in written_tips(game) if not tip.instead_of).id.endswith("/turn")
    assert any(tip.event or tip.verb or tip.prompt for tip in written_tips(game))
    for name in english:
        assert english[name] != czech[name]
        assert all(0 < len(wording[name]) <= MOST_LETTERS for wording in (english, czech)), name


def test_every_file_of_tips_is_used():
    owners = {
        path.parent.name.replace("_", "-") if path.stem == "tips" else path.stem
        for path in FOLDER.parent.rglob("*.toml")
    }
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
    assert tip.event or not tip.values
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


# For each variant, words of the usual game's tips that it makes untrue. A new variant must be listed here.
UNTRUE = {
    "aces last_ace": ["Throw the last die in!", "into the centre wins"],
    "backgammon cube": ["Double"],
    "barbooth two_shots": ["and you win"],
    "baseball mode": ["25", "set aside for you"],
    "beetle letters": ["hope for a 1", "head (2)"],
    "centennial claims": ["Find the numbers", "Use these", "Claim it", "Look before"],
    "draughts forced_capture": ["you must"],
    "draughts rules": ["may also move and jump backwards"],
    "drop-dead alternate": ["Throw until you have no dice"],
    "dice-100 rules": ["three ones are 300"],
    "draughts giveaway": ["Jump over your opponent"],
    "draughts huffing": ["you must. Tap"],
    "going-to-boston pot": ["It is rounds that count"],
    "ludo safe_starts": ["No square of the ring is safe"],
    "ludo six_adds": ["you always throw again"],
    "ludo teams": ["send the others back"],
    "multiplication pot": ["It is rounds that count"],
    "snakes-and-ladders bump": ["back to the start"],
    "sumo mode": ["the house keeps"],
    "ten bank_wins_ten": ["make ten or more"],
}
ALL_STILL_TRUE = {
    *("backgammon gammons", "beetle keep_rolling", "buck-dice fewer_dice", "general chance"),
    *("indian-dice playoff", "ludo board", "ludo three_tries", "morris flying", "peg-solitaire hole"),
    *("ludo first_out", "ludo must_capture", "ludo must_enter", "ludo places"),
    *("pig equal_turns", "pig series", "yartee joker"),
}


def test_every_variant_has_been_compared_with_the_tips():
    variants = {
        f"{game.id} {name}"
        for game in all_games()
        for name, option in game.options().items()
        if isinstance(option, Flag | OneOf)
    }
    assert variants == UNTRUE.keys() | ALL_STILL_TRUE


def told_in_play(game, options):
    due, players = set(), max(2, game.counts_with(options)[0])
    for seed in range(6):
        match, random = Match(game, players, options, dice=Dice.fair(seed)), Random(seed)
        while not match.outcome and len(match.log) < 150:
            due.update(due_tips(match, match.choice))
            match.play(random.choice(match.choice.actions))
    return " ".join(worded_tips(game, "en")[name] for name in due)


@pytest.mark.parametrize("variant", UNTRUE)
def test_no_tip_says_what_a_variant_makes_untrue(variant):
    game_id, name = variant.split()
    game = find_game(game_id)
    option = game.options()[name]
    other = list(option.variants)[1] if isinstance(option, OneOf) else not option.default
    usually, now = told_in_play(game, {}), told_in_play(game, {name: other})
    assert [said for said in UNTRUE[variant] if said in usually and said not in now] == UNTRUE[variant]


def test_a_changed_aim_comes_first_even_before_the_start():
    game = find_game("ten")
    match = Match(game, 2, {"bank_wins_ten": True})
    assert due_tips(match, match.choice) == ["ten/eleven"]
    assert list(worded_tips(game, "cs"))[:3] == ["ten/aim", "ten/eleven", "ten/turn"]


def test_no_tip_states_a_number_that_an_option_changes():
    stated = {
        f"{tip} {name}"
        for game in all_games()
        for name, option in game.options().items()
        for tip, said in worded_tips(game, "en").items()
        if isinstance(option, Number) and option.default > 1 and re.search(rf"\b{option.default}\b", said)
    }
    # These mean something else by it: the face of a die, or what a hand scores.
    assert stated == {
        *("aces/turn dice", "cee-lo/turn ante", "cubilete/won target"),
        *("dice-100/kostky-turn target", "dice-100/kostky-turn three_pairs"),
    }
