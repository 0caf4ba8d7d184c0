"""Building the static site: `./play site DIR`."""
