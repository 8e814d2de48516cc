"""A scorekeeper for the card game Golf."""
