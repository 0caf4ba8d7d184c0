"""The odds that matter in each game, for its rule page. They are for the usual options."""

from collections.abc import Callable, Iterator
from functools import cache

from stoher.bots.coach.noted import noted
from stoher.bots.coach.numbers import decimal, percent
from stoher.bots.reckoning import bets, means
from stoher.bots.reckoning.throws import mean_of
from stoher.engine import Faces, Game, Text
from stoher.games.board.track import OneDieTrackGame
from stoher.games.dice import cee_lo, chicago, cubilete, dice_100, indian_dice
from stoher.games.dice.basketball import Basketball
from stoher.games.dice.centennial import ways_to_make
from stoher.games.dice.diamond import DiamondGame
from stoher.games.dice.keep_highest import KeepHighestGame
from stoher.games.dice.keeping import groups
from stoher.games.dice.score_sheet import THROWS, ScoreSheetGame
from stoher.games.dice.ship_captain_crew import OFFICERS


def odds(rules: type[Game]) -> list[Text]:
    """This never waits for a solver: what only one can tell is left out until it has run."""
    solved = []
    if rules.id in _SOLVED:
        player, sentence = _SOLVED[rules.id]
        if (figure := noted(f"stoher.bots.{player}", rules.id)) is not None:
            solved.append(sentence(figure))
    return [*_worked_out(rules), *solved]


def _best_mean(mean: float) -> Text:
    return Text("With best play, the average score is {mean}.", mean=decimal(mean))


_SOLVED: dict[str, tuple[str, Callable[[float], Text]]] = {
    **dict.fromkeys(["yacht", "yartee", "general", "poker-dice"], ("score_sheet", _best_mean)),
    "hooligan": ("hooligan", _best_mean),
    "ship-captain-crew": ("ship_captain_crew", _best_mean),
    "par": (
        "par",
        lambda mean: Text("Played for the highest total, five dice average {mean}.", mean=decimal(mean)),
    ),
    "pig": (
        "pig",
        lambda chance: Text(
            "If two play perfectly, the starter wins {chance} of the games.", chance=percent(chance, 1)
        ),
    ),
    "everest": (
        "everest",
        lambda turns: Text("With best play, the climb takes {turns} turns on average.", turns=decimal(turns)),
    ),
}


@cache
def _worked_out(rules: type[Game]) -> list[Text]:
    return [*_of_a_family(rules), *_of_a_bet(rules.id), *_of_a_throw(rules.id), *_of_a_turn(rules.id)]


def _share(dice: int, happens: Callable[[Faces], float]) -> Text:
    return percent(mean_of(dice, happens), 1)


def _of_a_family(rules: type[Game]) -> Iterator[Text]:
    if issubclass(rules, OneDieTrackGame):
        throws = decimal(means.throws_to_finish(rules))
        yield Text("A lone piece needs {throws} throws to finish, on average.", throws=throws)
    elif issubclass(rules, DiamondGame):
        yield _runs(means.runs_on_a_diamond(rules))
    elif issubclass(rules, KeepHighestGame):
        yield _mean_turn(means.turn_of_keeping_the_highest(rules))
    elif issubclass(rules, ScoreSheetGame):
        yield Text(
            "Going for five alike succeeds in {chance} of turns, and in {at_once} of first throws.",
            chance=percent(means.five_alike(THROWS), 1),
            at_once=percent(means.five_alike(1), 2),
        )


def _runs(mean: float) -> Text:
    return Text("A turn at bat brings {runs} runs on average.", runs=decimal(mean, 2))


def _mean_turn(mean: float) -> Text:
    return Text("A turn scores {mean} on average.", mean=decimal(mean))


def _of_a_bet(game: str) -> Iterator[Text]:
    match game:
        case "hazard":
            yield Text("The caster wins {chance} of the bets.", chance=percent(bets.caster_wins(), 1))
        case "barbooth":
            yield Text("The shooter wins {chance} of the bets.", chance=percent(bets.shooter_wins()))
        case "sumo":
            yield Text(
                "The total is even in {chance} of throws.", chance=_share(2, lambda dice: sum(dice) % 2 == 0)
            )
        case "baseball":
            yield Text(
                "The batter makes 25 or more in {chance} of turns.", chance=percent(bets.batter_wins(), 1)
            )
        case "heaven-and-nine":
            wins, loses = (percent(chance, 1) for chance in bets.against_heavens_banker())
            yield Text("Of bets against the banker, {wins} win and {loses} lose.", wins=wins, loses=loses)
        case "ten":
            yield Text(
                "The players win {chance} of the bets, or {less} if exactly ten goes to the banker.",
                chance=percent(bets.three_dice_reach(10), 1),
                less=percent(bets.three_dice_reach(11)),
            )


def _of_a_throw(game: str) -> Iterator[Text]:
    match game:
        case "backgammon":
            yield Text(
                "On an open board, {near} of throws hit a man 6 points away, but {far} one 7 points away.",
                near=_share(2, lambda dice: _hits(dice, 6)),
                far=_share(2, lambda dice: _hits(dice, 7)),
            )
        case "ludo":
            yield Text(
                "Three tries give a six {chance} of the time.", chance=_share(3, lambda dice: 6 in dice)
            )
        case "goose":
            yield Text(
                "A nine, which opens the prison, comes in {chance} of throws.",
                chance=_share(2, lambda dice: sum(dice) == 9),
            )
        case "dice-100":
            five, two = (_share(count, lambda dice: not dice_100.ways_to_score(dice)) for count in (5, 2))
            yield Text(
                "Five dice score nothing in {five} of throws, and two dice in {two}.", five=five, two=two
            )
        case "aces":
            yield Text(
                "Five dice keep your turn going in {chance} of throws.",
                chance=_share(5, lambda dice: bool({1, 2, 5} & {*dice})),
            )
        case "sheep-and-rams":
            yield Text(
                "Three or more alike come in {chance} of throws.",
                chance=_share(5, lambda dice: groups(dice)[0] >= 3),
            )
        case "cubilete":
            yield Text(
                "With aces wild, {chance} of first throws are five alike.",
                chance=_share(5, lambda dice: cubilete.hand_of(dice).rank[0] > 0),
            )
        case "indian-dice":
            four_alike = list(indian_dice.LADDER).index((4, 1))
            yield Text(
                "With ones wild, {chance} of first throws are four alike or better.",
                chance=_share(5, lambda dice: indian_dice.hand_of(dice).rank[0] >= four_alike),
            )
        case "neighbour":
            yield Text(
                "A player who owns one face pays in {chance} of throws.",
                chance=_share(3, lambda dice: 1 in dice),
            )
        case "beetle":
            yield Text(
                "After six throws, {chance} of beetles still have no body.",
                chance=_share(6, lambda dice: 1 not in dice),
            )
        case "buck-dice":
            yield Text(
                "Three dice score in {chance} of throws.",
                chance=_share(3, lambda dice: 1 in dice or groups(dice) == [3]),
            )
        case "centennial" | "everest":
            six = _share(3, lambda dice: bool(ways_to_make(6, dice)))
            twelve = _share(3, lambda dice: bool(ways_to_make(12, dice)))
            yield Text(
                "A 6 can be made from {six} of throws, but a 12 from only {twelve}.", six=six, twelve=twelve
            )
        case "cee-lo":
            yield Text(
                "{chance} of throws mean something, and {best} are 4-5-6.",
                chance=_share(3, lambda dice: bool(cee_lo.hand_of(dice))),
                best=_share(3, lambda dice: dice == (4, 5, 6)),
            )
        case "thirty-six" | "twenty-one":
            yield Text(
                "Three short of the goal, {three} of throws put you out; five short, only {five}.",
                three=_share(1, lambda dice: dice[0] > 3),
                five=_share(1, lambda dice: dice[0] > 5),
            )


def _hits(dice: Faces, distance: int) -> bool:
    low, high = dice
    return distance in (range(low, 4 * low + 1, low) if low == high else (low, high, low + high))


def _of_a_turn(game: str) -> Iterator[Text]:
    match game:
        case "pig":
            adds = sum(range(2, 7))
            yield Text(
                "A throw gains points on average as long as you have less than {sum} at stake.", sum=adds
            )
        case "basketball":
            mean = Basketball.dice.default * mean_of(1, sum)
            yield Text("A quarter brings {mean} points on average.", mean=decimal(mean, 0))
        case "hooligan":
            yield Text(
                "A die shows a given number within three throws {chance} of the time.",
                chance=_share(3, lambda dice: 1 in dice),
            )
        case "par":
            yield Text(
                "The throw for the point collects in {chance} of cases.",
                chance=_share(5, lambda dice: 1 in dice),
            )
        case "chicago":
            mean = mean_of(2, lambda dice: sum(dice) * (sum(dice) in chicago.TARGETS))
            yield Text("A whole game scores {mean} on average.", mean=decimal(mean))
        case "drop-dead":
            yield Text("A whole game scores {mean} on average.", mean=decimal(means.score_at_drop_dead()))
        case "baseball-three-dice":
            yield _runs(means.runs_with_three_dice())
        case "fifty":
            yield Text(
                "One player needs {throws} throws to reach 50, on average.",
                throws=decimal(means.throws_to_fifty()),
            )
        case "ship-captain-crew":
            yield Text(
                "The ship, the captain and the mate all come aboard in {chance} of turns.",
                chance=percent(means.officers_aboard(3, OFFICERS), 1),
            )
