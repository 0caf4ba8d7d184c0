"""How often a head start wins between two equal players: `python benchmarks/head_starts.py [GAME ...]`.

It prints the table in docs/head-starts.md. Each deal is played twice, with the head start in each seat.
"""

import sys
from collections.abc import Mapping
from functools import cache
from random import Random
from statistics import fmean

import matches

from stoher.contests.confidence import of_a_mean
from stoher.engine import Dice, Game, HeadStart, Match
from stoher.parts.score_sheet import ScoreSheetGame
from stoher.registry import all_games, find_game

STEPS = range(1, HeadStart.MOST + 1)
# By the game, or else by what decides it. A game with no choices is the quickest to play.
DEALS = {"luck": 200, "both": 200, "thought": 100, "backgammon": 100, "chess": 30}
DEALS_WITHOUT_CHOICES = 500
# Where `medium` is unlike a person: it stands far too early, or plays too steadily.
LEVELS = {
    "twenty-one": "hard",
    "thirty-six": "hard",
    "draughts": "easy",
    "chinese-checkers": "easy",
    "draughts": "easy",
}
OTHER_RULES: dict[str, list[dict[str, object]]] = {
    "dice-100": [{"rules": "ten-thousand", "target": 10_000}],
    "aces": [{"last_ace": "loses"}],
    "baseball": [{"mode": "high_dice"}],
    "dice-100": [{"rules": "ten-thousand", "target": 10_000}],
    "draughts": [{"rules": "czech"}, {"rules": "czech", "giveaway": True}],
}


def level_for(rules: type[Game]) -> str:
    """`medium` always bets the same, so against it a small lead is either enough or useless."""
    return LEVELS.get(rules.id, "easy" if "limit" in rules.options() else "medium")


def played(rules: type[Game], options: Mapping[str, object], deal: int) -> Match:
    player, random = matches.computer(level_for(rules)), Random(f"game {deal}")
    match = Match(rules, 2, options, dice=Dice.fair(deal))
    while choice := match.choice:
        match.play(player(match, random) if len(choice.actions) > 1 else choice.actions[0])
    return match


@cache
def sheets_filled(rules: type[Game], deal: int) -> Match:
    """`medium` fills a sheet with no look at the scores, so one game serves for every head start."""
    return played(rules, {}, deal)


def share_won(rules: type[Game], options: Mapping[str, object], steps: int, deal: int) -> float:
    """A draw or a shared win counts half."""
    shares = []
    for seat, head_start in enumerate([[steps, 0], [0, steps]]):
        given = {**options, "head_start": head_start}
        if issubclass(rules, ScoreSheetGame):
            match = Match.from_log(rules, 2, given, sheets_filled(rules, deal).log)
        else:
            match = played(rules, given, deal)
        shares.append(matches.points(match, seat))
    return fmean(shares)


def cell(rules: type[Game], options: Mapping[str, object], steps: int, deals: int) -> str:
    shares = [share_won(rules, options, steps, deal) for deal in range(deals)]
    least, most = of_a_mean(sum(shares), sum(share**2 for share in shares), deals) or (0, 1)
    given = Match(rules, 2, {**options, "head_start": [steps, 0]}).game.head_start_in_words(0)
    return f"**{fmean(shares):.0%}** ({100 * least:.0f}–{100 * min(most, 1):.0f}) {given}"


def row(rules: type[Game], options: Mapping[str, object]) -> list[str]:
    deals = DEALS.get(rules.id, DEALS[rules.decided_by]) if rules.has_choices else DEALS_WITHOUT_CHOICES
    name = ", ".join([str(rules.name), *(f"`{name}={value}`" for name, value in options.items())])
    games = f"{2 * deals} `{level_for(rules)}`" if rules.has_choices else str(2 * deals)
    return [name, *(cell(rules, options, steps, deals) for steps in STEPS), games]


def main() -> None:
    print("| Game | One step | Two steps | Three steps | Games, and level |")
    print("|---" * 5 + "|")
    for rules in map(find_game, sys.argv[1:]) if sys.argv[1:] else all_games():
        if rules.declared_head_start():
            for options in [{}, *OTHER_RULES.get(rules.id, [])]:
                print("|", " | ".join(row(rules, options)), "|", flush=True)


if __name__ == "__main__":
    main()
