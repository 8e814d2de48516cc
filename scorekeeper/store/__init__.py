"""Where groups and games are kept, and the only code that changes them."""
