"""Telling JSON that stops early from JSON that is damaged."""

import json
import re

# What is left after the last whole token, if the text stops there or inside the next one.
_UNFINISHED = re.compile(
    r"""
    "(?:[^"\\]++|\\.)*+\\?       # a string
    | \\?u[0-9a-fA-F]{0,4}       # an escape in a string
    | - | \. | [eE][-+]?         # a number
    | t|tr|tru | f|fa|fal|fals | n|nu|nul
    |
    """,
    re.VERBOSE,
)


def is_cut_short(text: str) -> bool:
    text = text.lstrip()
    try:
        json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        return bool(_UNFINISHED.fullmatch(text, error.pos))
    except (ValueError, RecursionError):
        # A number too long or a nesting too deep, which no export has.
        return False
    return False
