"""The answers that a household has found to a puzzle."""

from stoher.app.household import kinds
from stoher.app.household.facts import Fact, digest


def answer_fact(game_id: str, answer: str) -> Fact:
    return Fact(f"answer:{game_id}:{digest(answer)[:16]}", 0, kinds.Answer(game=game_id, answer=answer))
