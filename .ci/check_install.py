"""Try the scorekeeper that is installed in a virtual environment: `check_install.py VENV [PHOTO]`.

It plays a game, or reads the tests' photo.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener


def fetch(url, method="GET", body=None, language="en"):
    headers = {"Accept-Language": language}
    request = Request(url, body and json.dumps(body).encode(), headers, method=method)
    with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
        return answer.read().decode(errors="replace")


def files_in(text):
    return set(re.findall(r'"(/static/[^"]+)"', text))


def play(root):
    links = json.loads(fetch(f"{root}/api/games", "POST", {"players": ["Ann", "Bob"]}))
    for hole in range(1, 10):
        for seat, cards in enumerate(("5 K J / 5 2 9", "A 3 4 / A 3 6"), 1):
            url = f"{root}{links['api']}/holes/{hole}/seats/{seat}"
            state = json.loads(fetch(url, "PUT", {"cards": cards}, "de"))
    assert [player["total"] for player in state["players"]] == [153, 90], state
    assert state["winners"] == [2], state
    assert state["headline"] == "Bob gewinnt mit 90", state
    [words] = (f for f in files_in(fetch(f"{root}/app", language="de")) if f.endswith("/de.js"))
    assert "Nächste Runde" in fetch(root + words)
    page = fetch(root + links["url"])
    assert 'type="file"' not in page, "A Photo button without the photo extra."
    assert "Ann" in page, page
    shell, worker = fetch(f"{root}/app"), fetch(f"{root}/worker.js")
    assert "addEventListener" in worker, worker
    assert files_in(worker), worker
    assert files_in(worker) <= files_in(shell) == files_in(page), shell
    others = ("/", "/calculator/rules", "/manifest.webmanifest", f"{links['url']}/history")
    files = files_in(shell).union(*(files_in(fetch(root + path)) for path in others))
    assert {"app.js", "app.css", "page.js", "pages.css"} <= {Path(f).name for f in files}, files
    for file in files:
        assert fetch(root + file), file
    return len(files)


def check(venv, home):
    variables = {k: v for k, v in os.environ.items() if not k.startswith(("SCOREKEEPER_", "XDG_"))}
    with subprocess.Popen(
        [venv / "bin/scorekeeper", "--host", "127.0.0.1", "--port", "0"],
        cwd=home.anchor,
        env=variables | {"HOME": str(home)},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            count = play(re.search(r"http://\S+", server.stdout.readline())[0])
        finally:
            server.terminate()
    assert server.returncode == 0, server.returncode
    assert list(home.rglob("golf-scorekeeper/scorekeeper.sqlite3")), "No data in the user’s folder."
    assert not list(venv.rglob("*.sqlite3")), "An upgrade would lose data kept in the environment."
    print(
        f"The installed app scored a game in German, and served its pages and their {count} files."
    )


def check_photo(venv, photo):
    command = [venv / "bin/scorekeeper", "score", "--json", "--photo", photo]
    hands = json.loads(subprocess.check_output(command, cwd=photo.anchor))["hands"]
    assert [hand["total"] for hand in hands] == [17, 7, 44, 9], hands
    print("With the photo extra, it read the four hands in a photo.")


if __name__ == "__main__":
    installed, *photos = (Path(argument).resolve() for argument in sys.argv[1:])
    if photos:
        check_photo(installed, *photos)
    else:
        with tempfile.TemporaryDirectory() as folder:
            check(installed, Path(folder))
