"""What a hand is worth: its matches, its grid's score and a knock."""
