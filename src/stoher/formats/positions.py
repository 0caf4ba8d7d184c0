"""A position on one line: a FEN for chess or draughts, or GNU Backgammon's ID."""

import re
from functools import partial
from itertools import islice

from stoher.engine import Match, Text
from stoher.formats import limits, pdn, pgn
from stoher.formats.entry import Found, Heading, Opened, one_line
from stoher.formats.scores import Score
from stoher.games.board import backgammon_rules, draughts_rules
from stoher.games.board.backgammon import Backgammon
from stoher.games.board.chess import Chess
from stoher.games.board.draughts import Draughts

# An EPD line has notes where a FEN has its two counters.
_CHESS = re.compile(r"(?:\w{1,9}/){5,8}\w{1,9}(?: [wb](?: [\w-]+(?: [\w-]+(?: \d+(?: \d+)?)?)?)?)?(?= |$)")
_DRAUGHTS = re.compile(r"[WB] ?: ?[WB].*", re.IGNORECASE)
_BACKGAMMON = re.compile(r"(?:(?:GNU Backgammon )?(?:Position )?ID ?: ?)?([A-Za-z0-9+/]{13}[AQgw])(:\S+)?")


def found_in(text: str) -> list[Found]:
    """One for each line, or none unless the text begins with a position."""
    lines = (" ".join(line[0].split()) for line in re.finditer(r"\S.*", text))
    first = next(lines, "")
    if not (_CHESS.match(first) or _DRAUGHTS.fullmatch(first) or _BACKGAMMON.fullmatch(first)):
        return []
    return [
        Found(Heading(occasion=one_line(line)), partial(_set_up, line))
        for line in [first, *islice(lines, limits.GAMES)]
    ]


def _set_up(line: str) -> Opened:
    if _DRAUGHTS.fullmatch(line):
        return pdn.found(Score({"fen": line})).play()
    if found := _BACKGAMMON.fullmatch(line):
        remark = Text("Only the men are set up. The cube, the dice and the score of the match ID are not.")
        return Opened(Match(Backgammon, 2, {"position": found[1]}), [remark] if found[2] else [])
    fen = _CHESS.match(line)
    moves_follow = fen and re.match(r" (moves|\d+\.)", line[fen.end() :])
    return pgn.found(Score({"fen": fen[0] if fen and not moves_follow else line})).play()


def write(match: Match) -> str:
    game = match.game
    if isinstance(game, Chess):
        return game.board.fen()
    if isinstance(game, Draughts):
        return draughts_rules.write_position(game.board, game.names)
    assert isinstance(game, Backgammon)
    return backgammon_rules.write_position(game.board)
