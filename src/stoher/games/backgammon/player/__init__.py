"""Backgammon by neural nets: GNU Backgammon's where they are installed, and else our own."""

from collections.abc import Collection, Mapping
from random import Random

from stoher.ai.advice import Advice, Level
from stoher.ai.player import ANY, Player
from stoher.engine import ROLL, Choice, Text
from stoher.games.backgammon.moves import BAR, HOME, OFF, START, Position
from stoher.games.backgammon.player import faults, judgement, reasons
from stoher.games.backgammon.player.appraisal import appraise
from stoher.games.backgammon.player.cube import terms_of
from stoher.games.backgammon.player.cube_search import cube_in_full
from stoher.games.backgammon.player.features import points_hit
from stoher.games.backgammon.player.judgement import nets
from stoher.games.backgammon.player.odds import Nets
from stoher.games.backgammon.rules import DOUBLE, DROP, TAKE, Backgammon

# The random error that a level adds to each action's value, as a share of the game's stake.
NOISE = {"medium": 0.18, "hard": 0.06, "best": 0.0}
# A beginner's score for a man borne off, a lone man, and a loose hit at home. About 1 is added at random.
OFF_APPEAL, LONE_APPEAL, LOOSE_HIT_APPEAL = 2.0, -0.45, -2.0
CONCESSION_MARGIN = 0.02  # The computer accepts a concession that costs it less than this share of the stake.


def note() -> Text | None:
    if judgement.gnu_nets():
        return None
    return Text("GNU Backgammon’s neural nets do not run here, so our own, weaker ones play.")


def prepare() -> None:
    nets().odds(START)
    nets().odds_a_throw_ahead(nets().after_throw(START, (3, 1)))


def advise(game: Backgammon, choice: Choice, level: Level, random: Random) -> Advice:
    return advise_with(nets(), game, level, random)


def advise_with(judge: Nets, game: Backgammon, level: Level, random: Random) -> Advice:
    return (_play if game.offered else _cube)(judge, game, level, random)


def accepts_concession(game: Backgammon, seat: int, size: str) -> bool:
    """Yes, unless playing on is likely to win more points, and those would count."""
    gain = game.gains_by_size()[size]
    if not game.gammons or game.points[seat] + gain >= game.match_to:
        return True
    odds = nets().odds(game.board)
    odds = odds if seat == game.mover else odds.turned()
    expected = 2 * odds.win - 1 + odds.gammon + odds.backgammon - odds.lost_gammon - odds.lost_backgammon
    return gain / game.cube_value >= expected - CONCESSION_MARGIN


def is_in_equity(game: Backgammon) -> bool:
    """In a match, gammons and the cube count through the chance of winning it."""
    return not game.match_to


def points_won(game: Backgammon, winners: Collection[int]) -> list[float]:
    """A game that is resigned scores nothing, and costs what the cube shows."""
    points = max(game.points) or game.cube_value
    return [0 if not winners else points if seat in winners else -points for seat in game.seats]


def weigh(game: Backgammon, choice: Choice) -> dict[str, float]:
    if game.offered:
        return _of_plays(game, judgement.plays_in_depth(nets(), game.offered, terms_of(game)))
    return _of_the_cube(game, choice, judgement.cube_in_depth(nets(), game.board, terms_of(game)))


def weigh_quickly(game: Backgammon, choice: Choice) -> dict[str, float]:
    if game.offered:
        return _of_plays(game, judgement.plays_at_a_glance(nets(), game.offered, terms_of(game)))
    return _of_the_cube(game, choice, judgement.cube_at_a_glance(nets(), game.board, terms_of(game)))


def weigh_for_a_hint(game: Backgammon, choice: Choice) -> dict[str, float]:
    """A single game is weighed in points, but a hint lists the chance of winning it."""
    if not is_in_equity(game):
        return weigh(game, choice)
    if game.offered:
        verdicts = judgement.plays_in_depth(nets(), game.offered, terms_of(game))
        return {play: verdict.odds.win for play, verdict in verdicts.items()}
    cube = judgement.cube_in_depth(nets(), game.board, terms_of(game))
    win = cube.odds.win
    chances = {ROLL: win, DOUBLE: win if cube.taken <= cube.dropped else 1.0, TAKE: 1 - win, DROP: 0.0}
    return {action: chances[action] for action in choice.actions}


def might_advise(game: Backgammon, choice: Choice, action: str) -> bool:
    if game.offered:
        return action in judgement.favourites(nets(), game.offered, terms_of(game))
    return action == max(choice.actions, key=cube_in_full(nets(), game.board, terms_of(game)).worth_of)


def fault(game: Backgammon, played: str, better: str) -> Text:
    if not game.offered:
        return faults.with_the_cube(played, judgement.cube_in_depth(nets(), game.board, terms_of(game)))
    odds = judgement.plays_in_depth(nets(), game.offered, terms_of(game))
    return faults.of_a_play(
        game.board, game.offered[played], game.offered[better], odds[played].odds, odds[better].odds
    )


def _of_plays(game: Backgammon, verdicts: Mapping[str, judgement.Verdict]) -> dict[str, float]:
    return {play: _on_the_scale(game, verdict.worth) for play, verdict in verdicts.items()}


def _of_the_cube(game: Backgammon, choice: Choice, cube: judgement.CubeVerdict) -> dict[str, float]:
    return {action: _on_the_scale(game, cube.worth_of(action)) for action in choice.actions}


def _on_the_scale(game: Backgammon, worth: float) -> float:
    return worth if is_in_equity(game) else min(1.0, max(0.0, (1 + worth) / 2))


def _play(judge: Nets, game: Backgammon, level: Level, random: Random) -> Advice:
    plays, terms = game.offered, terms_of(game)
    look = judgement.plays_in_depth if level == "best" else judgement.plays_at_a_glance
    verdicts = look(judge, plays, terms)
    if level == "easy":
        action = max(plays, key=lambda action: _appeal(game.board, plays[action]) + random.gauss())
    elif level == "best":
        action = next(iter(verdicts))
    else:
        noise = NOISE[level] * terms.unit
        action = max(plays, key=lambda action: random.gauss(verdicts[action].worth, noise))
    return Advice(action, reasons.for_play(action, game.board, plays, verdicts))


def _appeal(before: Position, result: Position) -> float:
    """A beginner minds its own men. It likes them in pairs, and hits only by the way.

    It does not hit loose in its own home. Without those habits, it and another beginner would send each
    other back for thousands of turns.
    """
    loose_hits = sum(point <= HOME and result.own[point] == 1 for point in points_hit(before, result))
    return (
        OFF_APPEAL * (result.own[OFF] - before.own[OFF])
        + LONE_APPEAL * result.own[1:BAR].count(1)
        + LOOSE_HIT_APPEAL * loose_hits
    )


def _cube(judge: Nets, game: Backgammon, level: Level, random: Random) -> Advice:
    if level == "easy":
        return Advice(TAKE if game.doubling else ROLL, Text("It is simplest to play the game out."))
    terms = terms_of(game)
    look = judgement.cube_in_depth if level == "best" else judgement.cube_at_a_glance
    verdict = look(judge, game.board, terms)
    verdict = verdict._replace(taken=random.gauss(verdict.taken, NOISE[level] * terms.unit))
    if game.doubling:
        return Advice(TAKE if verdict.is_a_take(terms) else DROP, reasons.for_answer(verdict, terms))
    doubles = verdict.is_a_double(terms)
    return Advice(DOUBLE if doubles else ROLL, reasons.for_offer(doubles, verdict, terms))


PLAYER = Player(
    advise,
    supports={"cube": ANY, "gammons": ANY, "match_to": ANY, "position": ANY, "head_start": ANY},
    prepare=prepare,
    weigh=weigh,
    weigh_quickly=weigh_quickly,
    appraise=appraise,
    weigh_for_a_hint=weigh_for_a_hint,
    might_advise=might_advise,
    fault=fault,
    is_in_equity=is_in_equity,
    points_won=points_won,
    accepts_concession=accepts_concession,
)
