"""The arithmetic that the players of dice games share."""
