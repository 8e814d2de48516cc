import os
import subprocess
import sys
from pathlib import Path

import pytest

# Stops at the first attempt to import onnxruntime, so the library never runs with telemetry on.
PROGRAM = """
import os, sys

class Watch:
    def find_spec(self, name, *_):
        if name == "onnxruntime":
            print(os.environ["ORT_DISABLE_TELEMETRY"])
            sys.exit()

sys.meta_path.insert(0, Watch())
__import__(sys.argv[1])
import onnxruntime
"""


@pytest.mark.parametrize("module", ["scorekeeper.photo.networks", "training"])
def test_telemetry_is_off_before_onnxruntime_is_imported(module):
    seen = subprocess.check_output(
        [sys.executable, "-c", PROGRAM, module],
        env=os.environ | {"ORT_DISABLE_TELEMETRY": "0"},
        cwd=Path(__file__).parents[2],
    )
    assert seen.strip() == b"1"
