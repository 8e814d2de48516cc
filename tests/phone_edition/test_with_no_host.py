"""Everything that one phone can use, with the static host stopped."""

import json
from io import BytesIO

import pytest
from playwright.sync_api import expect
from xlsxwriter import Workbook

from tests.browser.axe import faults
from tests.browser.hands import HOLES, TOTALS
from tests.browser.offline import type_cards
from tests.server.tools import ROOT
from tests.table import AWKWARD_NAMES, PLAYERS, Table

pytestmark = pytest.mark.long


@pytest.fixture
def server(make_app, tmp_path):
    return make_app(DATA=tmp_path / "server").test_client()


def import_file(phone, name, data):
    phone.open("/").tap("a[href$='/import']")
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    phone.find("input[type=file]").set_input_files(file)
    phone.choose("Preview")


def test_house_rules_nine_holes_the_referee_records_and_a_move_to_a_server(phone, host, server):
    phone.install()
    host.stop()
    phone.restart().open("/").tap("[data-new-game]")
    phone.name_players(*PLAYERS)
    phone.choose("House rules")
    phone.tap("#ask-jokers button:text-is('−5')")
    phone.choose("Use these rules")
    phone.sees("with house rules", ".tiles [aria-pressed=true]")
    phone.choose("Start")
    for hands in HOLES:
        type_cards(phone, *hands)
        phone.next_hole()
    phone.sees("Dave wins on 157")

    phone.open(f"{phone.game_url}/scorecard?hole=1&seat=1").tap("main a[href*='/holes/']")
    phone.page.get_by_label("I counted", exact=True).fill("21")
    phone.choose("Why?")
    phone.sees("You get 21 if twos are worth +2")
    phone.tap("a[href*='/what-if']")
    phone.choose("Rescore this game")
    phone.sees("rescored", "#flashed")
    url = phone.game_url
    assert phone.totals_in_database(url) == [191, 181, 220, 173]
    phone.choose("Undo")
    phone.sees("Undone")
    phone.open(f"{url}/scorecard").has_totals(TOTALS)

    phone.choose("Game")
    phone.tap("a:has-text('All games and records')")
    phone.choose("Records")
    phone.sees("Dave", "table >> nth=0")
    phone.page.go_back()
    export = phone.unfold().download("a[href$='export.json']")
    moved = Table(server, server.post("/api/import", data=export).json)
    assert (moved.each("total"), moved.state["rules"]["values"]["X"]) == (TOTALS, -5)


def test_a_group_comes_from_a_server_and_goes_out_and_in_as_a_workbook(phone, host, server):
    host.path, host.root = "", host.root.removesuffix("/golf")
    table = Table.start(server, AWKWARD_NAMES[:4]).play(HOLES)
    table.rematch()
    phone.restart().install()
    host.stop()
    import_file(phone, "golf.json", server.get(f"/api{table.group_url}/export.json").data)
    phone.tap("#go")
    phone.sees("2 games imported")
    workbook = phone.unfold().download("a[href$='export.xlsx']")
    phone.tap("a.item:has-text('wins on 157')")
    phone.has_totals(TOTALS)
    assert phone.fetch(f"/api{phone.game_url}")[1]["players"][3]["name"] == "Zoë"

    import_file(phone, "golf.xlsx", workbook)
    phone.tap("#go")
    phone.sees("imported")
    phone.open("/")
    expect(phone.find("h2")).to_have_count(2)
    import_file(phone, "old.csv", "Hole,Zoë,André,Cy\n1,3,4,1\n2,5,6,2\n".encode("cp1252"))
    phone.sees("André 10")
    phone.page.get_by_label("What D1").select_option(label="Skip")
    phone.sees("Zoë wins on 8")


def test_a_workbook_that_cannot_be_read_says_why_and_costs_no_game(phone):
    phone.install().start_game().keys("5 K J 5 2 9")
    url = phone.game_url
    phone.stored_all()
    with Workbook(vast := BytesIO()) as book:
        sheet = book.add_worksheet()
        for place in ("A1", "XFD1048576"):
            sheet.write(place, 1)
    import_file(phone, "vast.xlsx", vast.getvalue())
    phone.sees("spans over 2,000,000 cells by the tab “Sheet1”")
    import_file(phone, "cut.xls", b"\xd0\xcf\x11\xe0" + bytes(600))
    phone.sees("cut short or damaged")
    assert phone.totals_in_database(url) == [17, 0]


def test_the_front_page_offers_a_copy_and_drops_an_erased_group(phone):
    phone.install()
    assert faults(phone) == []
    phone.start_game("Ann", "Bob").sees("Top row first")
    expect(phone.page.get_by_text("Invite")).to_have_count(0)
    phone.keys("5 K J 5 2 9").stored_all()
    group = phone.game_url.rpartition("/")[0]
    for name in "CDEF":
        body = {"group": group.removeprefix("/g/"), "players": [name, name * 2]}
        assert phone.fetch("/api/games", "POST", body)[0] == 201
    phone.choose("Game")
    expect(phone.page.get_by_text("Invite")).to_have_count(0)
    phone.sees("For several phones, a link to watch or Photo, run the scorekeeper on a computer")
    phone.tap("a:has-text('Front page')")
    phone.sees("Ann and Bob: 5 games with no copy")
    assert faults(phone) == []
    phone.page.evaluate(_CANCEL_THE_SHARE_SHEET)
    phone.choose("Save a copy")
    phone.page.wait_for_function("() => navigator.wasCancelled")
    phone.open("/").sees("5 games with no copy")
    assert len(json.loads(phone.download("a:text-is('Save a copy')"))["games"]) == 5
    expect(phone.find(".notice")).to_have_count(0)
    phone.tap("a.game:has-text('Ann and Bob')")
    phone.has_totals([17, 0])

    phone.open(f"{group}/erase").find("#word").fill("erase")
    phone.choose("Erase this group")
    phone.sees("The group is erased.")
    expect(phone.find(".game")).to_have_count(0)
    assert phone.fetch(f"/api{group}/export.json")[0] == 404


def test_looking_through_old_games_keeps_the_one_in_play_and_its_half_hand(phone):
    phone.install().start_game("Ann", "Bob").keys("3 3")
    phone.stored_all()
    body = {"group": phone.game_url.split("/")[2], "players": ["Cy", "Di"]}
    body |= {"rules": {"preset": "classic", "holes": 1}, "started_at": "2020-01-01T10:00:00Z"}
    for _ in range(11):
        url = phone.fetch("/api/games", "POST", body)[1]["url"].removeprefix("/golf")
        for seat in (1, 2):
            phone.fetch(f"/api{url}/holes/1/seats/{seat}", "PUT", {"total": seat})
        phone.open(f"{url}/scorecard").sees("Cy wins on 1")
    phone.open("/").choose("Resume")
    phone.has_cards("3 3")


def test_how_to_play_opens_from_the_front_page_and_from_a_link(phone, host):
    phone.open("/how-to-play?rules=skyjo").sees("Deal twelve cards each")
    phone.install()
    host.stop()
    phone.tap("text=How to play")
    phone.sees("Deal six cards each")
    phone.choose("Front page")
    phone.is_at("Golf scorekeeper")
    phone.open('/how-to-play?rules={"preset":"classic","look":"always"}').sees("at any time")


def test_a_store_of_format_1_opens_whole(phone):
    """It holds the phone's IndexedDB and localStorage, with one hand still in the outbox."""
    kept = json.loads((ROOT / "tests/fixtures/phone-1.json").read_text(encoding="utf-8"))
    phone.open("/licences.txt").page.evaluate(_PUT_BACK, kept)
    phone.install().choose("Resume")
    phone.has_totals([24, 7])
    phone.stored_all()
    assert phone.totals_in_database(phone.game_url) == [24, 7]
    phone.choose("Game")
    phone.tap("a:has-text('All games and records')")
    phone.sees("Bob wins on 7")


_CANCEL_THE_SHARE_SHEET = """() => {
  navigator.standalone = true;
  navigator.share = async () => {
    navigator.wasCancelled = true;
    throw new DOMException("Cancelled", "AbortError");
  };
}"""
_PUT_BACK = """async ({ indexedDB: { name, version, stores }, localStorage: texts }) => {
  Object.assign(localStorage, texts);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [store, entries] of Object.entries(stores)) {
      const made = opening.result.createObjectStore(store);
      const bytes = (base64) => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
      for (const [key, value] of entries) made.put(value.base64 ? bytes(value.base64) : value, key);
    }
  };
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  opening.result.close();
}"""


def test_every_language_is_there_with_no_signal(phone, host):
    phone.install().start_game("Ann", "Bob").keys("5 K J 5 2 9").stored_all()
    game = phone.game_url
    host.stop()
    phone.restart().open("/").find("#language").select_option("de")
    phone.sees("Alles funktioniert ohne Netz")
    phone.sees("Klassisch", ".game")
    phone.open(f"{game}/holes/1/seats/1?counted=21").sees("wenn Zweien +2 zählen")
    expect(phone.find(".grid .card").nth(2)).to_have_text("B")
    phone.open(f"{game}/history?lang=fr").sees("5 R V / 5 2 9")
    phone.restart().open(f"{game}/rules").sees("Qui commence")
    assert phone.fetch(f"/api{game}")[1]["headline"] == "No leader yet"
