"""The game of Golf as pure code: no web, no database."""
