"""Which language a page or an answer is in, and what never changes with it."""

import json
import re
from html import unescape

import pytest
from hypothesis import given, settings

from scorekeeper.golf.rules.specs import parse_rules, write_rules
from scorekeeper.text.catalogues import languages
from tests import strategies
from tests.table import Table, everything, words
from tests.web.pages import visit

GERMAN = {"Accept-Language": "de-DE,de;q=0.9,en;q=0.8"}
HAND = "5 K J / 5 2 Q"
EACH = pytest.mark.parametrize("code", languages())


def language_of(response):
    return re.search(r'<html lang="(\w+)"', response.text)[1]


def read(client, url, code):
    return " ".join(unescape(words(client.get(url, headers={"Accept-Language": code}))).split())


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("", "en"),
        ("*", "en"),
        ("nl", "en"),
        ("de-AT, en;q=0.5", "de"),
        ("nl, es-419;q=0.8, fr;q=0.7", "es"),
        ("en;q=0.2, FR-ca", "fr"),
        ("de;q=0, fr;q=0.1", "fr"),
        ("../de;;q=,", "en"),
    ],
)
def test_a_page_follows_the_browser(client, accepted, code):
    response = client.get("/", headers={"Accept-Language": accepted})
    assert (language_of(response), "Accept-Language" in response.vary) == (code, True)


def test_a_choice_on_any_page_lasts_for_that_browsers_pages_alone(app, client, table):
    assert language_of(client.get(f"{table.url}/history?lang=fr", headers=GERMAN)) == "fr"
    assert language_of(client.get("/?lang=xx", headers=GERMAN)) == "fr"
    assert language_of(app.test_client().get("/")) == "en"
    assert table.state["headline"] == "No leader yet"
    assert client.get(table.api, headers=GERMAN).json["headline"] == "Noch führt niemand"


def test_one_revision_is_read_in_each_language(client, table):
    table.play([[1, 5, 6, 7]])
    german, english = (client.get(table.api, headers=each) for each in (GERMAN, {}))
    assert (german.json["headline"], english.json["headline"]) == (
        "Ann liegt 4 vorn",
        "Ann leads by 4",
    )
    again = client.get(table.api, headers=GERMAN | {"If-None-Match": english.headers["ETag"]})
    assert again.json["game"]["tables"]["title"] == "Klassisch"
    assert again.json["game"]["tables"]["id"] == english.json["game"]["tables"]["id"]


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({"cards": "5 K"}, "Ein Blatt hat 6 Karten, dieses hat 2."),
        ({}, "„cards“ fehlt."),
        (
            {"cards": HAND, "rules": {"preset": "classic", "holes": 99}},
            "Runden: Erlaubt ist 1 bis 36.",
        ),
        ({"cards": "5 K B 5 2 D"}, "„B“ ist keine Karte in diesem Spiel. Möglich sind A 2"),
    ],
)
def test_refusals_follow_the_header_and_the_notation_does_not(client, body, error):
    assert client.post("/api/score", json=body, headers=GERMAN).json["error"].startswith(error)


def test_a_refused_sheet_names_its_cell_and_cause_in_german(client):
    sheet = "Hole,Ann,Bob\n1,17,4\n2,1000,12\n"
    error = client.post("/api/import", data=sheet, headers=GERMAN).json["error"]
    assert "B3 („1000“) lässt sich nicht verwenden. Summen und Korrekturen" in error


@EACH
def test_exports_and_what_is_stored_are_the_same_in_every_language(app, client, table, code):
    client.post(f"{table.play().api}/playoff")
    before, headers = everything(app), {"Accept-Language": code}
    for kind in ("csv", "json"):
        url = f"{table.api}/export.{kind}"
        own, plain = (
            re.sub('"exported_at": ?"[^"]*"', "", client.get(url, headers=h).text)
            for h in (headers, {})
        )
        assert own == plain
    assert everything(app) == before


@settings(max_examples=25)
@given(strategies.rule_sets())
def test_any_rules_can_be_taught_and_refereed_in_every_language(client, rules):
    for code in languages():
        headers, query = {"Accept-Language": code}, {"rules": write_rules(rules)}
        page = client.get("/how-to-play", query_string=query, headers=headers).text
        sheet = json.loads(re.search(r'id="boot">(.*?)</script>', page)[1])["guide"]["tables"][
            "sheet"
        ]
        body = {"cards": " ".join(sheet["example"]), "rules": rules.model_dump(mode="json")}
        total = client.post("/api/score", json=body).json["total"]
        answer = client.post("/api/score", json=body | {"counted": total + 4}, headers=headers)
        said = [*sheet["scoring"], *(found["text"] for found in answer.json["explanations"])]
        assert [text for text in said if re.search(r"\{\w+(:\S+)?\}| object at ", text)] == []


@EACH
def test_what_people_typed_stays_text_in_every_sentence(client, code):
    names = ["<i>{name}</i>", "%s & {0}", '"><u>$&', "ace"]
    rules = {"preset": "classic", "holes": 1, "name": "<i>{rule}", "knock": {"fail_add": 10}}
    game = Table.start(client, names, rules).play([[HAND, 3, 4, 5]])
    game.knock(1, 1)
    game.put(1, 2, total=2, version=1, by=1)
    group = game.group_url
    pages = [f"{game.url}/{page}" for page in ("history", "players", "holes/1/seats/1?counted=34")]
    pages += [f"{group}/{page}" for page in ("records", "rules", "erase", "keys?which=edit")]
    for url in (group, *pages):
        html = client.get(url, headers={"Accept-Language": code}).text
        assert not re.search("<[iu]>|&amp;(lt|amp|#)", html), url
    assert "<i>{name}</i>" in unescape(client.get(pages[0], headers={"Accept-Language": code}).text)
    assert "%s & {0}" in client.get(game.api, headers={"Accept-Language": code}).json["headline"]


@pytest.mark.parametrize(
    ("letters", "typed"),
    [
        ("BDK", "5 K B 5 2 D"),
        ("BDK", "5kb/52d"),
        ("BDK", "5 König Bube, 5 2 Dame"),
        ("BDK", "5 K J 5 2 Q"),
        ("BDK", "fünf König♥ Bube / fünf zwei Dame♣"),
        ("VDR", "5 R♥ V♣ / 5 2 D♦"),
        ("JQK", "5D KD JD 5H 2D QD"),
    ],
)
def test_a_typed_hand_is_read_in_its_letters_and_linked_to_in_english(client, letters, typed):
    page = client.get(
        "/calculator", query_string={"cards": typed, "letters": letters}, headers=GERMAN
    )
    assert "Summe 18" in " ".join(words(page).split())
    link = re.search(r'id="link"[^>]*>([^<]*)', page.text)[1]
    assert re.search(r"cards=5\+R?K\+O?J\+(/|%2F)\+5\+2\+Q", link)


def test_a_link_with_english_suits_can_be_sent_again_from_its_box(client):
    form = visit(client, "/calculator?lang=de&cards=5D+KD+JD+5H+2D+QD")
    assert "Summe 18" in " ".join(words(form.send().response).split())


@pytest.mark.parametrize(
    ("rules", "typed", "said"),
    [
        (
            "classic",
            "10D 2 3 4 5 6",
            "“10D” is not a card in this game. Use A 2 3 4 5 6 7 8 9 10 V D R.",
        ),
        ("classic", "Q-J 2 3 4 5 6", "“Q-J” is not a card"),
        ("cabo", "1 K", "“K” is not a card"),
        ("cabo", "1 r", "“r” is not a card"),
    ],
)
def test_a_refusal_quotes_what_was_typed_and_lists_the_phones_letters(client, rules, typed, said):
    client.set_cookie("letters", "VDR")
    asked = {"rules": rules, "cards": typed, "letters": "VDR"}
    assert said in words(client.get("/calculator", query_string=asked))


def test_letters_start_from_the_language_and_are_then_a_choice_of_their_own(client, table):
    history = f"{table.play([[HAND]]).url}/history"
    assert "5 K B / 5 2 D" in read(client, history, "de")
    assert "5 R V / 5 2 D" in read(client, history, "fr")
    assert (
        'value="5 R V / 5 2 D"'
        in client.get(f"/calculator?cards={HAND}", headers={"Accept-Language": "fr"}).text
    )
    client.set_cookie("letters", "JQK")
    assert HAND in read(client, history, "de")
    assert table.hand("Ann")["cards"] == HAND


@pytest.mark.parametrize(("code", "to"), [("de", "auf"), ("fr", "à"), ("es", "a"), ("en", "to")])
def test_the_rules_form_reads_back_what_it_shows(client, code, to):
    rules = json.dumps({"preset": "skyjo", "resets": {"100": 50}})
    form = visit(client, "/calculator/rules", query_string={"rules": rules, "lang": code})
    assert form.value("resets") == f"100 {to} 50"
    sent = form.send(resets=f"90 {to} 40", numbers=f"−2 × 5, −1 {to} 11 × 10")
    chosen = parse_rules(sent.response.request.args["rules"])
    assert (chosen.resets, len(chosen.values)) == ({"90": 40}, 14)


def test_a_phone_is_told_to_keep_only_its_own_catalogue(client, table):
    release = client.get(f"/api{table.group_url}/phone", headers=GERMAN).json["release"]
    [own] = [file for file in release["files"] if "/languages/" in file]
    script = client.get(own).text
    assert ("Nächste Runde" in script, "Arbeitsmappe" in script) == (True, False)
