"""Starting Python. The first start is kept as a snapshot of its memory, and later ones begin from that."""

import gc
import importlib
import random

from stoher import words
from stoher.browser.bridge import Database, Shell
from stoher.browser.host import Host
from stoher.opponents import opponents
from stoher.registry import descriptions


def before_the_snapshot() -> None:
    """Do all that any table would. NumPy must not be imported, since a snapshot cannot hold its libraries."""
    for language in words.LANGUAGES:
        words.translations(language)
    for game in descriptions():
        opponents(game)
    gc.collect()
    gc.freeze()


def after_the_snapshot(database: Database, shell: Shell, thinks: bool) -> Host:
    random.seed()  # Or every start would draw the same numbers.
    importlib.invalidate_caches()
    return Host(database, shell, thinks)
