"""Cards, their notation, and the rules that a game is played by."""
