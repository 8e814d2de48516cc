"""Packs Python and the static pages for `build.js`, which runs this inside Pyodide.

Bytecode is particular to one version of Python, and from source the imports take twice as long.
"""

import json
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from tempfile import mkdtemp

from flask import render_template

from phone_edition.wsgi import Site
from scorekeeper.text.catalogues import languages
from scorekeeper.web.http import assets
from scorekeeper.web.http.headers import CSP

Files = Iterable[tuple[str, bytes]]

# Compiled modules and Babel's data cannot be loaded from a zip, so the worker unpacks these.
_NATIVE = ("pydantic_core", "python_calamine", "babel/")
_LEFT_OUT = re.compile(
    # ijson and MarkupSafe have no wheel for Pyodide, and do without their C modules.
    r"-linux-gnu\.so$|\.libs/|\.(pyi|pyx|pxd|c|pyc)$|\.dist-info/|^bin/|/py\.typed$"
    r"|^(alembic|mako|sqlalchemy)/(testing|templates)/|^pydantic/(v1/|mypy)|^werkzeug/debug/"
    r"|^(_pyrepl|multiprocessing|unittest|xml/(dom|sax)|xmlrpc)/"
    r"|^(_pydatetime|_pyio|bdb|doctest|mailbox|optparse|pdb|pickletools|pydoc|tarfile)\.py$"
    r"|^(ftp|imap|plist|pop|smtp)lib\.py$"
    r"|^scorekeeper/(cli\.py|server/|photo/(?!__init__|extra))|^static/(js|css)/"
    # Babel knows a thousand locales, and Flask-Babel's time zones go unused.
    rf"|^babel/locale-data/(?!(root|en_001|en_GB|{'|'.join(languages())})\.)|^pytz/zoneinfo/"
    r"|^phone_edition/(?!__init__|groups|wsgi)"
)
# Alembic finds migrations by their source files.
_AS_SOURCE = re.compile(r"^scorekeeper/store/migrations/")
# A PEP 552 header for bytecode that is never checked against its source.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_ROOT = "/the-site"


def pack(project: str, libraries: str, out: str) -> str:
    """Write the zips and the static files. Returns the front page's HTML."""
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        _write_zip(Path(out, "stdlib.zip"), [(n, stdlib.read(n)) for n in stdlib.namelist()])
    found = list(_files(Path(libraries), "."))
    _write_zip(Path(out, "libraries.zip"), (f for f in found if not f[0].startswith(_NATIVE)))
    _write_zip(Path(out, "native.zip"), (f for f in found if f[0].startswith(_NATIVE)))
    own = _files(
        Path(project), "scorekeeper", "templates", "static", "translations", "phone_edition"
    )
    _write_zip(Path(out, "app.zip"), own)
    return _write_pages(Path(out, "site"))


def _files(root: Path, *folders: str) -> Iterator[tuple[str, bytes]]:
    for path in sorted(path for folder in folders for path in (root / folder).rglob("*")):
        if path.is_file() and not _LEFT_OUT.search(name := str(path.relative_to(root))):
            yield name, path.read_bytes()


def _write_zip(target: Path, files: Files) -> None:
    """Not compressed, so that no start has to inflate it. It is gzipped whole for the download."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in files:
            if _LEFT_OUT.search(name):
                continue
            if name.endswith(".py") and not _AS_SOURCE.match(name):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = f"{name}c", _HEADER + marshal.dumps(code)
            # With no date, an unchanged zip keeps its hash, and no phone downloads it again.
            archive.writestr(zipfile.ZipInfo(name), data)


def _write_pages(site: Path) -> str:
    """Their links are relative, so that the site works under any path."""
    running = Site(mkdtemp(), f"https://localhost{_ROOT}")
    with running.app.test_request_context(base_url=f"https://localhost{_ROOT}"):
        scripts = {assets.language_file(code): assets.language_script(code) for code in languages()}
        for name, data in (assets.all_files() | scripts).items():
            if not name.startswith(("photo.", "worker.")):
                file = site / assets.asset(name).removeprefix(f"{_ROOT}/")
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
        page = render_template("app.html")
    answer = running.respond("GET", f"{_ROOT}/manifest.webmanifest", [], b"", "")
    manifest = json.loads(answer.body.decode().replace(f"{_ROOT}/", "./"))
    # An id is never relative to the site. Without one, the start URL serves.
    del manifest["id"]
    (site / "manifest.webmanifest").write_text(json.dumps(manifest | {"start_url": "./"}))
    # A static host sends no headers of ours.
    policy = f'<meta http-equiv="Content-Security-Policy" content="{CSP}">'
    return page.replace(f"{_ROOT}/", "./").replace("<title>", f"{policy}\n<title>")
