"""No number, tab or button is clipped on any screen, at any phone's size, or with text at 200%."""

from pathlib import Path

import pytest

from tests.browser.hands import HOLES
from tests.browser.test_screens import LONG_NAMES
from tests.table import Table

pytestmark = pytest.mark.long

CLIPPED = Path(__file__).with_name("clipping.js").read_text(encoding="utf-8")
SIZES = [(320, 454), (390, 844), (568, 320), (844, 390)]
KNOCKING = {"preset": "classic", "knock": {"fail_add": 10}, "decks": 4}
EIGHT_HANDS = HOLES[0] * 2


class Inspector:
    def __init__(self, phone):
        self.phone, self.faults = phone, []

    def look(self, words):
        """Wait for these words, and then try the screen at every size."""
        page = self.phone.page
        self.phone.sees(words)
        page.wait_for_load_state()
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        browser = self.phone.context.new_cdp_session(page)
        for text in (32, 16):
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            page.wait_for_function(
                "size => getComputedStyle(document.documentElement).fontSize === size",
                arg=f"{text}px",
            )
            for width, height in SIZES:
                page.set_viewport_size({"width": width, "height": height})
                where = f"{words}, {width}×{height}, {text} px"
                self.faults += [f"{where}: {fault}" for fault in page.evaluate(CLIPPED)]
        page.set_viewport_size({"width": 390, "height": 844})


@pytest.fixture
def look(phone):
    inspector = Inspector(phone)
    yield inspector.look
    assert not inspector.faults, "\n".join(inspector.faults)


def test_a_clipped_tab_is_noticed(phone, table):
    phone.open(table.url).is_at("Hole 1 of 9")
    phone.find('[data-tab="scorecard"]').evaluate("tab => tab.style.maxWidth = '20px'")
    assert "“Scorecard” is cut across" in " ".join(phone.page.evaluate(CLIPPED))


def test_a_hole_from_its_first_card_to_its_summary(phone, client, look):
    table = Table.start(client, LONG_NAMES, KNOCKING).play([range(101, 109)])
    table.knock(1, 2)
    phone.open(table.url).keys("5 K J 5")
    look("Hole 2 of 9")
    phone.keys("2 9")
    look("scores 17")
    phone.choose("Type a total")
    phone.keys("1 0 8")
    look("’s total")
    phone.keys("Enter")
    look("score 108?")
    phone.choose("Keep 108")
    phone.saved()
    for name, hand in zip(LONG_NAMES[2:], EIGHT_HANDS[2:], strict=True):
        table.enter(name, hand, hole=2)
    look("Who knocked?")
    phone.tap('[data-seat="8"]')
    look("Ask the referee")
    phone.choose("Adjust")
    look("Points to add")
    phone.open(f"{table.url}?invite=1")
    look("Who are you?")
    phone.choose(LONG_NAMES[2])
    phone.next_hole()
    phone.choose("Tap cards")
    phone.keys("5 K J 5 2 9")
    look("Waiting for 7 players")


@pytest.mark.parametrize(("rules", "keys"), [("skyjo", "12 - -2 10"), ("cabo", "13 12 0 1 10")])
def test_the_keys_of_other_games(phone, client, look, rules, keys):
    phone.open(Table.start(client, LONG_NAMES, rules).url).keys(keys)
    look("Round 1")


def test_the_tabs_of_a_team_game_and_its_result(phone, client, look):
    rules = {"preset": "classic", "holes": 2, "decks": 4, "team_score": "best"}
    body = {"players": LONG_NAMES, "rules": rules, "teams": [[1, 5], [2, 6], [3, 7], [4, 8]]}
    first = Table(client, client.post("/api/games", json=body).json).play([range(101, 109)] * 2)
    table = first.rematch().play([range(101, 109)])
    phone.open(f"{table.url}/scorecard")
    look("After hole 1")
    for tab, words in (("Rules", "Who starts?"), ("Points", "For example"), ("Game", "History")):
        phone.choose(tab)
        look(words)
    phone.choose("New game")
    look("in the order they sit")
    phone.choose("Cards")
    table.play([EIGHT_HANDS], first=2)
    look("Hole 2 is in")
    phone.next_hole()
    look("A new record")
    phone.choose("Share")
    look("Copy as text")


EACH_PAGE = pytest.mark.parametrize(
    "pages",
    [
        {
            "/": "Resume",
            "/new": "Start",
            "/new/rules": "Jokers",
            "/how-to-play?rules=skyjo": "Who starts?",
            "/calculator?cards=5+K+J+5+2+9&counted=21": "You get 21",
            "/import": "Import",
            "{group}": "Past games",
            "{group}/settings": "Group name",
            "{group}/rules": "Saved rules",
            "{group}/records?period=tonight": "In play",
            "{group}/records?by=points": "Form",
            "{group}/records/player?name=Christine": "Win rate",
        },
        {
            "{game}/rules/change": "Jokers",
            "{game}/what-if?rules=jokers": "Would be",
            "{game}/invite": "Scan to play",
            "{game}/players": "Who deals first?",
            "{game}/players/3": "Colour",
            "{game}/players/new": "First hole",
            "{game}/details": "Title",
            "{game}/history": "Undo",
            "{game}/holes/2/seats/1?counted=21": "You get 21",
        },
    ],
    ids=["group", "game"],
)


@EACH_PAGE
def test_the_servers_pages(phone, client, look, pages):
    holes = [range(101, 109), EIGHT_HANDS]
    first = Table.start(client, LONG_NAMES, {"preset": "classic", "holes": 3, "decks": 4})
    table = first.play([*holes, holes[0]]).rematch().play([*holes, holes[1]]).rematch().play(holes)
    phone.open(table.url)
    for path, words in pages.items():
        phone.open(path.format(group=table.group_url, game=table.url))
        look(words)
