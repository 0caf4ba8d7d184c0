"""Bringing a game to its end soon."""

from stoher.registry import find_game

# Options that make a game shorter.
SHORT = {
    "backgammon": {"position": "MAYBAJgBAAQAAA"},  # Five men each, with one on the bar.
    "chess": {"position": "6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 96 60"},
    "draughts": {"position": "B:W22,23,28:B5,9,10,11,12,14,15,K1"},
    "centennial": {"claims": False},
    "baseball": {"chips": 3},
    "snakes-and-ladders": {"bump": False},
    "pig": {"target": 30},
    "dice-100": {"target": 600},
    "cubilete": {"target": 1},
    "neighbour": {"counters": 4},
    "aces": {"dice": 2},
    "beetle": {"keep_rolling": True},
}


def shorter(game):
    rounds = {"rounds": 2} if "rounds" in find_game(game.id).options() else {}
    return SHORT.get(game.id, {}) | rounds


def hasty_action(state, random):
    """The last action on offer is the one that ends a turn soonest."""
    return random.choice(state["actions"]) if state["seq"] < 16 else state["actions"][-1]
