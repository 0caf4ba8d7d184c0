"""Draughts in Portable Draughts Notation.

Seat 0 has the colour that usually starts, which is also the one that "1-0" is a win for: Black by the
English rules, and White by the Czech ones.
"""

import re
from collections.abc import Sequence
from functools import partial
from typing import cast

from stoher.engine import IllegalAction, Match, Refusal, Step, Text, quoted
from stoher.formats.entry import Found, Heading, Opened, at_move
from stoher.formats.headings import is_white_to_move
from stoher.formats.movetext import clock_times, reading, results, writing
from stoher.formats.movetext.game_text import GameText
from stoher.formats.readers import MovetextReader
from stoher.games.draughts import moves as draughts_rules
from stoher.games.draughts.formats import notation, variants
from stoher.games.draughts.moves import HUFF, SQUARES
from stoher.games.draughts.rules import Draughts

NAME = "pdn"
_FEN = re.compile(r"[WB?] ?: ?[WB]", re.IGNORECASE)
# Numbered squares, or a diagonal step such as c3-d4 or cd4.
_FIRST_MOVE = re.compile(r"(?!0-0)\d\d?[-x:]\d|[aceg]3?[-x:]?[bdfh]4", re.IGNORECASE)
# A row of a .mat file, such as "1) 41: 13/9", begins like the capture 41:13.
_THROW = re.compile(r"\d++[).]\s*+\d\d: ?\w++/")


def recognises(source: GameText, suffix: str) -> bool:
    """Any kind of draughts counts, so that one which we do not play is refused by its name."""
    if source.game_type:
        return source.game_type != "0"  # PDN keeps 0 for chess.
    if fen := source.tag("FEN"):
        return bool(_FEN.match(fen))
    if move := source.plain_first_move:
        return bool(_FIRST_MOVE.match(move)) and not _THROW.match(source.text)
    return suffix == ".pdn"


def found(source: GameText) -> Found:
    game_type = variants.game_type_of(source)
    colours = ("Black", "White") if variants.RULES.get(game_type) == "english" else ("White", "Black")
    heading = reading.heading_of(source, colours, counts_two_points=True)
    return Found(NAME, heading, partial(_played, source, heading, game_type))


READER = MovetextReader(recognises, found)


def _played(source: GameText, heading: Heading, game_type: str) -> Opened:
    variants.check(source, game_type)
    line = reading.checked_line(source)
    if line.ends_in_zeros:
        line.take_last_move_as_result()
    paths = [notation.read_move(move) for move in line.moves]
    given = _with_side_to_move(source, variants.RULES[game_type], paths[:1])
    fen = _with_kings(given)
    remarks = [] if fen == given else [Text("A man on the far row is taken for a king.")]
    chosen = {
        "rules": variants.RULES[game_type],
        "forced_capture": source.tag("ForcedCapture") != "0",
        "huffing": source.tag("Huffing") == "1",
        "giveaway": variants.is_giveaway(source),
    }
    options = Draughts.checked_options(chosen | {"position": fen or None}, 2)
    game, steps = Draughts(2, options), []
    for ply, move in enumerate(line.moves):
        game.offered = game.legal_moves()
        routes = notation.matching(paths[ply], list(game.offered.values()))
        if len(routes) > 1 and len({route.path[0] for route in routes}) == 1:
            routes = notation.best_continued(routes, game.board, game.variant, paths[ply + 1 :])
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
            if (outcome := game.outcome()) and outcome.winners:
                raise IllegalAction(Text("The game is over."))
            if not routes:
                raise IllegalAction(game.objection(move))
            if len({route.path[0] for route in routes}) > 1:
                raise IllegalAction(Text("More than one piece can go there. Give its square too."))
        steps.append(Step(game.mover, game.written(routes[0])))
        list(game.make(routes[0]))
    line.remarks[:0] = remarks
    return reading.opened(game, game.white, options, heading, source, line, steps)


def _with_side_to_move(source: GameText, rules: str, first: Sequence[notation.WrittenMove]) -> str:
    """The FEN, with a ? replaced by the first move's colour, a caption's, or else the usual starter."""
    fen = "".join(source.tag("FEN")[:400].split())
    if not fen.startswith("?"):
        return fen
    if (is_white := is_white_to_move(source.before)) is None:
        is_white = rules == "czech"
    if first and len(first[0].origins) == 1:
        is_white = bool(
            draughts_rules.read_position(_with_kings("W" + fen[1:])).own >> min(first[0].origins) & 1
        )
    return ("W" if is_white else "B") + fen[1:]


def _with_kings(fen: str) -> str:
    """Add the K to men on the far row. Collections of problems sometimes leave it out."""

    def crown(side: re.Match[str]) -> str:
        row = draughts_rules.crowning_row(white=side[1] == "W")
        pieces = side[2].split(",")
        return side[1] + ",".join("K" * (SQUARES.get(piece, -1) // 8 == row) + piece for piece in pieces)

    return re.sub(r"(?<=:)([WB])([^:.]*+)", crown, fen)


def write(match: Match) -> str:
    game = cast(Draughts, match.game)
    if any(step.action.startswith(HUFF) for step in match.log):
        raise Refusal(Text("PDN has no way to write a huff. Save this game as a record instead."))
    usual, start = draughts_rules.start(game.variant), game.opening_board
    own = writing.UNKNOWN_TAGS | {
        "White": match.names[game.white] or "?",
        "Black": match.names[1 - game.white] or "?",
        "Result": results.result_of(match, first=game.white if usual.white_to_move else 1 - game.white),
        "GameType": variants.GAME_TYPES[game.rules],
    }
    own |= clock_times.tags(match, game.white)
    if start != usual:
        own |= {"SetUp": "1", "FEN": draughts_rules.write_position(start, game.names)}
    if game.variant.giveaway:
        own["Variant"] = "Giveaway"
    elif game.variant.huffing:
        own["Huffing"] = "1"
    elif not game.forced_capture:
        own["ForcedCapture"] = "0"

    def in_pdn(actions: Sequence[str]) -> list[str]:
        board, written = start, []
        for action in actions:
            moves = draughts_rules.moves(board, game.variant)
            if not (move := next((each for each in moves if game.written(each) == action), None)):
                break
            written.append(game.written(move._replace(path=notation.shortest_path(move, moves))))
            board = draughts_rules.after(board, move)
        return written

    style = writing.Notation(in_pdn, notation.spell, game.first_ply)
    # PDN 3.0 leaves the result to its tag, since one such as 1-1 looks like a move.
    return writing.write(match, writing.tags_of(match, own), style, results.UNFINISHED)
