"""Head starts: what each game gives, and that its player and its files know of it."""

from random import Random

import pytest

import stoher
from stoher import ai, formats
from stoher.ai.coach import luck
from stoher.ai.coach.findings import Findings, SheetCosts
from stoher.engine import Dice, Match, Number, Refusal, Speaker
from stoher.registry import all_games, find_game
from stoher.terminal.printing import print_rules
from stoher.words.rule_pages import rule_page
from tests.playing import scripted
from tests.test_contract import StrictCzech

GAMES = [game for game in all_games() if game.player_counts[-1] > 1]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


def begun(game, head_start, **options):
    return Match(find_game(game), len(head_start), {"head_start": head_start, "first": 0, **options})


def played(game, head_start, deal, level="easy", most=None, **options):
    match = Match(find_game(game), 2, {"head_start": head_start, **options}, dice=Dice.fair(deal))
    random = Random(deal)
    while match.choice and len(match.log) != most:
        match.play(ai.advise(match, level, random).action)
    return match


@every_game
def test_a_full_table_is_told_of_each_head_start_and_keeps_the_games_own_player(game):
    players = game.player_counts[-1]
    for shift in range(2):
        steps = [(2 * seat + shift + 2) % 4 for seat in range(players)]
        match = begun(game.id, steps)
        told = [event for event in match.events[0] if event.kind == "head-start"]
        assert [event.values["player"] for event in told] == [seat for seat in range(players) if steps[seat]]
        assert all(Speaker(StrictCzech()).say(text) for text in [*told, game.head_start.a_step])
        assert bool(ai.own_player(match.game)) == bool(ai.own_player(begun(game.id, [0] * players).game))
        assert str(stoher.Match(match))


@every_game
def test_no_head_start_ends_the_shortest_game_before_it_begins(game):
    least = {name: max(each.least, 1) for name, each in game.options().items() if isinstance(each, Number)}
    assert begun(game.id, [3, 0], **least).choice


@pytest.mark.parametrize(
    ("game", "options", "scores"),
    [
        ("pig", {}, [0, 19]),
        ("pig", {"target": 400}, [0, 38]),
        ("pig", {"target": 4}, [0, 2]),
        ("hazard", {}, [100, 108]),
        ("hazard", {"limit": 20, "rounds": 40}, [100, 132]),
        ("going-to-boston", {"pot": True, "ante": 1}, [99, 99]),
        ("hooligan", {"bank_score": 4}, [0, 2]),
        ("goose", {}, [0, 40]),
        ("peg-solitaire", {}, [32, 30]),
        ("chess", {}, [34, 39]),
        ("morris", {"first": 1}, [7, 9]),
    ],
)
def test_two_steps_follow_the_options(game, options, scores):
    assert list(begun(game, [0, 2], **options).game.scores()) == scores


@pytest.mark.parametrize("game", ["goose", "race", "snakes-and-ladders"])
def test_nobody_begins_on_a_special_square(game):
    track = begun(game, [0, 1, 2, 3]).game
    assert not set(track.squares) & set(track.specials)


def test_six_players_keep_ten_marbles_each():
    assert len(begun("chinese-checkers", [3] * 6).game.position) == 60


def test_each_game_of_a_series_gives_it_again():
    match = scripted("pig", "6", "roll; hold", target=6, series=True, head_start=[0, 1])
    assert match.view()["table"]["banked"] == [0, 2]


def test_a_spare_throw_saves_a_player_once():
    match = scripted("twenty-one", "6 6 6 6 6 6", "roll; roll", head_start=[1, 0])
    assert (match.scores, match.to_move) == ([12, 0], 0)
    match.play("roll")
    assert (match.scores, match.to_move) == ([24, 0], 1)


def test_points_for_the_highest_dice_are_shared_out_over_the_rounds():
    game, bonuses = begun("going-to-boston", [3, 0]).game, []
    for _ in game.each_round(game.rounds):
        bonuses.append(game.bonus(0))
    assert bonuses == [2, 2, 1, 1, 1]


def test_extra_throws_do_not_raise_the_limit_for_the_others():
    game = scripted(
        "indian-dice", "2 3 4 5 6 6 2 2 3 3 4", "roll; keep 2 3 4 5; stand; roll", head_start=[1, 0]
    )
    assert game.to_move == 1
    assert game.actions() == ["roll"]  # The leg is over: one throw was all that the second player had.


@pytest.mark.parametrize("game", ["twenty-one", "thirty-six", "ship-captain-crew", "indian-dice"])
@pytest.mark.parametrize("head_start", [[1, 0], [1, 3]])
def test_an_exact_chance_is_the_mean_of_those_after_the_throw(game, head_start):
    def chance(match, seat):
        if match.outcome:
            return (
                float(seat in match.outcome.winners) / len(match.outcome.winners)
                if match.outcome.winners
                else 0.5
            )
        weighed = ai.weigh(match)
        best = max(weighed[action] for action in match.choice.actions)
        return best if match.to_move == seat else 1 - best

    checked = 0
    for deal in range(4):
        log = played(game, head_start, deal, "best", first=0).log
        for place, step in enumerate(log):
            if len(step.dice) == 1:
                match = Match.from_log(
                    find_game(game), 2, {"head_start": head_start, "first": 0}, log[:place]
                )
                after = []
                for face in range(1, 7):
                    twin = match.copy()
                    twin.play(step.action, (face,))
                    after.append(chance(twin, step.seat))
                assert ai.weigh(match)[step.action] == pytest.approx(sum(after) / 6)
                checked += 1
    assert checked


def test_the_house_is_beaten_with_the_head_start_counted():
    helped = ai.chances(begun("hooligan", [2, 0], bank_score=60))[0]
    assert helped == pytest.approx(ai.chances(begun("hooligan", [0, 0], bank_score=50))[0])
    assert played("hooligan", [3, 0], 1, "best", bank_score=125).outcome


@pytest.mark.parametrize(
    ("steps", "row"), [(1, "r1bqkbnr/pppppppp"), (2, "1nbqkbnr/pppppppp"), (3, "rnb1kbnr/pppppppp")]
)
def test_a_chess_file_has_the_position_with_the_piece_gone(steps, row):
    match = played("chess", [steps, 0], 0, most=6)
    text = formats.write(match, "pgn")
    assert f'[FEN "{row}/8/8/8/8/PPPPPPPP/RNBQKBNR w {"KQk" if steps == 2 else "KQkq"} - 0 1"]' in text
    assert formats.entry_in(text.encode(), "", 1).open().match.game.board == match.game.board


@pytest.mark.parametrize(
    ("game", "position"), [("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), ("backgammon", "8P8NAADg/wMAYA")]
)
def test_a_position_that_cannot_give_it_is_refused(game, position):
    with pytest.raises(Refusal, match="cannot be given in that position"):
        begun(game, [1, 0], position=position)


def test_a_backgammon_match_gives_it_in_every_game_and_in_its_file():
    match = played("backgammon", [0, 2], 0, most=8, match_to=5)
    for loser in (0, 1):
        match.concede(loser, "single")
        while match.game.opening:
            match.play("roll")
        assert match.game.view(None)["pips"] == [167, 133]
        match.play(match.choice.actions[0])
    reopened = formats.entry_in(formats.write(match, "mat").encode(), "", 1).open().match
    assert reopened.options["head_start"] == [0, 2]
    assert reopened.game.view(None)["men"] == match.game.view(None)["men"]


def test_review_does_not_take_it_for_luck():
    match = played("hooligan", [0, 2], 0)
    plain, helped = luck.accounts(match, Findings(chart={0: []}, sheet_costs=[SheetCosts(), SheetCosts()]))
    assert helped.start - plain.start == pytest.approx(10)


def test_a_score_sheet_has_a_row_for_it():
    assert "Head start" in str(stoher.new("yacht", first=0, head_start=[0, 2]))
    assert "Head start" not in str(stoher.new("yacht", first=0))


def test_a_learner_sees_the_steps_and_the_spares():
    def seen(**options):
        return len(stoher.env("twenty-one", **options).observe("player_0")["observation"])

    assert seen(head_start=[0, 2]) == seen() + 4


@pytest.mark.parametrize("head_start", [None, [0, 1]])
def test_the_rule_page_tells_it_when_in_force_and_the_command_always(head_start, capsys):
    pig = find_game("pig")
    settings = pig.settings({"head_start": head_start})
    assert ("9, 19 or 30 points" in rule_page(pig, "en", settings=settings)) == bool(head_start)
    print_rules(pig, "en", settings)
    assert " ".join(capsys.readouterr().out.split()).count("9, 19 or 30 points") == 1
