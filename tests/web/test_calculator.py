"""What the calculator's links and forms carry from page to page."""

import json
import re
from html import unescape

import pytest

from tests.web.pages import visit

HAND = "5 K J / 5 2 9"
SMITHS = json.dumps({"preset": "classic", "name": "Smiths", "values": {"K": 10}})


def calculator(client, **query):
    return visit(client, "/calculator", query_string=query)


def choices(client, page):
    options = re.findall(r'<option[^>]* value="([^"]*)">([^<]*)<', client.get(page.url).text)
    return {unescape(title): unescape(spec) for spec, title in options}


@pytest.mark.parametrize(
    ("cards", "counted"),
    [("J♠ 4 6 / 9 8 A", 28), ("Qs 4 6 / 9 8 A", 41), ("king of hearts 4 6 / 9 8 A", 26)],
)
def test_links_keep_the_suit_that_a_rule_turns_on(client, cards, counted):
    asked = calculator(client, cards=cards, counted=counted)
    html = client.get(asked.url).text
    rule_link = re.search(r'href="([^"]*)">Score it with that rule', html)[1]
    assert f"Total {counted}" in visit(client, unescape(rule_link))
    copied = re.search(r'<textarea id="link"[^>]*>[^<]*(/calculator[^<]*)<', html)[1]
    assert visit(client, unescape(copied)).words.split("http")[0] == asked.words.split("http")[0]


def test_a_suit_survives_the_house_rules_form(client):
    form = calculator(client, cards="J♠ 4 6 / 9 8 A").follow("/calculator/rules")
    assert form.send(value_K=10).value("cards") == "OJ 4 6 / 9 8 A"


def test_house_rules_stay_in_the_list_while_presets_are_tried(client):
    named = calculator(client, cards=HAND).follow("/calculator/rules")
    compared = named.send(name="Smiths", value_K=10).send(rules="classic").send(rules="jokers")
    assert "Total 21" in compared
    assert "Total 27" in compared.send(rules=choices(client, compared)["Smiths"])


def test_a_rule_that_is_being_tried_is_listed_beside_the_house_rules(client):
    tried = json.dumps(json.loads(SMITHS) | {"keep_value": ["5"]})
    shown = calculator(client, cards=HAND, rules=tried, own=SMITHS)
    listed = choices(client, shown)
    assert "Total 37" in shown.send(rules=listed["Smiths (changed)"])
    assert "Total 27" in shown.send(rules=listed["Smiths"])


def test_a_link_that_has_lost_the_other_rules_still_scores(client):
    shown = calculator(client, cards=HAND, own=SMITHS[:20])
    assert (shown.status, "Total 17" in shown) == (200, True)
