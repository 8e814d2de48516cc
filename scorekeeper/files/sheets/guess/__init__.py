"""Guesses what nobody has chosen. It may be wrong, since the page shows it.

Where a wrong guess could change a winner unseen, the API refuses unless the request settles it.
"""
