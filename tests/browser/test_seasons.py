"""Importing a workbook, and the pages that follow."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browser.axe import LOOKS, walk
from tests.files.seasons import workbook
from tests.web.pages import page

ROWS = [["Date", "Ann", "Bobby"], ["1/2/2024", 70, 60], ["8/2/2024", 50, 55]]


def choose_file(phone, data):
    file = {"name": "golf.xlsx", "mimeType": "application/octet-stream", "buffer": data}
    phone.find("[type=file]").set_input_files(file)
    phone.choose("Preview")


def put_the_month_first(phone):
    phone.page.get_by_label("Dates have").select_option(label="The month first")


@LOOKS
@pytest.mark.long
def test_a_workbook_is_imported_with_a_doubt_and_a_name(phones, table, size, scheme):
    phone = phones(size=size, color_scheme=scheme).open(f"{table.play().group_url}/import")

    def import_as_bob():
        phone.find(".matching select").select_option("Bob")
        phone.tap("#go")

    def preview_a_merge():
        phone.open(f"{table.group_url}/merge?old=Eve&new=Dave")

    def add_a_result():
        for name, value in {"0-total": "5", "1-player": "Eve", "1-total": "3"}.items():
            phone.find(f"#scores-{name}").fill(value)
        phone.choose("Save")

    walk(
        phone,
        (lambda: choose_file(phone, workbook({"Golf": ROWS})), "1 February or 2 January"),
        (lambda: put_the_month_first(phone), "Jan 2, 2024"),
        (lambda: phone.unfold("More choices"), "The table begins at"),
        (import_as_bob, "2 games imported"),
        ("Records", "Form"),
        (lambda: phone.open(f"{table.group_url}/results/new"), "Final scores"),
        (add_a_result, "Eve wins on 3"),
        (preview_a_merge, "Eve becomes Dave"),
        ("Merge them", "Bobby is Bob"),
        (lambda: phone.open(f"{table.url}/details"), "Date, title and note"),
    )


def test_a_role_is_changed_in_place_and_not_at_all_without_a_connection(phone, table):
    rows = [[*row, kitty] for row, kitty in zip(ROWS, ["Kitty", 40, 35], strict=True)]
    choose_file(phone.open(f"{table.group_url}/import"), workbook({"Golf": rows}))
    role = phone.page.get_by_label("What D1")
    phone.page.route("**/import/answer", lambda route: route.abort())
    role.select_option(label="Skip")
    phone.sees("that was not changed", "#progress")
    expect(role.locator(":checked")).to_have_text("Player")
    phone.page.route("**/import/answer", lambda route: route.continue_(url=f"{route.request.url}s"))
    role.select_option(label="Skip")
    phone.sees("There is nothing at this address", "#progress")
    phone.page.unroute("**/import/answer")
    phone.sees("Kitty wins on 35")
    role.select_option(label="Skip")
    phone.sees("Ann wins on 50")
    phone.page.get_by_label("Use row 2").click()
    phone.choose("Import 1 game")
    phone.sees("1 game imported")


@pytest.mark.long
def test_one_tap_imports_with_names_that_were_just_typed(phone, table):
    choose_file(phone.open(f"{table.group_url}/import"), workbook({"Golf": ROWS}))
    phone.unfold("More choices")
    phone.page.get_by_label("Who is B1").fill("Jo")
    # Off centre, or the browser may join it with the tap on the fold into a double tap.
    phone.page.get_by_label("Who is C1").tap(position={"x": 20, "y": 20})
    phone.page.keyboard.type("Bart")
    phone.tap("#go")
    phone.sees("2 games imported")
    phone.sees("Jo wins on 50")
    phone.sees("Bart wins on 60")


@pytest.mark.long
def test_two_players_of_one_name_are_mended_by_typing_and_nothing_is_lost(phone, table):
    choose_file(phone.open(f"{table.group_url}/import"), workbook({"Golf": ROWS}))
    phone.find("#holes").fill("6")
    phone.unfold("More choices")
    phone.page.get_by_label("Who is C1").fill("Ann")
    phone.tap("#go")
    phone.sees("Add an initial", "#progress")
    phone.page.get_by_label("Who is C1").fill("Ann B")
    phone.choose("Use these names")
    expect(phone.find("#holes")).to_have_value("6")
    phone.tap("#go")
    phone.sees("Ann B wins on 60")


@pytest.mark.long
def test_a_question_that_a_typed_name_raises_can_be_answered(phone, table):
    data = workbook({"Golf": ROWS})
    choose_file(phone.open(f"{table.group_url}/import"), data)
    phone.tap("#go")
    phone.sees("2 games imported")
    choose_file(phone.open(f"{table.group_url}/import"), data)
    phone.unfold("More choices")
    phone.page.get_by_label("Who is C1").fill("Bart")
    phone.tap("#go")
    phone.sees("Answer that first", "#progress")
    expect(phone.find(".doubt")).to_be_in_viewport()
    phone.choose("Yes, leave them out")
    phone.tap("#go")
    phone.sees("2 games already here")


@pytest.mark.long
def test_an_import_that_loses_its_connection_can_be_sent_again(phone, table):
    rows = [ROWS[0], *([date.fromordinal(730_000 + n), 70, 60 + n % 5] for n in range(600))]
    choose_file(phone.open(f"{table.group_url}/import"), workbook({"Golf": rows}))
    phone.sees("600 games")
    phone.page.route("**/import/save", lambda route: route.abort())
    phone.tap("#go")
    phone.sees("The connection was lost", "#progress")
    phone.page.unroute("**/import/save")
    phone.tap("#go")
    phone.sees("600 games imported")


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Pacific/Honolulu"])
@pytest.mark.long
def test_a_date_is_the_same_day_in_every_zone(phones, table, zone):
    page(table, "/details").send(day="2024-12-25", title="Cup", note="Snow")
    phone = phones(timezone_id=zone, locale="en-GB").open(table.play().group_url)
    phone.sees("25 Dec 2024")
    phone.open(f"{table.url}/scorecard").is_at("Cup")
    expect(phone.find(".after")).to_contain_text(["Snow"])
    phone.sees("25 Dec 2024", ".after")


@pytest.mark.long
def test_tonights_leaderboard_keeps_itself_up_to_date(phone, table):
    phone.page.clock.install()
    board = f"{table.watch_url.rpartition('/')[0]}/records?period=tonight"
    phone.open(board).sees("No game has finished tonight")
    table.play()
    phone.page.clock.fast_forward(16_000)
    expect(phone.find(".standings bdi")).to_have_text(["Ann", "Bob", "Cara", "Dave"])


def test_back_after_an_import_that_was_corrected_leads_to_choosing_a_file(phone, table):
    choose_file(phone.open(f"{table.group_url}/import"), workbook({"Golf": ROWS}))
    put_the_month_first(phone)
    phone.sees("Jan 2, 2024")
    phone.tap("#go")
    phone.sees("2 games imported")
    phone.page.go_back()
    expect(phone.control("Preview")).to_be_visible()


def test_the_second_of_two_taps_does_not_reach_the_next_page(phone, table):
    phone.open(f"{table.group_url}/settings")
    # However slowly the page comes, it then seems to have come at once, and time stands still.
    phone.context.add_init_script("performance.now = () => 100; window.setTimeout = () => 0")
    phone.choose("Save")
    phone.page.wait_for_url(f"**{table.group_url}")
    point = phone.centre(phone.find("main a").first)
    under = phone.page.evaluate("(point) => document.elementFromPoint(...point).className", point)
    assert under == "shield"
