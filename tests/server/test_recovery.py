"""Getting the games back by doing what the host's page and the commands say, on a real server."""

import gc
import html
import re
import shlex
import subprocess
import sys

import pytest

from tests.commands import run
from tests.server.tools import ROOT, damage, scores
from tests.servers import PATIENCE, Server
from tests.table import Table
from tests.web.pages import group_page, visit

SHORT = {"preset": "classic", "holes": 1}


class Home:
    """Two groups have played three games, and the server has been stopped and started since."""

    def __init__(self, server):
        self.server, self.file = server, server.folder / "scorekeeper.sqlite3"
        first = Table.start(server.start().client(), ["Ann", "Bob"], SHORT).play([(1, 2)])
        others = Table.start(server.client(), ["Cy", "Di"], SHORT).play([(5, 6)])
        self.tables = [first, first.rematch().play([(3, 4)]), others]
        self.scores = [scores(table) for table in self.tables]
        self.restart()

    def stop(self):
        assert self.server.interrupt() == 0

    def restart(self):
        self.stop()
        self.server.start()

    def host_link(self):
        printed = run("host-link", "--data", self.server.folder).stdout
        gc.collect()  # Its app marks the database as in use, until it is collected.
        return re.search("/host/.*", printed)[0]

    def open(self, link):
        return visit(self.server.client(), link)

    def has_every_game(self):
        return [scores(table) for table in self.tables] == self.scores


@pytest.fixture
def home(tmp_path):
    (folder := tmp_path / "Gran's games").mkdir()
    server = Server(folder)
    try:
        yield Home(server)
    finally:
        server.kill()
    assert "Traceback" not in server.errors


def paste(command):
    """Runs it as a shell would, away from the data's folder, and returns what it prints."""
    program, *arguments = shlex.split(command)
    return subprocess.check_output(
        [sys.executable, "-m", program, *arguments], cwd=ROOT, text=True, timeout=PATIENCE
    )


def advice(page):
    alert = re.search(r'role="alert">[^<]*<code>(.*?)</code>', page.response.text)
    return html.unescape(alert[1])


def restore_as_told(command):
    listing = paste(command)
    assert re.search(r"^\d{4}-\d\d-\d\d \d\d:\d\d +2 +3 +0 ", listing, re.MULTILINE)
    assert "Restored 3 games" in paste(listing.splitlines()[-1])


@pytest.mark.long
def test_after_an_erase(home):
    first, second, _ = home.tables
    assert "bring it back for 30 days" in group_page(first, "/erase").send(word="ERASE")
    assert first.client.get(first.api).status_code == 404
    home.restart()
    erased = home.open(home.host_link()).follow("/erased")
    assert ("Ann and Bob" in erased, "2 games" in erased) == (True, True)
    group = erased.send("/back").path
    home.restart()
    home.tables[:2] = [Table.at(first.client, f"{group}/{each.uid}") for each in (first, second)]
    assert home.has_every_game()


@pytest.mark.long
def test_after_erasing_and_purging_every_group(home):
    for table in home.tables[1:]:
        group_page(table, "/erase").send(word="ERASE")
        home.open(home.host_link()).follow("/erased").follow("/purge").send()
        home.restart()
    listing = paste(advice(home.open(home.host_link())))
    home.stop()
    # The newest with games has only the second group's, so the host goes by the counts.
    [name] = re.findall(r" 2 +3 +0 +(\S+)", listing)
    command = re.sub(r"scorekeeper-auto-\S+sqlite3", name, listing.splitlines()[-1])
    assert "Restored 3 games" in paste(command)
    home.server.start()
    assert home.has_every_game()


def test_after_damage(home):
    link = home.host_link()
    home.stop()
    damage(home.file)
    for _ in range(2):
        home.server.launch().process.stdout.readline()
        command = advice(home.open(link))
        home.stop()
    restore_as_told(command)
    home.server.start()
    assert home.has_every_game()


@pytest.mark.long
def test_after_damage_that_keeps_the_server_from_starting(home):
    home.stop()
    home.file.write_bytes(bytes(8192))
    assert home.server.launch().process.wait(PATIENCE) == 1
    restore_as_told(re.search("scorekeeper restore.*", home.server.errors)[0])
    home.server.start()
    assert home.has_every_game()


@pytest.mark.long
def test_after_the_file_is_deleted(home):
    link = home.host_link()
    home.file.unlink()
    while_running = advice(home.open(link))
    for _ in range(2):
        home.restart()
    command = advice(home.open(home.host_link()))
    assert command == while_running
    assert command in home.server.errors
    home.stop()
    restore_as_told(command)
    home.server.start()
    assert home.has_every_game()
    assert "Ann and Bob" in home.open(link)
