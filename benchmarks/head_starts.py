"""How often a head start wins between two equal players: `python benchmarks/head_starts.py [GAME ...]`.

It prints the table in docs/head-starts.md. Each deal is played twice, with the head start in each seat.
"""

import sys
from collections.abc import Mapping
from functools import cache
from itertools import product
from random import Random
from statistics import fmean

import matches

from stoher.contests.confidence import of_a_mean, of_a_share
from stoher.engine import Dice, Game, HeadStart, Match
from stoher.parts.score_sheet import ScoreSheetGame
from stoher.registry import all_games, find_game

STEPS = range(1, HeadStart.MOST + 1)
# By the game, or else by what decides it. A game with no choices is the quickest to play.
DEALS = {"luck": 200, "both": 200, "thought": 100, "backgammon": 100}
DEALS_WITHOUT_CHOICES, DEALS_OF_SLOW_CHESS = 500, 30
# Where `medium` is unlike a beginner: it stands far too early, or plays too steadily.
LEVELS = {
    **{game: ["hard"] for game in ("twenty-one", "thirty-six")},
    **{game: ["easy"] for game in ("morris", "draughts", "chinese-checkers", "peg-solitaire")},
    "chess": ["easy", "medium"],
}
OTHER_RULES: dict[str, list[dict[str, object]]] = {
    "aces": [{"last_ace": "loses"}],
    "baseball": [{"mode": "high_dice"}],
    "dice-100": [{"rules": "ten-thousand", "target": 10_000}],
    "draughts": [{"rules": "czech"}, {"rules": "czech", "giveaway": True}],
}


def levels_for(rules: type[Game]) -> list[str]:
    """`medium` always bets the same, so against it a small lead is either enough or useless."""
    return LEVELS.get(rules.id, ["easy" if "limit" in rules.options() else "medium"])


def played(rules: type[Game], options: Mapping[str, object], level: str, deal: int) -> Match:
    player, random = matches.computer(level), Random(f"game {deal}")
    match = Match(rules, 2, options, dice=Dice.fair(deal))
    while choice := match.choice:
        match.play(player(match, random) if len(choice.actions) > 1 else choice.actions[0])
    return match


@cache
def sheets_filled(rules: type[Game], deal: int) -> Match:
    """`medium` fills a sheet with no look at the scores, so one game serves for every head start."""
    return played(rules, {}, "medium", deal)


def share_won(rules: type[Game], options: Mapping[str, object], level: str, steps: int, deal: int) -> float:
    """A draw or a shared win counts half."""
    shares = []
    for seat, head_start in enumerate([[steps, 0], [0, steps]]):
        given = {**options, "head_start": head_start}
        if issubclass(rules, ScoreSheetGame):
            match = Match.from_log(rules, 2, given, sheets_filled(rules, deal).log)
        else:
            match = played(rules, given, level, deal)
        shares.append(matches.points(match, seat))
    return fmean(shares)


def cell(rules: type[Game], options: Mapping[str, object], level: str, steps: int, deals: int) -> str:
    shares = [share_won(rules, options, level, steps, deal) for deal in range(deals)]
    least, most = of_a_mean(sum(shares), sum(share**2 for share in shares), deals) or (0, 1)
    if least == most:  # All ended alike, which does not make the next one certain.
        least, most = of_a_share(sum(shares), deals)
    given = Match(rules, 2, {**options, "head_start": [steps, 0]}).game.head_start_in_words(0)
    return f"**{fmean(shares):.0%}** ({100 * least:.0f}–{100 * min(most, 1):.0f}) {given}"


def row(rules: type[Game], options: Mapping[str, object], level: str) -> list[str]:
    deals = DEALS.get(rules.id, DEALS[rules.decided_by]) if rules.has_choices else DEALS_WITHOUT_CHOICES
    deals = DEALS_OF_SLOW_CHESS if (rules.id, level) == ("chess", "medium") else deals
    name = ", ".join([str(rules.name), *(f"`{name}={value}`" for name, value in options.items())])
    games = f"{2 * deals} `{level}`" if rules.has_choices else str(2 * deals)
    return [name, *(cell(rules, options, level, steps, deals) for steps in STEPS), games]


def main() -> None:
    print("| Game | One step | Two steps | Three steps | Games, and level |")
    print("|---" * 5 + "|")
    for rules in map(find_game, sys.argv[1:]) if sys.argv[1:] else all_games():
        if rules.declared_head_start():
            for options, level in product([{}, *OTHER_RULES.get(rules.id, [])], levels_for(rules)):
                print("|", " | ".join(row(rules, options, level)), "|", flush=True)


if __name__ == "__main__":
    main()
