"""What one table, and all tables together, may use. docs/hosting.md states these figures."""

WATCHERS_PER_TABLE = 200
# A subscriber that falls this far behind loses its oldest states. The page fetches any that it missed.
BACKLOG = 64

# With no subscriber, computers play on among themselves for this long after a request about their table.
UNWATCHED_SECONDS = 5.0

IDLE_SECONDS = 600.0
TABLES_IN_MEMORY = 5000
ENTRIES_IN_MEMORY = 500_000

INVITATION_SECONDS = 24 * 60 * 60.0
SEAT_CODE_SECONDS = 10 * 60.0

# A household. docs/household.md states these figures.
PEOPLE = 200
UNFINISHED_LISTED = 200
HISTORY_PAGE = 20
EVENING_GAMES = 100
NAMED_RULES = 8  # For one game.
PAD_ROWS = 500
PAD_POINTS = 9_999_999  # In one entry.
ANSWERS = 200  # To one puzzle.
HOUSEHOLD_FILE_BYTES = 64 * 1024 * 1024
# While one game goes on, the household is told of its moves no more often than this.
QUIET_SECONDS = 60.0
