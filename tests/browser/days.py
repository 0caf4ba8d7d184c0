"""Moves that finish a day's games."""

import stoher


def solution(day):
    match, actions = stoher.daily(day), []
    while not match.over:
        actions.append(match.hint().action)
        match.play(actions[-1])
    return actions


def yacht_played_out(day):
    """The actions and the score of filling the sheet from the top, with one throw for each box."""
    match, actions = stoher.daily(day, "yacht"), []
    while not match.over:
        actions.append(next((each for each in match.actions() if each.startswith("score")), "roll"))
        match.play(actions[-1])
    return actions, match.scores[0]
