"""Real files from other programs. They are not ours to publish, so these tests need them in ../shared."""

from collections import Counter
from pathlib import Path

import pytest

import stoher
from tests.formats.reading import log, names

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="The sample files are not here.")


def moves(match):
    return [action for action in log(match) if action not in ("resign", "draw", "award")]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "lengths", "winners"),
    [
        ("kasparov-deep-blue-1997.pgn", [89, 89, 95, 111, 98, 37], [[0], [0], [], [], [], [0]]),
        ("chessbase-empty-line.pgn", [134], [[1]]),
        ("molinari-bordais-1979.pgn", [10], [[1]]),
        ("utf8-bom.pgn", [0, 0], [None, None]),
    ],
)
def test_chess(name, lengths, winners):
    matches = stoher.read_games(SAMPLES / name)
    assert [len(moves(match)) for match in matches] == lengths
    assert [match.winners if match.over else None for match in matches] == winners


@pytest.mark.filterwarnings("error")
def test_draughts():
    matches = stoher.read_games(SAMPLES / "OCA_2.0.pdn")
    assert sum(len(moves(match)) for match in matches) == 2280
    assert Counter(tuple(match.winners) for match in matches if match.over) == {(0,): 9, (1,): 11, (): 23}
    assert len(stoher.read_games(SAMPLES / "tricks-traps-and-shots.pdn")) == 91


def test_problems():
    with pytest.warns(UserWarning, match=r"Game 93 \(Gould's Problems #88\): A man on the far row") as warned:
        matches = stoher.read_games(SAMPLES / "goulds.pdn")
    assert len(warned) == 1
    assert Counter(tuple(match.winners) for match in matches if match.over) == {(0,): 73, (1,): 102, (): 87}


def test_backgammon():
    (match,) = stoher.read_games(SAMPLES / "seven-point-match.mat")
    assert (names(match), match.scores, match.winners) == (["charlot1", "charlot2"], [9, 2], [0])
    assert stoher.load(match.save()).scores == [9, 2]


@pytest.mark.parametrize(
    ("name", "variant"), [("cutechess-fischerrandom.pgn", "Chess960"), ("DUTCH96H.pdn", "10×10")]
)
def test_variants_that_we_do_not_play(name, variant):
    with pytest.raises(ValueError, match=rf"Game 1 \(.*\): .*{variant}"):
        stoher.read_games(SAMPLES / name)
