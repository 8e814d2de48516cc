import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.hands import HOLES
from tests.table import AWKWARD_NAMES, Table

SIZES = [(320, 568), (390, 844), (568, 320), (1280, 800)]
EVERY_KEY = {"preset": "jokers", "values": {"OJ": 0, "QS": 13, "RK": -1}}


def scrolls_sideways(phone):
    return phone.page.evaluate("document.documentElement.scrollWidth > innerWidth")


def check(phone):
    assert not scrolls_sideways(phone), phone.page.url
    results = Axe().run(phone.page)
    assert results.violations_count == 0, f"{phone.page.url}\n{results.generate_report()}"


@pytest.mark.parametrize(("size", "scheme"), [((320, 568), "light"), ((1280, 800), "dark")])
def test_every_page_passes_axe_and_fits_the_screen(phones, client, size, scheme):
    phone = phones(size=size, color_scheme=scheme)
    old = Table.start(client, (*AWKWARD_NAMES[:3], "W" * 40)).play(HOLES)
    old.enter("O'Neil", "2 3 4 / 2 5 6")
    table = old.rematch().play(HOLES).rematch().play(HOLES[:2])
    game = ("", "/scorecard", "/rules", "/rules/change", "/what-if?rules=jokers", "/game")
    more = ("/invite", "/players", "/players/new", "/players/4", "/history", "/holes/3/seats/1")
    group = ("", "/new", "/records", "/records/player?name=O'Neil", "/settings", "/erase")
    for path in (
        *(table.url + page for page in game + more),
        *(table.group_url + page for page in (*group, "/removed", "/import")),
        f"{old.url}/scorecard",
        f"{old.url}/holes/1/seats/2?counted=14",
        old.watch_url,
        "/",
        "/new",
        "/calculator?cards=5+K+J+5+2+9&counted=21",
        "/nowhere",
    ):
        phone.open(path).page.evaluate(
            "for (const d of document.querySelectorAll('details')) d.open = true"
        )
        check(phone)
    sheet = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"Hole,Ann,Bob\n1,4,5\n2,6,7\n"}
    phone.open("/import").find("#file").set_input_files(sheet)
    phone.choose("Preview")
    phone.sees("Ann wins on 10")
    check(phone)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_state_of_card_entry_passes_axe(phones, client, scheme):
    table = Table.start(client, ("Ann", "Bob"), {"preset": "classic", "knock": {"fail_add": 10}})
    phone = phones(color_scheme=scheme).open(f"{table.url}?invite=1")
    for step in (
        lambda: None,
        lambda: phone.choose("Ann"),
        lambda: phone.keys("5 K J 5 2 9"),
        lambda: phone.tap('[data-seat="2"]'),
        lambda: phone.choose("Type a total"),
        lambda: phone.keys("4 Enter"),
        lambda: phone.tap('[data-do="fix 1 1"]'),
        lambda: phone.choose("More"),
        lambda: phone.choose("Clear this hand"),
    ):
        step()
        phone.saved()
        check(phone)


@pytest.mark.parametrize("size", SIZES)
def test_the_grid_and_every_key_show_without_scrolling(phones, client, size):
    phone = phones(size=size)
    for layout in ("2x2", "2x3", "2x4", "2x5", "3x3"):
        table = Table.start(client, AWKWARD_NAMES, EVERY_KEY | {"layout": layout})
        phone.open(table.url).keys("K")
        assert not scrolls_sideways(phone)
        for part in (
            phone.find("#stage .grid"),
            phone.find(".keys"),
            phone.find("[aria-current] b"),
        ):
            expect(part).to_be_in_viewport(ratio=0.99)
        boxes = phone.find(".keys button").evaluate_all(
            "keys => keys.map(key => Math.min(key.offsetWidth, key.offsetHeight))"
        )
        assert len(boxes) == 18
        assert min(boxes) >= 44


def test_awkward_names_are_shown_as_typed_and_totals_stay_visible(phone, client):
    table = Table.start(client, AWKWARD_NAMES).play([range(101, 107)])
    for page, names in (("", "#players bdi"), ("/scorecard", "thead bdi")):
        expect(phone.open(table.url + page).find(names)).to_have_text(list(AWKWARD_NAMES))
        for total in phone.find("#players b, tfoot b").all():
            total.scroll_into_view_if_needed()
            expect(total).to_be_in_viewport(ratio=0.95)
        phone.has_totals(range(101, 107))


def test_eight_players_and_eighteen_holes_can_be_read_at_360_by_640(phones, client):
    names = (*AWKWARD_NAMES, "Christopher", "Eve")
    table = Table.start(client, names, {"preset": "classic", "holes": 18}).play(
        [range(10, 18)] * 18
    )
    phone = phones(size=(360, 640)).open(f"{table.url}/scorecard")
    assert not scrolls_sideways(phone)
    phone.has_totals([18 * score for score in range(10, 18)])
    expect(phone.find(".subtotal th")).to_have_text(["Out", "In"])
    phone.find(".scores").evaluate("card => card.scrollIntoView({block: 'center'})")
    for column in range(8):
        name, total = phone.find("thead bdi").nth(column), phone.find("tfoot b").nth(column)
        name.evaluate("name => name.scrollIntoView({block: 'nearest', inline: 'center'})")
        for part in (name, total):
            expect(part).to_be_in_viewport(ratio=0.95)
            assert part.evaluate("part => part.scrollWidth <= part.clientWidth")
    pages = re.findall(rb"/Type\s*/Page\b", phone.page.pdf(format="A4"))
    assert len(pages) == 1


@pytest.mark.parametrize(
    ("zone", "utc"),
    [("America/Los_Angeles", "2024-03-02T07:30:00Z"), ("Pacific/Auckland", "2024-03-01T10:30:00Z")],
)
def test_a_game_at_half_past_eleven_has_that_days_date(phones, client, table, zone, utc):
    file = client.get(f"{table.api}/export.json").json
    file["games"][0]["started_at"] = utc
    imported = Table(client, client.post("/api/import", data=json.dumps(file)).json)
    phone = phones(timezone_id=zone, locale="en-GB").open(imported.group_url)
    expect(phone.find("time")).to_have_text("1 Mar 2024")


def test_the_result_and_the_invite_link_can_be_copied_over_plain_http(phone, table):
    def pasted():
        phone.open("/calculator").find("#cards").press("ControlOrMeta+v")
        return phone.find("#cards").input_value()

    table.play()
    phone.open(f"{table.url}/scorecard").choose("Copy the result")
    assert "Ann and Bob share the win on 75" in pasted()
    phone.open(f"{table.url}/invite").choose("Copy the link to play")
    assert pasted() == f"{phone.root}{table.url}?invite=1"


def test_the_screen_is_kept_awake_where_the_browser_allows(phone, table):
    phone.context.add_init_script("navigator.wakeLock = {request: async k => { window.lock = k }}")
    phone.open(table.url)
    assert phone.page.evaluate("window.lock") == "screen"


def test_the_manifest_opens_on_the_group_and_its_icons_exist(phone, table, client):
    manifest = phone.open(table.url).find("[rel=manifest]").get_attribute("href")
    described = client.get(manifest).json
    assert described["start_url"] == table.group_url
    for icon in described["icons"]:
        assert client.get(icon["src"]).data.startswith(b"\x89PNG")
