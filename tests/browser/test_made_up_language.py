"""In a made-up long language, no screen has any English, and nothing is clipped at 320 px."""

from pathlib import Path

import pytest

from tests.browser import test_clipping as clipping
from tests.browser.made_up import MadeUpPhone, made_up, server_that_speaks_it
from tests.browser.test_every_control import SITUATIONS, Explorer
from tests.browser.test_screens import LONG_NAMES
from tests.commands import run
from tests.table import PLAYERS, Table

pytestmark = pytest.mark.long

UNMARKED = Path(__file__).with_name("unmarked.js").read_text(encoding="utf-8").rstrip().rstrip(";")
# A long name may be shown by its last word.
TYPED = sorted(
    {*LONG_NAMES, *" ".join(LONG_NAMES).split(), *PLAYERS, "Annie"}, key=len, reverse=True
)
SMALL = (320, 568)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    started = server_that_speaks_it(tmp_path_factory.mktemp("made-up")).start()
    yield started
    started.kill()
    assert "Traceback" not in started.errors


@pytest.fixture
def phones(browser, server):
    made = []

    def make(**options):
        made.append(MadeUpPhone(browser, server.port, size=SMALL, **options))
        return made[-1]

    yield make
    for phone in made:
        phone.context.close()
    faults = dict.fromkeys(fault for phone in made for fault in phone.faults)
    assert not faults, "\n".join(faults)


def faults_on(page):
    english = [f"Not marked: {text}" for text in page.evaluate(UNMARKED, TYPED)]
    return english + page.evaluate(clipping.CLIPPED)


@pytest.fixture
def look(phone):
    def look(words):
        phone.sees(words)
        phone.page.wait_for_load_state()
        phone.page.evaluate(
            "for (const fold of document.querySelectorAll('details')) fold.open = true"
        )
        for height in (454, SMALL[1]):
            phone.page.set_viewport_size({"width": SMALL[0], "height": height})
            phone.faults += [f"{words}: {fault}" for fault in faults_on(phone.page)]

    return look


def test_english_that_is_left_is_noticed(phone, table):
    phone.open(table.url).is_at("Hole 1 of 9")
    phone.find("h1").evaluate("title => title.append('Ann of Bob')")
    assert "Not marked: Ann of Bob" in faults_on(phone.page)


def test_every_screen_that_a_tap_leads_to(phones, client):
    class Reader(Explorer):
        def look(self):
            seen = super().look()
            phone.faults += faults_on(self.page)
            return seen

    explorer = Reader()
    for situation in SITUATIONS:
        phone = phones(reduced_motion="reduce")
        explorer.explore(phone, situation(phone, client))
        phone.page.close()


def test_eight_long_names(phone, client, look):
    clipping.test_a_hole_from_its_first_card_to_its_summary(phone, client, look)


def test_teams_and_a_result(phone, client, look):
    clipping.test_the_tabs_of_a_team_game_and_its_result(phone, client, look)


@pytest.mark.parametrize(("rules", "keys"), [("skyjo", "12 - -2 10"), ("cabo", "13 12 0 1 10")])
def test_the_keys_of_other_games(phone, client, look, rules, keys):
    clipping.test_the_keys_of_other_games(phone, client, look, rules, keys)


@clipping.EACH_PAGE
def test_the_usual_pages(phone, client, look, pages):
    clipping.test_the_servers_pages(phone, client, look, pages)


def test_the_rarer_pages(phone, client, server, look):
    table = Table.start(client).play()
    other = {"players": ["Annie", "Bob"], "group": table.key}
    Table(client, client.post("/api/games", json=other).json).play([[1, 2]] * 9)
    group = table.group_url
    pages = {
        "/nowhere": "Nothing here",
        "/calculator/rules": "Rules for this hand",
        f"{group}/erase": "Erase this group",
        f"{group}/keys?which=edit": "Replace the link?",
        f"{group}/keys?which=watch": "Replace the link?",
        f"{group}/removed": "Removed games",
        f"{group}/merge": "Merge two players",
        f"{group}/merge?old=Annie&new=Cara": "Is this right?",
        f"{group}/merge?old=Ann&new=Cara": "See that game",
        f"{group}/rules/new": "New rules",
        f"{group}/results/new": "Final scores",
        f"{table.url}/players/new": "This game is over",
    }
    for path, words in pages.items():
        phone.open(path)
        look(words)
    for rows, words in (
        ("1/2/2024,70,60\n8/2/2024,50,55", "That gives"),
        ("1/2/2024,7.5,6", "cannot"),
    ):
        phone.open(f"{group}/import").find("#pasted").fill(f"Ann,Bob,Cara\n{rows}")
        phone.choose("Preview")
        phone.is_at("Check the columns")
        look(words)


def test_the_hosts_pages(phone, client, server, look):
    phone.open(f"{Table.start(client).group_url}/erase").find("#word").fill(made_up("ERASE"))
    phone.choose("Erase this group")
    phone.page.wait_for_url(f"{phone.root}/")
    look("can bring it back")
    link = run("host-link", "--data", server.folder).stdout.strip()
    phone.open(link[link.index("/host/") :])
    look("Erased groups")
    phone.tap("a[href$='/erased']")
    phone.is_at("Erased groups")
    look("Bring back")
    phone.tap("a[href$='/purge'] >> nth=0")
    phone.is_at("Delete for good")
    look("Cancel")
