"""The Flask app as the phone edition sets it up. These need neither Pyodide nor a browser."""

import json
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from types import SimpleNamespace

import pytest

from phone_edition.wsgi import Site
from tests.server.tools import ROOT
from tests.table import words

ADDRESS = "https://example.org/golf"
JSON = [("Content-Type", "application/json")]


@pytest.fixture
def open_site(tmp_path):
    sites = []

    def open_it(fixture=None):
        folder = tmp_path / str(len(sites))
        folder.mkdir()
        if fixture:
            shutil.copy(ROOT / "tests/fixtures" / fixture, folder / "scorekeeper.sqlite3")
        sites.append(Site(str(folder), ADDRESS))
        sites[-1].checkpoint()
        return sites[-1]

    yield open_it
    for site in sites:
        site.discard()


def get(site, path):
    return site.respond("GET", f"https://example.org{path}", [], b"", "Europe/Berlin")


def send(site, method, path, body, refusal=""):
    return site.respond(method, path, JSON, json.dumps(body).encode(), "zone=UTC", refusal)


def start(site):
    body = {"players": ["Ann", "Bob"], "rules": {"preset": "classic", "holes": 1}}
    return json.loads(send(site, "POST", "/golf/api/games", body).body)


def test_no_page_offers_or_speaks_of_what_needs_a_server(open_site):
    site = open_site()
    links = start(site)
    for seat in (1, 2):
        send(site, "PUT", f"{links['api']}/holes/1/seats/{seat}", {"total": seat})
    pages = ("/players", "/history", "/details", "/rules/change", "/holes/1/seats/1")
    seen, due = set(), [links["url"].rpartition("/")[0], *(links["url"] + to for to in pages)]
    while due:
        if (path := due.pop()).partition("?")[0] in (*seen, "/golf/"):
            continue
        seen.add(path.partition("?")[0])
        status, headers, body = get(site, path)
        assert path.startswith("/golf/")
        assert status in (200, 303, 400, 405), path
        if dict(headers)["Content-Type"].startswith("text/html"):
            due += re.findall(r'="(/[^"#]*)', unescape(body.decode()))
            shown = words(SimpleNamespace(text=body.decode()))
            assert not re.search(r"server|invite|\bhost|watch|bookmark", shown, re.I), path
    assert len(seen) > 25
    for path in (f"{links['url']}/invite", f"{links['url'].rpartition('/')[0]}/keys"):
        assert get(site, path).status == 501


def test_only_a_write_needs_storing_and_a_refused_one_changes_nothing(open_site):
    site = open_site()
    hand = f"{start(site)['api']}/holes/1/seats/1"
    assert site.checkpoint()
    status, headers, body = send(site, "PUT", hand, {"total": 3}, refusal="store")
    assert (status, dict(headers)["Retry-After"]) == (503, "2")
    assert "storage is full" in json.loads(body)["error"]
    assert get(site, "/golf/api/groups").status == 200
    assert not site.checkpoint()
    assert send(site, "PUT", hand, {"total": 3}).status == 200
    assert site.checkpoint()


def test_there_is_a_copy_only_after_an_upgrade(open_site):
    assert open_site().copy_before_upgrade is None
    assert "from-format-4" in Path(open_site("v4.sqlite3").copy_before_upgrade).name


def test_a_usual_start_imports_only_libraries_that_the_phone_has_and_pages_need(open_site):
    folder = open_site().app.config["DATA"]
    script = f"""
import sys
before = {{*sys.modules}}
from phone_edition.wsgi import Site
Site({folder!r}, {ADDRESS!r})
print(*{{name.partition(".")[0] for name in sys.modules.keys() - before}} - sys.stdlib_module_names)
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    imported = {name for name in run.stdout.split() if not name.startswith(("_", "cython"))}
    listed = (ROOT / "phone_edition/requirements.txt").read_text().replace("-", "_").split("\n")
    assert imported - {*listed, "greenlet"} == {"phone_edition", "scorekeeper"}, run.stderr
    assert not imported & {"alembic", "chardet", "python_calamine", "xlsxwriter"}
