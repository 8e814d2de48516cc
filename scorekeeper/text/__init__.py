"""The sentences that are made from the game's facts."""
