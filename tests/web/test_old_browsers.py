"""Browsers of 2023 fail on these, and the browsers that run our tests would not show it."""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "static"
GUARDED = re.compile(r"^@supports .*?^}", re.DOTALL | re.MULTILINE)
TOO_NEW = {
    "a style in text-decoration": ("css", r"text-decoration: [\w-]+ "),
    "other words for content": ("css", r'content: ".*" / '),
    "color-mix": ("css", r"color-mix\("),
    "nested rules": ("css", r"(?m)^\s*&"),
    ":has() in a list of selectors": ("css", r"(?m),\n.*:has\(|:has\(.*,$"),
    ":has() in a script": ("js", r":has\("),
    "role as a property": ("js", r"\.role =|createElement\([^;]*role:"),
}


@pytest.mark.parametrize("feature", TOO_NEW)
def test_nothing_depends_on(feature):
    kind, pattern = TOO_NEW[feature]
    texts = {path: path.read_text("utf-8") for path in (STATIC / kind).rglob(f"*.{kind}")}
    assert texts
    bare = {name: re.sub(r"/\*.*?\*/", "", GUARDED.sub("", text)) for name, text in texts.items()}
    assert [name for name, text in bare.items() if re.search(pattern, text)] == []
