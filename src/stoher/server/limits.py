"""What one request, one client and one server may use. docs/hosting.md states these figures.

The rates are in `guards/rate_limits.py`, and the limits of a table in `stoher.app.limits`.
"""

import os

BODY_BYTES = 64 * 1024
MESSAGE_BYTES = 1024
LONGEST_ACTION = 4000

FILES = "/api/files"  # The routes whose body is a file, which has a limit of its own.
HOUSEHOLD_FILES = "/api/household/files"  # Likewise, for a household's file.
ANALYSIS = "/api/analysis"  # These bring a whole game, or a whole analysis.
ANALYSIS_BYTES = 8 * 1024 * 1024
HEALTH = "/health"  # It answers to any host name, since a load balancer uses its own.

DEVICES = 30  # In one household.
DEVICE_CODE_DIGITS = 12
DEVICE_CODE_SECONDS = 10 * 60.0
COOKIE_SECONDS = 400 * 24 * 60 * 60  # Browsers allow no more. Each page renews it.

SOCKETS_IN_ALL = 10_000
SOCKETS_PER_CLIENT = 200

THREADS = max(4, os.cpu_count() or 1)
THREADS_PER_CLIENT = 2
# A player keeps to its own, much shorter, time. This is for one that hangs.
LONGEST_THOUGHT_SECONDS = 10.0
# How long a move waits for its player to be prepared, if a weaker level could make it instead.
PREPARATION_SECONDS = 0.4
