"""Backgammon, ludo and peg solitaire: the kernels agree with the plain rules, and the hints are true."""

import math
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random
from textwrap import dedent

import numpy as np
import pytest

import stoher
from stoher import ai
from stoher.ai.advice import thinking_time
from stoher.engine import Dice, Match
from stoher.games.backgammon import moves as backgammon_rules
from stoher.games.backgammon.moves import BAR, MEN, Position
from stoher.games.backgammon.player import cube, features, inputs, judgement, own_nets
from stoher.games.backgammon.player import plays as play_kernels
from stoher.games.backgammon.player.odds import THROWS, Odds
from stoher.games.ludo import position as ludo
from stoher.games.ludo.player import moves as ludo_kernels
from stoher.games.ludo.player import reasons as ludo_reasons
from stoher.games.peg_solitaire import rules as peg_solitaire
from stoher.games.peg_solitaire.player import solver, sweep
from stoher.games.peg_solitaire.rules import EVERY_HOLE, HOLES
from stoher.registry import find_game
from tests.playing import play, scripted

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def no_clock():
    """Otherwise a busy machine would cut a search short."""
    before = thinking_time.set(math.inf)
    yield
    thinking_time.reset(before)


def new(game, players=2, seed=0, **options):
    return Match(find_game(game), players, {"first": 0, **options}, dice=Dice.fair(seed))


def random_game(match, seed=0):
    """Stops at each choice."""
    random = Random(seed)
    while match.choice:
        yield match.game, match.choice
        match.play(random.choice(match.choice.actions))


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("backgammon", 2, {"match_to": 3}),
        ("backgammon", 2, {"gammons": False, "match_to": 1}),
        ("ludo", 2, {"three_tries": True}),
        ("ludo", 3, {"board": "czech"}),
        ("ludo", 5, {"board": "six", "pieces": 2, "six_adds": True, "head_start": [0, 1, 2, 3, 0]}),
        ("peg-solitaire", 2, {"hole": "c1"}),
    ],
)
def test_every_action_is_weighed_and_the_chances_add_up(game, players, options):
    match = new(game, players, **options)
    for number, (table, choice) in enumerate(random_game(match)):
        if number % 13 == 3 and getattr(table, "opening", None) is None:
            weighed = ai.weigh(match)
            assert set(weighed) == set(choice.actions)
            assert all(0 <= chance <= 1 for chance in weighed.values())
            if game == "ludo":
                chances = ai.chances(match)
                assert sum(chances) == pytest.approx(1, abs=1e-5)
                assert chances[choice.seat] == pytest.approx(max(weighed.values()))
            for level in ai.LEVELS:
                assert ai.advise(match, level, Random(0)).action in choice.actions


# Backgammon


def side(men):
    return (MEN - sum(men.values()), *(men.get(point, 0) for point in range(1, BAR + 1)))


def backgammon_positions(games):
    for seed in range(games):
        for game, _ in random_game(new("backgammon", seed=seed, cube=False), seed):
            if game.offered:
                yield game.board


@pytest.fixture(params=["gnubg-nn", "our own"])
def nets(request, monkeypatch):
    """Our own are reached as on a computer without the library."""
    if request.param == "our own":
        monkeypatch.setitem(sys.modules, "gnubg_nn", None)
        monkeypatch.delitem(sys.modules, "stoher.games.backgammon.player.gnu_nets", raising=False)
    else:
        pytest.importorskip("gnubg_nn", reason="gnubg-nn has no build for this platform.")
    forget_the_nets()
    yield request.param
    forget_the_nets()


def forget_the_nets():
    judgement.gnu_nets.cache_clear()
    judgement.nets.cache_clear()


def remove_the_data(library):
    """What a path that the library cannot spell comes to."""
    shutil.rmtree(library / "data")


def cut_short(name):
    return lambda library: os.truncate(library / "data" / name, 500_000)


def fail_on_import(library):
    (library / "__init__.py").write_text("raise OSError")


@pytest.mark.parametrize(
    "damage",
    [remove_the_data, fail_on_import, *map(cut_short, ["gnubg.weights", "gnubg_os0.bd", "gnubg_ts0.bd"])],
    ids=["no data", "another error", "nets cut short", "one-sided table cut short", "two-sided cut short"],
)
def test_our_own_nets_play_however_the_library_fails_to_load(damage, tmp_path):
    installed = pytest.importorskip("gnubg_nn", reason="gnubg-nn has no build for this platform.")
    damage(shutil.copytree(Path(installed.__file__).parent, tmp_path / "gnubg_nn"))
    script = f"""
        import sys; sys.path.insert(0, {str(tmp_path)!r})
        import stoher
        from stoher.games.backgammon.player import judgement, note
        match = stoher.new("backgammon", position="XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10")
        print(type(judgement.nets()).__name__, bool(note()), match.hint().action)
    """
    # The library has set this in our own process, and would find the sound tables by it.
    environment = {name: value for name, value in os.environ.items() if name != "GNUBGHOME"}
    said = subprocess.check_output([sys.executable, "-c", dedent(script)], env=environment, text=True)
    assert said.strip() == "OwnNets True 8/5 6/5"


def test_the_page_is_told_which_nets_play(nets):
    are_ours = nets == "our own"
    assert isinstance(judgement.nets(), own_nets.OwnNets) == are_ours
    assert (ai.note(find_game("backgammon")) is not None) == are_ours


def test_the_backgammon_kernel_lists_each_play_once():
    boards, random = own_nets.new_workspace().boards, Random(1)
    for position in backgammon_positions(4):
        for faces in random.sample(list(THROWS), 2):
            start, end = play_kernels.list_plays(play_kernels.board_of(position), *faces, boards)
            listed = [play_kernels.position_of(row[:-1]).turned() for row in boards[start:end]]
            assert sorted(listed) == sorted(backgammon_rules.plays(position, faces).by_result or [position])


def test_the_nets_look_ahead_through_legal_plays(nets):
    random = Random(2)
    for position in backgammon_positions(2):
        faces = random.choice(list(THROWS))
        legal = backgammon_rules.plays(position, faces).by_result or [position]
        assert judgement.nets().after_throw(position, faces).turned() in legal


def test_our_nets_are_told_the_shots_that_a_hint_counts():
    found = np.empty(inputs.INPUTS, np.float32)
    for position in backgammon_positions(1):
        inputs.describe(play_kernels.board_of(position), found)
        assert found.min() == 0
        assert round(36 * found[inputs.PLAIN_INPUTS + 5]) == features.shots(position.turned())


def test_our_nets_agree_with_those_that_they_were_fitted_to():
    pytest.importorskip("gnubg_nn", reason="gnubg-nn has no build for this platform.")
    ours, theirs, random, errors = own_nets.OwnNets(), judgement.gnu_nets(), Random(3), []
    for _ in range(5):
        position = backgammon_rules.START
        while position.enemy[0] < MEN:
            errors.append(np.subtract(ours.odds(position), theirs.odds(position)))
            position = ours.after_throw(position, random.choice(list(THROWS)))
    assert np.abs(errors).mean(0).max() < 0.008


def test_shots_are_counted_as_in_the_players_tables():
    def shots_from(distance):
        return features.shots(Position(side({1 + distance: 1}), side({24: 1})))

    assert [shots_from(distance) for distance in range(1, 13)] == [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]


@pytest.mark.parametrize(
    ("dice", "action", "why"),
    [
        ("31", "8/5 6/5", "It makes point 5"),
        ("61", "13/7 8/7", "It makes point 7"),
        ("65", "24/13", "It leaves lone men only at the back|It is safer"),
    ],
)
def test_backgammon_knows_the_openings(nets, dice, action, why):
    match = scripted("backgammon", dice, "roll")
    assert match.hint().action == action
    assert match.hint().why.startswith(tuple(why.split("|")))
    assert play(match, action).hint().action == "roll"


def test_a_backgammon_hint_counts_what_a_hit_costs_in_both_languages(nets):
    match = scripted("backgammon", "62 43", "roll; 24/16; roll")
    assert "*" in match.hint().action
    assert match.hint().why.startswith("It hits, and sets your opponent back 9 pips.")
    assert match.hint(lang="cs").why.startswith("Vyhodíš soupeřův kámen a ten se vrátí o 9 klínů.")


@pytest.mark.parametrize(("lone", "hits"), [(21, True), (4, False)])
def test_a_beginner_may_hit_anywhere_but_loose_in_its_own_home(lone, hits):
    board = Position(side({lone + 3: 3, 13: 6}), side({BAR - lone: 1, 8: 6}))
    match = scripted("backgammon", "31", "roll", position=backgammon_rules.write_position(board), cube=False)
    plays = [ai.advise(match._match, "easy", Random(seed)).action for seed in range(60)]
    assert (sum("*" in action for action in plays) > 15) == hits


def test_a_gammon_that_is_given_away_costs_a_point_and_no_chance_of_winning():
    # The game is lost. Only 7/6 6/off gets a man off in time.
    board = Position(side({7: 1, 6: 14}), side({1: 1}))
    match = scripted("backgammon", "61", "roll", position=backgammon_rules.write_position(board), cube=False)
    match.play("7/1 6/5")
    (mistake,) = match.review().mistakes
    assert (mistake.cost, mistake.why) == (
        pytest.approx(1),
        "It allows a gammon in 100% of games, and not 0%.",
    )


def test_a_hit_is_no_reason_where_every_play_hits():
    board = Position(side({BAR: 1, 13: 3, 8: 3}), side({3: 1, 1: 2, 20: 2}))
    match = scripted("backgammon", "31", "roll", position=backgammon_rules.write_position(board), cube=False)
    assert [action for action in match.actions() if "*" not in action] == []
    assert not match.hint().why.startswith("It hits")


def cube_actions(own, enemy, **state):
    """Whether the side to throw doubles, and how the other would answer."""
    match = stoher.new("backgammon", position="4HPwATDgc/ABMA", first=0, match_to=state.pop("match_to", 0))
    vars(match._match.game).update(board=Position(side(own), side(enemy)), **state)
    return match.hint().action, play(match, "double").hint().action


@pytest.mark.parametrize(
    ("own", "actions"),
    [
        ({6: 1}, "double"),  # 27 throws of 36 bear it off, which is just the point of giving up.
        ({5: 1, 2: 1}, "double take"),  # 19 throws.
        ({4: 1, 3: 1}, "roll take"),  # 17 throws.
        ({2: 1, 3: 1}, "double take"),  # 25 throws.
        ({5: 1}, "double drop"),  # 31 throws.
    ],
)
def test_the_cube_on_the_last_throw_follows_the_count(nets, own, actions):
    assert " ".join(cube_actions(own, {1: 1})).startswith(actions)


def test_the_cube_heeds_the_score(nets):
    assert cube_actions({5: 1}, {1: 1}, match_to=5, points=[4, 0]) == ("roll", "take")
    assert cube_actions({4: 1, 3: 1}, {1: 1}, match_to=5, points=[0, 4]) == ("double", "take")


@pytest.mark.parametrize(
    ("to_go", "published"), [((1, 2), 0.68), ((2, 3), 0.60), ((2, 4), 0.67), ((3, 5), 0.65), ((1, 5), 0.84)]
)
def test_match_equities_are_near_those_of_gnu_backgammons_table(to_go, published):
    assert (1 + cube.between_games(to_go, False, True, True)) / 2 == pytest.approx(published, abs=0.015)


def test_a_gammon_is_worth_nothing_when_it_does_not_count():
    odds, terms = Odds(0.5, 0.4), cube.Terms(1, False, False, None, False, True)
    assert cube.worth_held(odds, terms) == pytest.approx(0.4)
    assert cube.worth_held(odds, terms._replace(has_gammons=False)) == pytest.approx(0)
    assert cube.worth_held(odds, terms._replace(to_go=(1, 1))) == pytest.approx(0)


# Ludo


EVERY_DUTY = dict.fromkeys(["must_enter", "must_capture", "safe_starts", "first_out"], True)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        *((players, {"board": board}) for board in ("cross", "czech") for players in (2, 3, 4)),
        (5, {"board": "six", "pieces": 2, "places": True, "six_adds": True}),
        (4, {"board": "six", "pieces": 3, "teams": True, **EVERY_DUTY}),
        (4, {"board": "czech", "teams": True, "six_adds": True, **EVERY_DUTY}),
    ],
    ids=str,
)
def test_the_ludo_kernels_agree_with_the_rules(players, options):
    match = new("ludo", players, seed=players, **options)
    result = np.empty(ludo_kernels.WIDTH, np.int8)
    for game, choice in random_game(match):
        if game.offered:
            continue
        seat, position = choice.seat, game.position
        rules = ludo_kernels.rules_of(position, three_tries=True, placed=game.placed_seats())
        state = ludo_kernels.state_of(position, seat)
        assert ludo_kernels.winner(rules, state) == ludo_kernels.NOBODY
        assert (ludo_kernels.chance_of_six(rules, state) > 0.4) == ludo.needs_a_six(position, seat)
        for throw in (1, 2, 3, 4, 5, 7, 8, 11) if game.six_adds else range(1, 7):
            moves = {ludo.PIECES * seat + move.piece: move for move in ludo.moves(position, seat, throw)}
            assert ludo_kernels.movable(rules, state, throw) == sum(1 << piece for piece in moves)
            for piece, move in moves.items():
                ludo_kernels.move(rules, state, piece, throw, result)
                then, order = ludo.after(position, move), game.clockwise_from(seat + (throw != 6))
                following = next(each for each in order if not ludo.is_home(then, each))
                assert result.tolist() == ludo_kernels.state_of(then, following).tolist()
    assert ludo_kernels.winner(rules, ludo_kernels.state_of(game.position, 0)) == game.finishers[-1][0]


def ludo_hint(board, own, enemy, face, **asked):
    match = scripted("ludo", str(face), board=board)
    game = match._match.game
    game.position = game.position._replace(places=(own, enemy))
    hint = play(match, "roll").hint(**asked)
    return hint.action, hint.why


@pytest.mark.parametrize(
    ("board", "own", "enemy", "face", "action", "why"),
    [
        (
            "czech",
            (2, 12, -1, -1),
            (35, -1, -1, -1),
            3,
            "move 2",
            "It captures a piece, which loses 36 squares.",
        ),
        ("czech", (2, 37, -1, -1), (14, -1, -1, -1), 4, "move 2", "It brings a piece home."),
        ("cross", (2, 48, -1, -1), (20, -1, -1, -1), 4, "move 2", "It takes a piece off the ring"),
        ("cross", (10, -1, -1, -1), (3, -1, -1, -1), 6, "enter", "Sixes are rare"),
    ],
)
def test_ludo_does_the_plainly_right_thing_and_says_why(board, own, enemy, face, action, why):
    hinted, reason = ludo_hint(board, own, enemy, face)
    assert (hinted, reason[: len(why)]) == (action, why)


def test_a_piece_in_its_own_lane_is_not_praised_for_landing_safely():
    position = ludo.Position(ludo.BOARDS["cross"], (0, 2), ((10, 52, -1, -1), (3, -1, -1, -1)))
    in_the_lane, on_the_ring = ludo.Move(0, 1, 52, 54, None), ludo.Move(0, 0, 10, 12, None)
    assert "safe already" in str(ludo_reasons.merit(position, in_the_lane, on_the_ring))


@pytest.mark.parametrize(
    ("rule", "own", "opposite", "hunters"),
    [
        (None, 19, -1, 0),
        (None, 20, -1, 1),
        (None, 21, -1, 0),
        ("six_adds", 20, -1, 0),
        (None, 27, 1, 1),
        ("six_adds", 27, 1, 0),
        ("must_enter", 27, 1, 0),
        ("teams", 27, 1, 0),
        (None, 0, 18, 1),
        ("safe_starts", 0, 18, 0),
    ],
)
def test_only_a_piece_that_may_capture_is_a_threat(rule, own, opposite, hunters):
    position = ludo.start(ludo.BOARDS["czech"], 4, rules=ludo.HouseRules(**{rule: True} if rule else {}))
    position = ludo.with_piece(ludo.with_piece(position, 0, 0, own), 2, 0, opposite)
    assert ludo_reasons.hunters(position, 0, own) == hunters


def test_a_partner_is_not_run_from_and_shares_the_chance():
    def hinted(teams):
        match = scripted("ludo", "5", board="czech", players=4, teams=teams, pieces=2)
        game = match._match.game
        game.position = game.position._replace(places=((26, 12), (-1, -1), (4, 3), (43, 0)))
        return play(match, "roll").hint().why, ai.chances(match._match)

    assert "one throw from 2 enemy pieces" in hinted(teams=False)[0]
    why, chances = hinted(teams=True)
    assert "one throw from 2" not in why
    assert (chances[0], chances[1], sum(chances)) == pytest.approx((chances[2], chances[3], 2))


def test_once_the_winner_is_known_a_hint_is_for_the_next_place():
    match = scripted("ludo", "1 3", board="czech", players=3, places=True, pieces=2)
    game = match._match.game
    game.position = game.position._replace(places=((39, 43), (2, 22), (15, 43)))
    hint = play(match, "roll; move 1; roll").hint()
    assert (hint.action, "next one home" in hint.why, "winning" in hint.why) == ("move 2", True, False)
    assert (ai.weigh(match._match), ai.chances(match._match)) == (None, [1, 0, 0])


# Peg solitaire


@cache
def can_finish(pegs, goal):
    return pegs == goal or any(
        can_finish(peg_solitaire.after(pegs, jump), goal) for jump in peg_solitaire.moves(pegs)
    )


def test_the_peg_kernel_makes_every_jump():
    guide = sweep.guide_to(HOLES["c1"], False)  # No reflection keeps this goal, so none is left out.
    for seed, hole in enumerate(HOLES):
        for game, _ in random_game(new("peg-solitaire", 1, hole=hole), seed):
            found, _ = sweep.advance(np.array([game.pegs]), guide)
            assert sorted(found) == sorted(
                peg_solitaire.after(game.pegs, jump) for jump in game.offered.values()
            )


def test_no_jump_raises_a_pagoda():
    falls = [
        [(hole in jump[:2]) - (hole == jump.target) for hole in HOLES.values()]
        for jump in peg_solitaire.JUMPS
    ]
    assert (np.load(sweep.PAGODAS) @ np.transpose(falls)).min() == 0


def test_the_solver_says_what_trying_every_way_says():
    random, verdicts = Random(1), []
    for goal in HOLES.values():
        # A jump made on the empty holes is a jump taken back, so this can be won, until one more is made.
        holes = EVERY_HOLE ^ goal
        while holes.bit_count() > 22 and peg_solitaire.moves(holes):
            holes = peg_solitaire.after(holes, random.choice(peg_solitaire.moves(holes)))
        for jump in peg_solitaire.moves(EVERY_HOLE ^ holes):
            if jumps := peg_solitaire.moves(pegs := peg_solitaire.after(EVERY_HOLE ^ holes, jump)):
                line, may_be_perfect = solver.best_finish(pegs, goal, jumps, solver.THOROUGH)
                verdicts.append(can_finish(pegs, goal))
                assert (line.end == goal) == may_be_perfect == verdicts[-1]
                assert can_finish(peg_solitaire.after(pegs, line.jump), goal) == verdicts[-1]
    assert min(verdicts.count(True), verdicts.count(False)) > 20


@pytest.mark.parametrize("hole", ["d4", "d3", "d2", "d1", "c3", "c2", "c1"])  # The rest are their images.
def test_following_the_hints_leaves_one_peg_in_the_marked_hole(hole):
    match = stoher.new("peg-solitaire", hole=hole)
    assert match.hint().why.startswith("You can still win: after this, 30 more jumps")
    while not match.over:
        hint = match.hint()
        match.play(hint.action)
    assert (match.winners, hint.why) == ([0], "That leaves one peg, in the marked hole.")


def test_the_only_way_to_lose_in_four_jumps_is_seen_at_once():
    match = play(stoher.new("peg-solitaire"), "b4-d4; e4-c4; d2-d4")
    assert match.hint().why.startswith("You can still win")
    assert play(match, "c4-e4").hint().why.startswith("A perfect finish is no longer possible")
