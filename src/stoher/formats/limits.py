"""How much a file may hold. docs/files.md states these figures."""

from stoher.engine import Text

MEGABYTES = 8
FILE_BYTES = MEGABYTES * 1024 * 1024
GAMES = 20_000
MOVES = 3000  # In one game of chess or draughts, or one match of backgammon.
STEPS = 25_000  # In a record. It is more than a table can hold.
VARIATION_DEPTH = 100

TOO_LARGE = Text("A file may have at most {most} MB. Split it into smaller ones.", most=MEGABYTES)
TOO_MANY_GAMES = Text("A file may hold at most {most} games. Split it into smaller ones.", most=GAMES)
TOO_MANY_MOVES = Text("A game may have at most {most} moves.", most=MOVES)
TOO_MANY_STEPS = Text("A game may have at most {most} moves.", most=STEPS)
TOO_DEEP = Text("Variations may lie at most {most} deep inside each other.", most=VARIATION_DEPTH)
