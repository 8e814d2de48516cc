"""Phones at one table that read different languages, and have different letters on their cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline import keeps_app, relayed
from tests.browser.test_offline import tls_keys  # noqa: F401 (a fixture)
from tests.table import Table


def faces(phone):
    return [phone.find(f'[data-key="{card}"]').inner_text() for card in "JQK"]


def test_a_german_and_an_english_phone_play_quarrel_and_lose_the_server(phones, serve):
    server = serve()
    table = Table.start(server.client(), ["Oma", "Bob"], {"preset": "classic", "holes": 2})
    german, english = (
        phones(server.port, locale=tag).open(table.url) for tag in ("de-DE", "en-GB")
    )
    german.is_at("Runde 1 von 2")
    english.is_at("Hole 1 of 2")
    assert (faces(german), faces(english)) == ([*"BDK"], [*"JQK"])

    german.keys("5 K J 5 2")
    english.keys("5 K Q 5 2 9")
    english.saved()
    german.keys("9")
    german.sees("Das Blatt von Oma in Runde 1 wurde auf einem anderen Handy geändert")
    expect(german.find("dialog .mini")).to_have_text(["5KD529", "5KB529"])
    german.choose("Meins nehmen")
    german.sees("gesichert ✓", "#status")
    assert table.hand("Oma")["cards"] == "5 K J / 5 2 9"
    english.keys("A 3 4 2 K A")
    german.sees("Bob holt die Runde und die Führung")
    english.sees("Bob takes the hole, and the lead")

    dispute = f"{table.url}/holes/1/seats/1?counted=21"
    german.open(dispute).sees("Du kommst auf 21, wenn Zweien +2 zählen.")
    english.open(dispute).sees("You get 21 if twos are worth +2.")
    german.choose("21 einmal erlauben")
    german.sees("21 gezählt, einmal erlaubt")
    english.open(f"{table.url}/history").sees("Counted 21, allowed once")

    for phone, code in ((german, "de"), (english, "en")):
        keeps_app(phone.open(table.url), server, code)
    server.kill()
    german.open("/app").next_hole()
    german.is_at("Runde 2 von 2")
    for key in "bdk345dd2dd2":
        german.page.keyboard.press(key)
    german.next_hole()
    german.sees("Bob gewinnt mit 7")
    german.choose("Regeln")
    german.sees("Wer links vom Geber sitzt, beginnt.")
    english.open("/app").next_hole()
    english.is_at("Hole 2 of 2")
    server.start()
    english.sees("Bob takes the hole, and the game")


@pytest.mark.long
@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_choice_reaches_every_game_on_the_phone_and_outlasts_the_server(
    request, browser, server, client, tmp_path, scheme
):
    keys = request.getfixturevalue("tls_keys") if scheme == "https" else None
    earlier, table = Table.start(client), Table.start(client)
    with relayed(browser, tmp_path, server, keys) as (phone, relay):
        keeps_app(phone.open(earlier.url), server)
        phone.open(f"/app#{table.url}/game").find("#language").select_option("fr")
        phone.is_at("Cette partie")
        assert "lang=" not in phone.page.url
        keeps_app(phone, server, "fr")
        phone.page.wait_for_function("() => !JSON.stringify(localStorage).includes('Who starts')")
        relay.cut()
        phone.restart().open(f"/app#{earlier.url}/rules").sees("Qui commence")
        phone.choose("Partie")
        phone.find("#language").select_option("de")
        phone.sees("Cette page demande le serveur")
        expect(phone.find("#language")).to_have_value("fr")
        phone.find("#card-letters").select_option("JQK")
        phone.choose("Cartes")
        assert faces(phone) == [*"JQK"]


def test_the_front_page_chooses_letters_for_the_keys_and_for_the_servers_pages(phones, table):
    phone = phones(locale="es-MX").open("/")
    phone.find("#card-letters").select_option("VDR")
    phone.open(table.url).is_at("Ronda 1 de 9")
    for key in "vdrjqk":
        phone.page.keyboard.press(key)
    phone.sees("guardado ✓", "#status")
    phone.open(f"{table.url}/history").sees("V D R / V D R")
    phone.open("/").find("#language").select_option(label="English")
    phone.sees("Score one hand")
    expect(phone.find("#card-letters")).to_have_value("VDR")


def test_other_tabs_follow_a_choice_since_they_share_the_games(phones, table):
    phone = phones(locale="de-DE").open(f"{table.url}/rules")
    phone.sees("Wer links vom Geber sitzt, beginnt.")
    other = phone.page.context.new_page()
    other.goto(f"{phone.page.url}?lang=fr")
    phone.sees("Qui commence")
    expect(phone.find("html")).to_have_attribute("lang", "fr")

    phone.open("/new").find("[data-name]").first.fill("Oma")
    other.goto(f"{phone.root}/?lang=es")
    expect(phone.find("html")).to_have_attribute("lang", "es")
    expect(phone.find("[data-name]").first).to_have_value("Oma")


@pytest.mark.long
def test_a_choice_on_a_page_of_the_servers_reaches_the_kept_app(browser, server, table, tmp_path):
    with relayed(browser, tmp_path, server) as (phone, _):
        keeps_app(phone.open(table.url), server)
        keeps_app(phone.open("/calculator?lang=fr"), server, "fr")


def test_the_calculators_keys_write_the_phones_letters_in_its_box(phones):
    phone = phones(locale="fr-FR").open("/calculator?rules=cambio")
    phone.keys("RK K Q J")
    expect(phone.find("#cards")).to_have_value("R♥ R D V")
    phone.keys("Done")
    phone.sees("32", "[data-scored]")
