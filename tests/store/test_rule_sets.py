import pytest

from scorekeeper.golf.errors import GolfError
from scorekeeper.store import groups, rule_sets
from tests.golf.tables import house
from tests.table import Table


@pytest.fixture
def group(app, table):
    with app.app_context():
        yield groups.find(table.key).group.id


def save(group, rules, uid=None):
    return rule_sets.save(group, rule_sets.new(rules, uid))


def names(group):
    return [saved.rules.name for saved in rule_sets.listed(group)]


def test_a_name_is_kept_once(group):
    first = save(group, house(name="Gran’s"))
    assert save(group, house(name="Gran’s")) == first
    with pytest.raises(GolfError, match="already has rules called Gran’s"):
        save(group, house("jokers", name="gran's"))
    with pytest.raises(GolfError, match="Give these rules a name"):
        save(group, house(name="\u3164"))
    edited = save(group, house("jokers", name="gran's"), first.uid)
    assert rule_sets.listed(group) == [edited]


def test_one_group_cannot_reach_the_rule_sets_of_another(client, group):
    other = groups.find(Table.start(client).key).group.id
    saved = save(group, house(name="Ours"))
    save(other, house(name="Theirs"), saved.uid)
    rule_sets.remove(other, saved.id)
    assert (names(group), names(other)) == (["Ours"], ["Theirs"])
    rule_sets.remove(group, saved.id)
    assert names(group) == []


def test_a_group_keeps_only_so_many(group):
    for number in range(rule_sets.MAX_RULE_SETS):
        save(group, house(name=f"Set {number}"))
    with pytest.raises(GolfError, match="Remove one first"):
        save(group, house(name="One more"))


def test_the_last_used_comes_first_on_a_phone(client, table, group):
    for name in ("Old", "New"):
        save(group, house(name=name))
    rules = {"preset": "classic", "name": "Old"}
    client.post("/api/games", json={"players": ["A", "B"], "group": table.key, "rules": rules})
    offered = client.get(f"/api/g/{table.key}/phone").json["rule_sets"]
    assert [each["tables"]["title"] for each in offered[:3]] == ["Old", "New", "Classic"]


def test_an_import_leaves_out_the_sets_that_do_not_fit(client, table, group):
    other = Table.start(client)
    for name in ("Older", "Latest"):
        save(groups.find(other.key).group.id, house(name=name))
    for number in range(rule_sets.MAX_RULE_SETS - 1):
        save(group, house(name=f"Set {number}"))
    file = client.get(f"/api{other.group_url}/export.json").data
    answer = client.post(f"/api/import?group={table.key}", data=file)
    assert (answer.status_code, answer.json["added"]) == (201, 1)
    assert (names(group)[0], len(names(group))) == ("Latest", rule_sets.MAX_RULE_SETS)
