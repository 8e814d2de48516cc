"""The JSON API, which the pages’ own scripts use too."""
