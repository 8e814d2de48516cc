"""Runs the tests in `tests/js`, which need Node but no browser."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.tools import need

ROOT = Path(__file__).parents[2]
FILES = sorted((ROOT / "tests" / "js").glob("*.test.js"))


def find_node():
    node = shutil.which("node")
    version = node and subprocess.check_output([node, "--version"], text=True)
    return node if version and int(re.search(r"\d+", version)[0]) >= 20 else None


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_under_node(file):
    node = need(find_node(), "No Node 20 or later: install it to test the phone's scripts.")
    run = subprocess.run(
        [node, "--test", "--test-reporter=tap", file],
        env=os.environ | {"PYTHON": sys.executable},
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"^# pass [1-9]", run.stdout, re.MULTILINE), run.stdout
