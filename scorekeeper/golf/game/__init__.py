"""A game, its moves, its standings and the differences between two states of it."""
