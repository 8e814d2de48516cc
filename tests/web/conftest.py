import pytest
from jinja2 import BytecodeCache


class _Compiled(BytecodeCache):
    """Each test has an app of its own, and compiling templates again would be most of its time."""

    def __init__(self):
        self.kept = {}

    def load_bytecode(self, bucket):
        bucket.code = self.kept.get(bucket.key)

    def dump_bytecode(self, bucket):
        self.kept[bucket.key] = bucket.code


_COMPILED = _Compiled()


@pytest.fixture
def app(app):
    app.jinja_env.bytecode_cache = _COMPILED
    return app
