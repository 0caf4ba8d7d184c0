"""The names of common openings. They are found by position, so the order of the moves does not matter."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import chess

from stoher.engine import Text


class Opening(NamedTuple):
    name: Text
    lines: Sequence[str]  # The position at the end of each has this name.
    variations: Mapping[Text, str] = {}  # Each goes on from the first line.


OPENINGS = [
    Opening(Text("King’s Pawn Opening"), ["e4"]),
    Opening(Text("Open Game"), ["e4 e5"]),
    Opening(Text("King’s Knight Opening"), ["e4 e5 Nf3"]),
    Opening(
        Text("Spanish Game"),
        ["e4 e5 Nf3 Nc6 Bb5"],
        {
            Text("Berlin Defence"): "Nf6",
            Text("Steinitz Defence"): "d6",
            Text("Jaenisch Gambit"): "f5",
            Text("Morphy Defence"): "a6",
            Text("Exchange Variation"): "a6 Bxc6",
            Text("Open Variation"): "a6 Ba4 Nf6 O-O Nxe4",
            Text("Closed Variation"): "a6 Ba4 Nf6 O-O Be7",
            Text("Marshall Attack"): "a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5",
        },
    ),
    Opening(
        Text("Italian Game"),
        ["e4 e5 Nf3 Nc6 Bc4"],
        {
            Text("Giuoco Piano"): "Bc5",
            Text("Giuoco Pianissimo"): "Bc5 d3 Nf6",
        },
    ),
    Opening(Text("Evans Gambit"), ["e4 e5 Nf3 Nc6 Bc4 Bc5 b4"]),
    Opening(Text("Hungarian Defence"), ["e4 e5 Nf3 Nc6 Bc4 Be7"]),
    Opening(
        Text("Two Knights Defence"),
        ["e4 e5 Nf3 Nc6 Bc4 Nf6"],
        {
            Text("Traxler Counterattack"): "Ng5 Bc5",
            Text("Fried Liver Attack"): "Ng5 d5 exd5 Nxd5 Nxf7",
        },
    ),
    Opening(Text("Scotch Game"), ["e4 e5 Nf3 Nc6 d4"]),
    Opening(Text("Scotch Gambit"), ["e4 e5 Nf3 Nc6 d4 exd4 Bc4"]),
    Opening(Text("Ponziani Opening"), ["e4 e5 Nf3 Nc6 c3"]),
    Opening(Text("Three Knights Game"), ["e4 e5 Nf3 Nc6 Nc3"]),
    Opening(
        Text("Four Knights Game"),
        ["e4 e5 Nf3 Nc6 Nc3 Nf6"],
        {
            Text("Spanish Variation"): "Bb5",
            Text("Scotch Variation"): "d4",
        },
    ),
    Opening(Text("Russian Game"), ["e4 e5 Nf3 Nf6"]),
    Opening(Text("Philidor Defence"), ["e4 e5 Nf3 d6"]),
    Opening(Text("Latvian Gambit"), ["e4 e5 Nf3 f5"]),
    Opening(Text("King’s Gambit"), ["e4 e5 f4"]),
    Opening(Text("King’s Gambit Accepted"), ["e4 e5 f4 exf4"]),
    Opening(Text("Falkbeer Countergambit"), ["e4 e5 f4 d5"]),
    Opening(Text("Vienna Game"), ["e4 e5 Nc3"]),
    Opening(Text("Bishop’s Opening"), ["e4 e5 Bc4"]),
    Opening(Text("Centre Game"), ["e4 e5 d4"]),
    Opening(Text("Danish Gambit"), ["e4 e5 d4 exd4 c3"]),
    Opening(
        Text("Sicilian Defence"),
        ["e4 c5"],
        {
            Text("Alapin Variation"): "c3",
            Text("Closed Variation"): "Nc3 Nc6 g3",
            Text("Grand Prix Attack"): "Nc3 Nc6 f4",
            Text("Smith–Morra Gambit"): "d4 cxd4 c3",
            Text("Rossolimo Variation"): "Nf3 Nc6 Bb5",
            Text("Moscow Variation"): "Nf3 d6 Bb5+",
            Text("Najdorf Variation"): "Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
            Text("Dragon Variation"): "Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6",
            Text("Scheveningen Variation"): "Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6",
            Text("Classical Variation"): "Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 Nc6",
            Text("Accelerated Dragon"): "Nf3 Nc6 d4 cxd4 Nxd4 g6",
            Text("Sveshnikov Variation"): "Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5",
            Text("Taimanov Variation"): "Nf3 e6 d4 cxd4 Nxd4 Nc6",
            Text("Kan Variation"): "Nf3 e6 d4 cxd4 Nxd4 a6",
        },
    ),
    Opening(
        Text("French Defence"),
        ["e4 e6"],
        {
            Text("Advance Variation"): "d4 d5 e5",
            Text("Exchange Variation"): "d4 d5 exd5",
            Text("Tarrasch Variation"): "d4 d5 Nd2",
            Text("Winawer Variation"): "d4 d5 Nc3 Bb4",
            Text("Classical Variation"): "d4 d5 Nc3 Nf6",
            Text("Rubinstein Variation"): "d4 d5 Nc3 dxe4 Nxe4",
        },
    ),
    Opening(
        Text("Caro–Kann Defence"),
        ["e4 c6"],
        {
            Text("Advance Variation"): "d4 d5 e5",
            Text("Exchange Variation"): "d4 d5 exd5",
            Text("Panov Attack"): "d4 d5 exd5 cxd5 c4",
            Text("Classical Variation"): "d4 d5 Nc3 dxe4 Nxe4 Bf5",
        },
    ),
    Opening(Text("Scandinavian Defence"), ["e4 d5"]),
    Opening(Text("Alekhine Defence"), ["e4 Nf6"]),
    Opening(
        Text("Pirc Defence"),
        ["e4 d6", "e4 d6 d4 Nf6"],
        {
            Text("Austrian Attack"): "d4 Nf6 Nc3 g6 f4",
        },
    ),
    Opening(Text("Czech Defence"), ["e4 d6 d4 Nf6 Nc3 c6"]),
    Opening(Text("Modern Defence"), ["e4 g6", "e4 g6 d4 Bg7"]),
    Opening(Text("Nimzowitsch Defence"), ["e4 Nc6"]),
    Opening(Text("Owen Defence"), ["e4 b6"]),
    Opening(Text("Queen’s Pawn Opening"), ["d4"]),
    Opening(Text("Queen’s Pawn Game"), ["d4 d5"]),
    Opening(Text("Queen’s Gambit"), ["d4 d5 c4"]),
    Opening(Text("Queen’s Gambit Accepted"), ["d4 d5 c4 dxc4"]),
    Opening(
        Text("Queen’s Gambit Declined"),
        ["d4 d5 c4 e6", "d4 d5 c4 e6 Nc3 Nf6", "d4 d5 c4 e6 Nf3 Nf6", "d4 d5 c4 e6 Nc3 Nf6 Nf3"],
        {
            Text("Exchange Variation"): "Nc3 Nf6 cxd5",
            Text("Ragozin Defence"): "Nc3 Nf6 Nf3 Bb4",
            Text("Orthodox Defence"): "Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7",
            Text("Cambridge Springs Defence"): "Nc3 Nf6 Bg5 Nbd7 e3 c6 Nf3 Qa5",
        },
    ),
    Opening(Text("Tarrasch Defence"), ["d4 d5 c4 e6 Nc3 c5"]),
    Opening(
        Text("Slav Defence"),
        ["d4 d5 c4 c6", "d4 d5 c4 c6 Nf3 Nf6"],
        {
            Text("Exchange Variation"): "cxd5",
            Text("Czech Variation"): "Nf3 Nf6 Nc3 dxc4 a4 Bf5",
        },
    ),
    Opening(
        Text("Semi-Slav Defence"),
        ["d4 d5 c4 c6 Nf3 Nf6 Nc3 e6"],
        {
            Text("Meran Variation"): "e3 Nbd7 Bd3 dxc4 Bxc4 b5",
        },
    ),
    Opening(Text("Chigorin Defence"), ["d4 d5 c4 Nc6"]),
    Opening(Text("Albin Countergambit"), ["d4 d5 c4 e5"]),
    Opening(
        Text("London System"),
        ["d4 d5 Bf4", "d4 Nf6 Bf4", "d4 d5 Nf3 Nf6 Bf4", "d4 Nf6 Nf3 e6 Bf4", "d4 Nf6 Nf3 g6 Bf4"],
    ),
    Opening(Text("Colle System"), ["d4 d5 Nf3 Nf6 e3"]),
    Opening(Text("Blackmar–Diemer Gambit"), ["d4 d5 e4"]),
    Opening(Text("Indian Defence"), ["d4 Nf6"]),
    Opening(Text("Trompowsky Attack"), ["d4 Nf6 Bg5"]),
    Opening(Text("Torre Attack"), ["d4 Nf6 Nf3 e6 Bg5"]),
    Opening(
        Text("Nimzo-Indian Defence"),
        ["d4 Nf6 c4 e6 Nc3 Bb4"],
        {
            Text("Classical Variation"): "Qc2",
            Text("Rubinstein Variation"): "e3",
            Text("Sämisch Variation"): "a3",
        },
    ),
    Opening(Text("Queen’s Indian Defence"), ["d4 Nf6 c4 e6 Nf3 b6"]),
    Opening(Text("Bogo-Indian Defence"), ["d4 Nf6 c4 e6 Nf3 Bb4+"]),
    Opening(Text("Catalan Opening"), ["d4 Nf6 c4 e6 g3", "d4 Nf6 c4 e6 Nf3 d5 g3"]),
    Opening(
        Text("King’s Indian Defence"),
        ["d4 Nf6 c4 g6", "d4 Nf6 c4 g6 Nf3 Bg7", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6"],
        {
            Text("Classical Variation"): "Nc3 Bg7 e4 d6 Nf3 O-O Be2",
            Text("Sämisch Variation"): "Nc3 Bg7 e4 d6 f3",
            Text("Four Pawns Attack"): "Nc3 Bg7 e4 d6 f4",
        },
    ),
    Opening(
        Text("Grünfeld Defence"),
        ["d4 Nf6 c4 g6 Nc3 d5", "d4 Nf6 c4 g6 Nf3 Bg7 Nc3 d5"],
        {
            Text("Exchange Variation"): "cxd5 Nxd5",
        },
    ),
    Opening(Text("Old Indian Defence"), ["d4 Nf6 c4 d6"]),
    Opening(Text("Benoni Defence"), ["d4 c5", "d4 Nf6 c4 c5"]),
    Opening(Text("Modern Benoni"), ["d4 Nf6 c4 c5 d5 e6", "d4 Nf6 c4 e6 Nf3 c5 d5"]),
    Opening(Text("Czech Benoni"), ["d4 Nf6 c4 c5 d5 e5"]),
    Opening(Text("Benko Gambit"), ["d4 Nf6 c4 c5 d5 b5"]),
    Opening(Text("Budapest Gambit"), ["d4 Nf6 c4 e5"]),
    Opening(
        Text("Dutch Defence"),
        ["d4 f5", "d4 e6 c4 f5"],
        {
            Text("Staunton Gambit"): "e4",
            Text("Leningrad Variation"): "g3 Nf6 Bg2 g6",
            Text("Stonewall Variation"): "g3 Nf6 Bg2 e6 Nf3 d5",
        },
    ),
    Opening(Text("Englund Gambit"), ["d4 e5"]),
    Opening(
        Text("English Opening"),
        ["c4", "Nf3 Nf6 c4"],
        {
            Text("Reversed Sicilian"): "e5",
            Text("Symmetrical Variation"): "c5",
        },
    ),
    Opening(Text("Réti Opening"), ["Nf3"]),
    Opening(Text("King’s Indian Attack"), ["Nf3 d5 g3"]),
    Opening(Text("Bird’s Opening"), ["f4"]),
    Opening(Text("From’s Gambit"), ["f4 e5"]),
    Opening(Text("Larsen’s Opening"), ["b3"]),
    Opening(Text("Sokolsky Opening"), ["b4"]),
    Opening(Text("Grob’s Attack"), ["g4"]),
]


def name_of(board: chess.Board) -> Text | None:
    return _names().get(_placement(board))


def named_lines() -> Iterator[tuple[Text, str]]:
    for name, lines, variations in OPENINGS:
        yield from ((name, line) for line in lines)
        for variation, moves in variations.items():
            yield Text("{opening}: {variation}", opening=name, variation=variation), f"{lines[0]} {moves}"


@cache
def _names() -> dict[tuple[int, ...], Text]:
    names = {}
    for name, line in named_lines():
        board = chess.Board()
        for san in line.split():
            board.push_san(san)
        names[_placement(board)] = name
    return names


def _placement(board: chess.Board) -> tuple[int, ...]:
    """It is looked up at every move, and a FEN takes far longer to make."""
    kinds = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    return board.turn, board.occupied_co[chess.WHITE], *kinds
