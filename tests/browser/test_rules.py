from playwright.sync_api import expect

from tests.table import Table


def test_a_dispute_is_settled_from_the_scorecard_to_an_adopted_rule(phone, table):
    table.play([("2 3 4 / 2 5 6", 16, 20, 30)])
    phone.open(f"{table.url}/scorecard").sees("Bob leads by 2")
    phone.choose("Ann, hole 1: 18")
    phone.choose("Counted differently? Ask the referee")
    phone.page.get_by_label("I counted", exact=True).fill("14")
    phone.choose("Why?")
    phone.sees("You get 14 if a pair of twos keeps its value")
    phone.choose("See the whole game with that rule →")
    expect(phone.find("tbody tr").first).to_have_text("Ann 18 2nd 14 1st −4")
    phone.choose("Rescore this game")
    phone.sees("Ann leads by 2", ".board")
    assert table.state["rules"]["keep_value"] == ["2"]
    phone.choose("Undo")
    phone.sees("Bob leads by 2")


def test_the_example_rescores_and_the_options_follow_the_choices(phone, client):
    phone.open("/new").tap("summary:has-text('House rules')")
    phone.sees("This hand scores 17")
    phone.page.get_by_label("A pair of twos keeps its value").tap()
    phone.sees("This hand scores 13")
    phone.tap('[name=jokers][value="-5"]')
    phone.sees("This hand scores −1")
    expect(phone.page.get_by_label("Diagonals cancel")).to_be_hidden()

    phone.tap("summary:has-text('Card values')")
    expect(phone.find("#value_X")).to_have_value("−5")
    phone.find("#value_K").fill("3")
    phone.choose("Change the sign of: King")
    phone.sees("This hand scores −4")

    for index, name in enumerate(("Ann", "Bob")):
        phone.find("[name=players]").nth(index).fill(name)
    phone.choose("Start")
    phone.keys("X K 2 4 5 2")
    phone.sees("Ann scores −3")


def test_four_cards_ask_about_the_knock_and_offer_diagonals(phone):
    phone.open("/new")
    question = phone.find("[data-field=four_card_knock]")
    expect(question).to_be_hidden()
    phone.tap("[name=preset][value=four-card]")
    expect(question).to_be_visible()
    phone.tap("summary:has-text('House rules')")
    expect(phone.page.get_by_label("Diagonals cancel")).to_be_visible()


def test_a_contradiction_is_named_as_it_is_chosen(phone, table):
    phone.open(f"{table.url}/rules/change").tap("summary:has-text('Grid')")
    phone.page.get_by_label("Any two of a rank cancel").tap()
    phone.sees("not both", "#rules-error")
    phone.page.get_by_label("Columns cancel").tap()
    expect(phone.find("#rules-error")).to_be_hidden()


def test_a_hole_is_provisional_until_the_table_says_who_knocked(phone, client):
    table = Table.start(client, ("Ann", "Bob"), {"preset": "four-card", "knock": {"fail_add": 10}})
    phone.open(table.url).keys("A 2 3 K  A A 2 K")
    phone.sees("Provisional until you say")
    phone.choose("Ann")
    phone.sees("6 + 10 knock", '[data-seat="1"]')
    phone.has_totals([16, 4])
    phone.next_hole()
    phone.keys("A 2 3 K  A A 2 K")
    phone.next_hole()
    phone.sees("Hole 2 is provisional")
    phone.choose("Scorecard")
    phone.sees("(provisional)", ".banner")
    expect(phone.find("tbody tr:has(abbr) th")).to_have_text(["2?"])
    phone.choose("Who knocked?")
    phone.choose("Nobody")
    expect(phone.find(".banner b")).to_have_text("Bob leads by 14")
    expect(phone.find("abbr")).to_have_count(0)
    phone.saved()
    assert table.state["knockers"] == {"1": 1, "2": None}


def test_special_cards_and_adjustments_work_from_the_entry_screen(phone, client):
    table = Table.start(client, rules={"preset": "classic", "values": {"OJ": 0, "QS": 13}})
    phone.open(table.url).keys("OJ QS K 3 4 5")
    phone.sees("Ann scores 25")
    phone.choose("More")
    phone.choose("Adjust")
    phone.find("#points").fill("5")
    phone.choose("Change the sign")
    phone.page.get_by_label("Note").fill("birthday")
    phone.choose("Save")
    phone.sees("Adjustment: birthday−5", ".lines")
    phone.choose("Done")
    phone.sees("25 − 5 adjustment = 20")
    phone.saved()
    assert table.hand("Ann")["adjustment"] == {"points": -5, "note": "birthday"}


def test_a_fifth_king_warns_and_one_tap_says_two_decks(phone, table):
    phone.open(table.url).keys("K K K 2 3 4  K K 5 6 7 8")
    phone.sees("five kings")
    phone.is_on("Cara")
    phone.tap(".notice .text")
    phone.sees("Ann has 3 and Bob has 2")
    phone.choose("We use two decks")
    expect(phone.find(".notice")).to_have_count(0)
    phone.saved()
    assert table.state["rules"]["decks"] == 2


def test_the_calculator_scores_tapped_cards_at_a_link_that_can_be_sent(phones):
    phone = phones().open("/calculator")
    phone.keys("5 K J 5 2 9")
    phone.sees("17", ".total")
    phone.page.get_by_label("I counted", exact=True).fill("21")
    phone.choose("Why?")
    phone.sees("twos are worth +2")
    friend = phones()
    friend.page.goto(phone.find("#link").input_value())
    friend.sees("You get 21 if twos are worth +2")
    friend.tap('[data-slot="5"]')
    friend.keys("J")
    friend.sees("−2", ".total")
