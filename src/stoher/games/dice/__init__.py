"""Dice games, beside the few parts that they share."""
