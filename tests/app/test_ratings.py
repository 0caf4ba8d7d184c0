"""A seat can be the computer at a rating, in a game whose levels are rated."""

from itertools import pairwise
from operator import sub

import pytest

import stoher
from stoher import ai
from stoher.ai import ratings
from stoher.games.chess import RATINGS
from stoher.games.chess.player.rated import manner_at
from stoher.games.chess.player.searching import ChessSearchPosition
from stoher.games.chess.rules import Chess
from tests.app.players import new_table, refusal

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


@pytest.mark.slow
def test_a_chameleon_plays_under_its_own_name(any_host):
    table = new_table(any_host, "chess", ["elo-2000", "human"], position=MATE_IN_ONE)
    state = table.wait_for_a_person()
    assert (state["winners"], state["names"][0]) == ([0], "Chameleon 2000")


def test_a_chameleon_keeps_its_seat_and_gives_no_medal(bare_host):
    home = bare_host.with_a_new_household()
    table = new_table(home, "chess", ["human", "elo-1600"], ["Eva", None], position=MATE_IN_ONE)
    saved = table.get_record(format="pgn")["text"].encode()
    assert bare_host.call("open_game", content=saved, name="", number=1)["seats"] == ["human", "elo-1600"]
    with bare_host.restarted() as again:
        assert table.but(host=again).state()["seats"] == ["human", "elo-1600"]
    assert table.move("a1a8")["winners"] == [0]
    assert home.call("get_achievements", table_id=table.id)["medals"] == []


@pytest.mark.parametrize(
    ("game", "player"),
    [
        ("morris", "elo-1600"),
        *(("chess", f"elo-{rating}") for rating in ("1650", "9900", "01600", "-100", "")),
    ],
)
def test_a_rating_that_is_not_offered_is_refused(bare_host, game, player):
    said = str(refusal(new_table, bare_host, game, ["human", player]).detail)
    assert (f", …, elo-{RATINGS['best']}." in said) == (game == "chess")


def test_each_step_of_rating_takes_more_care():
    manners = [manner_at(ratings.rating_of(name)) for name in ratings.offered(Chess)]
    care = [(-lapses, effort.positions, effort.depth, -effort.noise) for effort, lapses in manners]
    assert all(less != more and min(map(sub, more, less)) >= 0 for less, more in pairwise(care))
    for level, effort in ChessSearchPosition.efforts.items():
        assert manner_at(RATINGS[level]) == (effort, 0)


@pytest.mark.slow
def test_a_rating_serves_as_a_level_and_waits_for_the_engine():
    assert stoher.new("chess", position=MATE_IN_ONE).hint("elo-2000").action == "a1a8"
    assert ai.fallback_level(Chess, "elo-2000") is None
