"""Lets a plain `flask run` find the app in a checkout."""

from scorekeeper import create_app

__all__ = ["create_app"]
