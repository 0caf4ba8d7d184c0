"""Draughts in Portable Draughts Notation.

Seat 0 has the colour that usually starts, which is also the one that "1-0" is a win for: Black by the
English rules, and White by the Czech ones.
"""

import re
from collections.abc import Sequence
from typing import cast

from stoher.engine import Match, Text, quoted
from stoher.formats import results, scores
from stoher.formats.entry import Found, Heading, Opened, at_move, not_played, occasion, one_line, player_name
from stoher.formats.scores import Score
from stoher.games.board import draughts_rules
from stoher.games.board.draughts import Draughts
from stoher.games.board.draughts_rules import SQUARES, Move, Position, Variant

_GAME_TYPES = {"english": "21,B,8,8,N1,0", "czech": "29,W,8,8,A0,0"}
_RULES = {game_type.partition(",")[0]: rules for rules, game_type in _GAME_TYPES.items()}
_INTERNATIONAL = "20"
_OTHER_TYPES = {
    _INTERNATIONAL: Text("international draughts, on 10×10 squares"),
    "22": Text("Italian draughts"),
    "23": Text("pool checkers"),
    "24": Text("Spanish draughts"),
    "25": Text("Russian draughts"),
    "26": Text("Brazilian draughts"),
    "27": Text("Canadian draughts"),
    "30": Text("Turkish draughts"),
    "40": Text("Frisian draughts"),
}
_FEN = re.compile(r"[WB] ?: ?[WB]", re.IGNORECASE)
# No game of chess can begin with any of these.
_FIRST_MOVE = re.compile(r"(?!0-0)\d\d?[-x:]\d|[aceg]3-[bdfh]4")
_SQUARE = re.compile(r"[a-h][1-8]|[1-9]\d?")
_BOTH_FORFEIT = "0-0"


def is_draughts(score: Score) -> bool | None:
    """`None` if nothing in the score tells."""
    if game_type := score.tag("gametype"):
        return game_type.partition(",")[0] != "0"
    if fen := score.tag("fen"):
        return bool(_FEN.match(fen))
    return bool(_FIRST_MOVE.match(score.moves[0])) if score.moves else None


def found(score: Score) -> Found:
    game_type = _game_type(score)
    colours = ("black", "white") if _RULES.get(game_type) == "english" else ("white", "black")
    names = [player_name(score.tag(colour)) for colour in colours]
    heading = Heading(names, occasion(score.tag("event"), score.tag("date")), next(iter(score.results), ""))
    return Found(heading, lambda: _played(score, heading, game_type))


def _game_type(score: Score) -> str:
    """Without the tag, the squares tell: numbers are English and letters Czech."""
    if given := score.tag("gametype"):
        return given.partition(",")[0].strip()
    fen = re.sub(r":[HF]\d+", "", score.tag("fen"))
    squares = _SQUARE.findall(fen or "".join(score.moves[:1]))
    numbers = [int(square) for square in squares if square.isdecimal()]
    # On the large board the first move is from square 31 or beyond.
    if max(numbers, default=0) > (32 if fen else 30):
        return _INTERNATIONAL
    return "29" if squares and not numbers else "21"


def _played(score: Score, heading: Heading, game_type: str) -> Opened:
    if game_type not in _RULES:
        raise not_played(_OTHER_TYPES.get(game_type) or one_line(f"GameType {game_type}"))
    score.check()
    fen = _crowned(score.tag("fen"))
    remarks = [] if fen == score.tag("fen") else [Text("A man on the far row is taken for a king.")]
    options = {
        "rules": _RULES[game_type],
        "forced_capture": score.tag("forcedcapture") != "0",
        "position": fen or None,
    }
    match = Match(Draughts, 2, options, heading.names)
    game = cast(Draughts, match.game)
    moves = score.moves[:-1] if score.moves[-1:] == [_BOTH_FORFEIT] else score.moves
    paths = [_path(move) for move in moves]
    for ply, move in enumerate(moves):
        results.go_on(match)
        routes = _fitting(paths[ply], list(game.offered.values()))
        if len(routes) > 1:
            routes = _borne_out(routes, game.board, game.variant, paths[ply + 1 :])
        if len(routes) > 1:
            remarks.append(
                Text(
                    "Move {number}, {move}, fits more than one capture, and is taken as {route}.",
                    number=ply // 2 + 1,
                    move=quoted(move),
                    route=game.written(routes[0]),
                )
            )
        with at_move(ply // 2 + 1, move):
            match.play(game.written(routes[0]) if routes else move.rstrip("!?*"))
    return Opened(match, remarks + results.conclude(match, score))


def _crowned(fen: str) -> str:
    """Collections of problems sometimes leave out the K of a piece that can only be a king."""

    def crown(side: re.Match[str]) -> str:
        row = draughts_rules.crowning_row(white=side[1] == "W")
        pieces = side[2].split(",")
        return side[1] + ",".join("K" * (SQUARES.get(piece, -1) // 8 == row) + piece for piece in pieces)

    return re.sub(r"(?<=:)([WB])([^:.]*)", crown, fen)


def _path(move: str) -> tuple[int, ...]:
    names = [name.lstrip("0") for name in re.split("[-x:]", move.lower().rstrip("!?*+#."))]
    return tuple(SQUARES[name] for name in names) if len(names) > 1 and set(names) <= SQUARES.keys() else ()


def _fitting(path: tuple[int, ...], moves: Sequence[Move]) -> list[Move]:
    """A capture may leave out any square but its ends. Routes that take the same men count as one."""

    def fits(move: Move) -> bool:
        on_the_way = iter(move.path[1:-1])
        same_ends = (move.path[0], move.path[-1]) == (path[0], path[-1])
        return same_ends and all(square in on_the_way for square in path[1:-1])

    exact = [move for move in moves if move.path == path]
    if exact or not path:
        return exact
    return list({frozenset(move.taken): move for move in reversed(moves) if fits(move)}.values())[::-1]


def _borne_out(
    routes: list[Move], position: Position, variant: Variant, following: Sequence[tuple[int, ...]]
) -> list[Move]:
    """The routes after which the most of the following moves can be played."""
    reached = {route: {draughts_rules.after(position, route)} for route in routes}
    for path in following:
        onward = {
            route: {
                draughts_rules.after(each, move)
                for each in positions
                for move in _fitting(path, draughts_rules.moves(each, variant))
            }
            for route, positions in reached.items()
        }
        if len(reached) == 1 or not any(onward.values()):
            break
        reached = {route: positions for route, positions in onward.items() if positions}
    return list(reached)


def write(match: Match) -> str:
    game = cast(Draughts, match.game)
    usual = draughts_rules.start(game.variant)
    start = draughts_rules.read_position(game.position) if game.position else usual
    tags = {
        "Event": "?",
        "Date": "????.??.??",
        "White": match.names[game.white] or "?",
        "Black": match.names[1 - game.white] or "?",
        "Result": results.result_of(match, first=game.white if usual.white_to_move else 1 - game.white),
        "GameType": _GAME_TYPES[game.rules],
    }
    if start != usual:
        tags |= {"SetUp": "1", "FEN": draughts_rules.write_position(start, game.names)}
    if not game.forced_capture:
        tags["ForcedCapture"] = "0"
    moves = [step.action for step in match.log if _path(step.action)]
    # After a FEN, the moves are paired as in chess, which is what pydraughts expects.
    first_ply = int(start != usual and not start.white_to_move)
    return scores.written(tags | results.termination_tag(match), moves, first_ply)
