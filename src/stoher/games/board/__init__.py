"""Board games: each is an immutable position and pure functions on it."""
