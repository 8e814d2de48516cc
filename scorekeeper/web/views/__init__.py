"""The pages. Each view parses, calls the store or the game, and renders."""
