"""Where the app's own files and its data are, in a checkout or installed."""

from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).parent
# A wheel carries the templates inside the package. A checkout has them beside it.
_IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
ASSETS = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE


def default_data() -> Path:
    # Flask's own choice would be inside the virtual environment, where an upgrade loses it.
    return ASSETS / "instance" if _IN_CHECKOUT else user_data_path("golf-scorekeeper", False)
