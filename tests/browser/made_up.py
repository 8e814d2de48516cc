"""A made-up language, a third longer than English and with none of its letters."""

import re
import shutil
import string
import sys

from babel.messages.pofile import write_po
from playwright.sync_api import expect

from scorekeeper.text.language import FIELD
from tests.browser.phone import Phone
from tests.server.tools import ROOT
from tests.servers import Server
from update_translations import extract

# It borrows Bulgarian's dates and lists, which have no Latin letters either.
CODE = "bg"
_LETTERS = dict(zip(string.ascii_lowercase, "абцдефгхијклтпорярсгувщхузл"[:26], strict=True))
_LETTERS |= {vowel: 2 * _LETTERS[vowel] for vowel in "aeiou"}
_LETTERS |= {letter.upper(): own.capitalize() for letter, own in _LETTERS.items()}


def made_up(english):
    parts = re.split(r"(\{[^{}]+\})", english)
    table = str.maketrans(_LETTERS)
    return "".join(part if FIELD.fullmatch(part) else part.translate(table) for part in parts)


def server_that_speaks_it(folder):
    for name in ("static", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    messages = extract()
    messages.locale, messages.fuzzy = CODE, False
    for message in filter(lambda message: message.id, messages):
        if message.pluralizable:
            message.string = tuple(map(made_up, message.id))
        else:
            message.string = "JQK" if message.context == "card letters" else made_up(message.id)
    (folder / "translations").mkdir()
    with (folder / "translations" / f"{CODE}.po").open("wb") as file:
        write_po(file, messages)
    change = f"from scorekeeper import paths; paths.ASSETS = paths.Path({str(folder)!r})"
    command = (sys.executable, "-c", f"{change}; from scorekeeper.cli import main; main()")
    return Server(folder, "--group-limit", "0", command=command)


def _either(english, whole=False):
    """Names stay as they are, so each letter may be in either language."""
    each = (f"(?:{c}|{_LETTERS[c]})" if c in _LETTERS else re.escape(c) for c in english)
    pattern = "".join(each).replace("\\ ", " ")
    return re.compile(f"^{pattern}$" if whole else pattern, re.IGNORECASE)


class MadeUpPhone(Phone):
    """It is told in English what to look for and tap."""

    def __init__(self, browser, port, **options):
        super().__init__(browser, port, locale=CODE, **options)

    def sees(self, text, within="body"):
        super().sees(_either(text), within)

    def control(self, label):
        return super().control(_either(label, whole=True))

    def is_at(self, title):
        expect(self.find("h1")).to_have_text(_either(title, whole=True))
