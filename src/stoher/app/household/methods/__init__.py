"""The household's methods, a group to a file. `Household` puts them together."""
