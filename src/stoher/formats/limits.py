"""How much a file may hold. docs/files.md states these figures."""

from stoher.engine import Text

MEGABYTES = 32
FILE_BYTES = MEGABYTES * 1024 * 1024  # And as much again once it is unzipped.
FILES_IN_A_ZIP = 2000
GAMES = 100_000
LINES = 1_000_000  # Of backgammon or of positions.
# In one game of chess or draughts, or one match of backgammon. The rules end a game of ours before this.
MOVES = 15_000
GAME_LETTERS = 2_000_000  # With its comments and variations.
STEPS = 500_000  # In a record, which is about as many as the largest file has room for.
VARIATION_DEPTH = 100

TOO_LARGE = Text("A file may have at most {most} MB. Split it into smaller ones.", most=MEGABYTES)
TOO_LARGE_UNZIPPED = Text(
    "Unzipped, a file may have at most {most} MB. Split it into smaller ones.", most=MEGABYTES
)
TOO_MANY_FILES = Text("A zip may hold at most {most} files of games.", most=FILES_IN_A_ZIP)
TOO_MANY_GAMES = Text("A file may hold at most {most} games. Split it into smaller ones.", most=GAMES)
TOO_MANY_LINES = Text("A file may have at most {most} lines. Split it into smaller ones.", most=LINES)
TOO_MANY_MOVES = Text("A game may have at most {most} moves.", most=MOVES)
TOO_MANY_STEPS = Text("A game may have at most {most} moves.", most=STEPS)
TOO_LONG = Text("With its comments, a game may have at most {most} characters.", most=GAME_LETTERS)
TOO_DEEP = Text("Variations may lie at most {most} deep inside each other.", most=VARIATION_DEPTH)
