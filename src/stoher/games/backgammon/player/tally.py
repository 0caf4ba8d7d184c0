"""What each decision of a match cost and each throw brought, counted as GNU Backgammon counts them."""

from collections.abc import Iterator
from statistics import fmean
from typing import Literal, NamedTuple, cast

from stoher.engine import ROLL, Faces, Match, Seat
from stoher.games.backgammon.moves import Position
from stoher.games.backgammon.player import judgement
from stoher.games.backgammon.player.cube import Terms, terms_of
from stoher.games.backgammon.player.cube_search import cube_in_full
from stoher.games.backgammon.player.odds import THROWS, Nets
from stoher.games.backgammon.rules import Backgammon

# The look-ahead is for the play that was made, and for so many of those that seem this close to the best.
SHORTLIST, MARGIN = 3, 0.03
# Among plays that differ by less, it cannot matter which is made.
NEGLIGIBLE = 0.001
# Not doubling counts as a decision only where a double would have cost less than this.
CLOSE_CUBE = 0.16
# A cube decision gets the look-ahead unless, at a glance, a double would cost this much.
PLAIN_CUBE = 0.25


class Entry(NamedTuple):
    step: int
    seat: Seat
    kind: Literal["play", "cube", "throw"]
    equity: float  # Normalised: what a decision lost, or a throw gained.
    stake: float  # What an equity of 1 was worth then, in points or in the chance of winning the match.


def entries(nets: Nets, match: Match) -> Iterator[Entry]:
    """Of every throw and every unforced decision, except those that the computer made for somebody."""
    twin = Match(match.rules, match.players, match.options)
    game = cast(Backgammon, twin.game)
    for number, step in enumerate(match.log):
        if not (choice := twin.choice):
            return
        board, mover, terms, is_opening = game.board, game.mover, terms_of(game), bool(game.opening)
        stake = terms.unit / 2 if game.match_to else terms.unit
        if len(choice.actions) > 1 and step.action in choice.actions and not step.by_computer:
            if game.offered:
                yield Entry(number, mover, "play", _lost_by_play(nets, game, step.action), stake)
            elif (lost := _lost_by_cube(nets, game, step.action)) is not None:
                yield Entry(number, choice.seat, "cube", lost, stake)
        twin.replay(step)
        if step.dice and not game.opening:
            if game.thrower != mover:
                board, terms = board.turned(), terms.turned()
            yield Entry(
                number, game.thrower, "throw", luck_of(nets, board, game.dice, terms, is_opening), stake
            )


def _lost_by_play(nets: Nets, game: Backgammon, played: str) -> float:
    plays, terms = game.offered, terms_of(game)
    glances = judgement.plays_at_a_glance(nets, plays, terms)
    best = max(glance.worth for glance in glances.values())
    behind = {play: (best - glance.worth) / terms.unit for play, glance in glances.items()}
    studied = {played, *[play for play in behind if behind[play] <= MARGIN][:SHORTLIST]}
    if len(studied) == 1 or max(behind.values()) < NEGLIGIBLE:
        return 0
    worths = {play: judgement.play_in_depth(nets, plays[play], terms).worth for play in studied}
    return (max(worths.values()) - worths[played]) / terms.unit


def _lost_by_cube(nets: Nets, game: Backgammon, played: str) -> float | None:
    """`None` if there was nothing to think about."""
    terms = terms_of(game)

    def is_plain(cube: judgement.CubeVerdict, margin: float) -> bool:
        return played == ROLL and (
            not terms.double_can_gain or cube.held - cube.doubled >= margin * terms.unit
        )

    if is_plain(judgement.cube_at_a_glance(nets, game.board, terms), PLAIN_CUBE):
        return None
    cube = cube_in_full(nets, game.board, terms)
    if is_plain(cube, CLOSE_CUBE):
        return None
    best = -cube.doubled if game.doubling else cube.with_best_play(terms).worth
    return max(0, best - cube.worth_of(played)) / terms.unit


def luck_of(nets: Nets, board: Position, faces: Faces, terms: Terms, is_opening: bool = False) -> float:
    """The equity after this throw, less the mean over all throws. Either side might have won the opening."""

    def after(board: Position, faces: Faces, terms: Terms) -> float:
        return judgement.play_at_a_glance(nets, nets.after_throw(board, faces).turned(), terms).worth

    if is_opening:
        throws = [(high, low) for high, low in THROWS if high != low]
        mean = (
            fmean(after(board, each, terms) - after(board.turned(), each, terms.turned()) for each in throws)
            / 2
        )
    else:
        mean = sum(chance * after(board, each, terms) for each, chance in THROWS.items())
    return (after(board, (max(faces), min(faces)), terms) - mean) / terms.unit
