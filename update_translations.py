"""Brings each catalogue in `translations/` in line with the messages in the source.

`make translations` runs it. A language that is named, as in `ARGS=it`, gets a new catalogue.
"""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

PROJECT = Path(__file__).parent
SOURCES = {
    "scorekeeper/**/*.py": "python",
    "phone_edition/*.py": "python",
    "templates/**/*.html": "jinja2",
    "static/js/**/*.js": "javascript",
}
_KEYWORDS = {
    **dict.fromkeys(("_", "lazy", "rich", "Message")),
    **dict.fromkeys(("ngettext", "Plural"), DEFAULT_KEYWORDS["ngettext"]),
    **dict.fromkeys(("pgettext", "lazy_pgettext"), DEFAULT_KEYWORDS["pgettext"]),
}
_OPTIONS = {"silent": "false", "parse_template_string": True}


def extract() -> Catalog:
    """Each message lists its files, which is how the server knows what the scripts need."""
    found = Catalog()
    for pattern, method in SOURCES.items():
        for file in sorted(PROJECT.glob(pattern)):
            place = [(file.relative_to(PROJECT).as_posix(), 0)]
            for _line, english, _notes, context in extract_from_file(
                method, file, _KEYWORDS, (), _OPTIONS
            ):
                found.add(english, locations=place, context=context)
    return found


def updated(file: Path, source: Catalog) -> bytes:
    """A new message that is like an old one gets its translation, marked as fuzzy."""
    catalogue = Catalog(file.stem, fuzzy=False)
    if file.exists():
        catalogue = read_po(BytesIO(file.read_bytes()))
    catalogue.update(source, update_creation_date=False)
    write_po(written := BytesIO(), catalogue, width=100, ignore_obsolete=True)
    return written.getvalue()


if __name__ == "__main__":
    folder, messages = PROJECT / "translations", extract()
    for path in {*folder.glob("*.po"), *(folder / f"{code}.po" for code in sys.argv[1:])}:
        path.write_bytes(updated(path, messages))
