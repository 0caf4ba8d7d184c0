"""For the analysis board: every play in order of merit, or before a throw the cube decision."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stoher.analysis.lines import LINES, Candidate, Line, Ply, Ranking, Search, Thought
from stoher.engine import ROLL, Choice, Text
from stoher.games.backgammon.notation import spoken
from stoher.games.backgammon.player import judgement
from stoher.games.backgammon.player.cube import Terms, terms_of
from stoher.games.backgammon.player.cube_search import cube_in_full
from stoher.games.backgammon.player.judgement import CubeVerdict
from stoher.games.backgammon.player.odds import Nets, Odds
from stoher.games.backgammon.rules import DOUBLE, DROP, TAKE, Backgammon

PLIES = 2  # Of the look-ahead.
# So many plays get the look-ahead, by effort, if at a glance they are within this much of the best.
STUDIED, MARGIN = (0, 3, 6, 9, 12), 0.3
RATES = [
    (Text("Win"), Text("Games won, in percent")),
    (Text("G"), Text("Won with a gammon or a backgammon")),
    (Text("BG"), Text("Won with a backgammon")),
    (Text("Lose"), Text("Games lost, in percent")),
    (Text("G"), Text("Lost with a gammon or a backgammon")),
    (Text("BG"), Text("Lost with a backgammon")),
]


class Judged(NamedTuple):
    worths: Mapping[str, float]  # Of each legal action, with the best first.
    ranking: Ranking
    can_go_deeper: bool


def think(game: Backgammon, choice: Choice, search: Search) -> Thought:
    engine = Text("GNU Backgammon’s nets") if judgement.gnu_nets() else Text("Our nets")
    if game.opening:
        return Thought(engine, [])
    worths, ranking, can_go_deeper = judged(judgement.nets(), game, choice, search.effort)
    lines = [_line(game, Ply(choice.seat, action, action), worths[action]) for action in list(worths)[:LINES]]
    return Thought(
        engine,
        [line for line in lines if line.moves[0].action not in search.without],
        depth=PLIES if search.effort else 0,
        can_go_deeper=can_go_deeper,
        ranking=ranking,
    )


def _line(game: Backgammon, move: Ply, worth: float) -> Line:
    if game.match_to:
        return Line([move], _share((1 + worth) / 2))
    return Line([move], _share((1 + worth / game.cube_value) / 2), worth)


def judged(nets: Nets, game: Backgammon, choice: Choice, effort: int) -> Judged:
    return _plays(nets, game, effort) if game.offered else _cube(nets, game, choice, effort)


def _plays(nets: Nets, game: Backgammon, effort: int) -> Judged:
    plays, terms = game.offered, terms_of(game)
    verdicts = judgement.plays_at_a_glance(nets, plays, terms)
    least = max(verdict.worth for verdict in verdicts.values()) - MARGIN * terms.unit
    close = [play for play, verdict in verdicts.items() if verdict.worth >= least][: STUDIED[-1]]
    # The look-ahead remembers its last positions, so each effort pays only for the plays that it adds.
    studied = {
        play: judgement.play_in_depth(nets, plays[play], terms)
        for play in close[: STUDIED[min(effort, len(STUDIED) - 1)]]
    }
    if studied:
        verdicts = judgement.ranked_together(studied, verdicts, plays, terms)
    best = next(iter(verdicts))
    candidates = [
        Candidate(
            [play],
            spoken(play),
            terms.normalised(worth),
            min(0, (worth - verdicts[best].worth) / terms.unit),
            _rates(odds),
            is_right=play == best,
            is_rough=bool(studied) and play not in studied,
        )
        for play, (odds, worth) in verdicts.items()
    ]
    worths = {play: verdict.worth for play, verdict in verdicts.items()}
    return Judged(worths, Ranking(game.mover, RATES, candidates), len(studied) < len(close))


def _cube(nets: Nets, game: Backgammon, choice: Choice, effort: int) -> Judged:
    """The ranking is from the doubler's side, even when the answer is to be given."""
    terms = terms_of(game)
    look = cube_in_full if effort else judgement.cube_at_a_glance
    cube = look(nets, game.board, terms)
    answer = TAKE if cube.is_a_take(terms) else DROP
    right = answer if game.doubling or (DOUBLE in choice.actions and cube.is_a_double(terms)) else ROLL
    outcomes = {ROLL: cube.held, TAKE: cube.taken, DROP: cube.dropped}

    def candidate(outcome: str, label: Text, actions: Sequence[str]) -> Candidate:
        equity, best = terms.normalised(outcomes[outcome]), terms.normalised(outcomes[right])
        rates = _rates(cube.odds) if outcome == ROLL else ()
        return Candidate(actions, label, equity, equity - best, rates, is_right=outcome == right)

    if len(choice.actions) == 1:
        candidates, verdict = [candidate(ROLL, Text("Throw"), [ROLL])], _why_no_double(game)
    else:
        offer = [] if game.doubling else [DOUBLE]
        candidates = [
            candidate(ROLL, Text("No double"), [] if game.doubling else [ROLL]),
            candidate(TAKE, Text("Double, take"), [*offer, TAKE]),
            candidate(DROP, Text("Double, pass"), [*offer, DROP]),
        ]
        verdict = proper_action(cube, terms)
    first = right if right in choice.actions else DOUBLE
    worths = {action: cube.worth_of(action) for action in (first, *choice.actions)}
    return Judged(worths, Ranking(game.mover, RATES, candidates, verdict), not effort)


def proper_action(cube: CubeVerdict, terms: Terms) -> Text:
    """For both sides."""
    takes = cube.is_a_take(terms)
    if not terms.double_can_gain:
        return Text("No double: the cube is dead")
    if cube.is_a_double(terms):
        return Text("Double, take") if takes else Text("Double, pass")
    if cube.held > cube.dropped:
        return Text("Too good to double, take") if takes else Text("Too good to double, pass")
    return Text("No double, take")


def _why_no_double(game: Backgammon) -> Text | str:
    if game.crawford:
        return Text("No cube in the Crawford game")
    return Text("The opponent owns the cube") if game.cube_owner == 1 - game.mover else ""


def _rates(odds: Odds) -> list[float]:
    return [_share(rate) for side in (odds, odds.turned()) for rate in side[:3]]


def _share(chance: float) -> float:
    """The nets' rounding can give slightly less than 0 or more than 1."""
    return min(1.0, max(0.0, chance))
