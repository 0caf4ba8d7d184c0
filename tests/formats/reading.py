"""Short ways to read files in tests."""

import json
from random import Random

import pytest

import stoher
from stoher import formats

MATCH = """\
 5 point match

 Game 1
 Eva Nová : 0                   Petr : 0
  1)                             31: 8/5 6/5
  2) 66: 24/18 24/18 13/7 13/7    Doubles => 2
  3)  Takes                      64: 24/14
      Wins 4 points

 Game 2
 Eva Nová : 4                   Petr : 0
  1) 65: 24/18 18/13             62: 24/18 13/11
  2) 11: 8/7* 8/7 6/5 6/5        66:
  3) 22: 13/11 13/11 24/22 22/20 43: 25/21 24/21
                                  Wins 1 point

 Game 3
 Eva Nová : 4                   Petr : 1
  1) 42: 8/4 6/4                  Doubles => 2
  2)  Drops                       Wins 1 point
"""


def opened(text, name=""):
    """The matches, and all that is remarked."""
    data = text.encode() if isinstance(text, str) else text
    drafts, remarks = formats.open_all(formats.entries_in(data, name))
    return [stoher.Match(draft.played()) for draft in drafts], [str(remark) for remark in remarks]


def only(text, name=""):
    """The one game, which must open without remark, and survive being saved as a record."""
    (match,), remarks = opened(text, name)
    assert remarks == []
    assert stoher.load(match.save()).view() == match.view()
    return match


def fault(text, name=""):
    with pytest.raises(ValueError, match=r"\w") as refused:
        opened(text, name)
    return str(refused.value)


def log(match):
    return [step["action"] for step in json.loads(match.save())["log"]]


def names(match):
    return json.loads(match.save())["names"]


def at_random(game, seed, steps, **options):
    match, random = stoher.new(game, seed=seed, **options), Random(seed)
    for _ in range(steps):
        if actions := match.actions():
            rarely_the_cube = "roll" in actions and random.random() < 0.95
            match.play("roll" if rarely_the_cube else random.choice(actions))
    return match
