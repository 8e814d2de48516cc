"""Why the store would not, or could not, do something."""

from scorekeeper.golf.errors import GolfError


class NotFoundError(GolfError):
    """The group, game or change is not there."""


class TooManyError(GolfError):
    """One address has started more groups than it may."""


class UnavailableError(Exception):
    """The database cannot be used just now. Nothing was changed."""


class StartupError(Exception):
    """The app cannot start. The message is for whoever runs it."""
