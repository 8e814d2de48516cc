"""A guest erases the group, and the host brings it back."""

import pytest

from tests.browser.axe import faults
from tests.commands import run
from tests.table import Table

NAMES = [f"{initial}. Featherstonehaugh" for initial in "ABCDEFGH"]


@pytest.mark.long
def test_a_hand_that_waited_is_sent_once_the_group_is_back(phones, server, client):
    table = Table.start(client, NAMES)
    player, guest, host = (phones(size=(320, 454)) for _ in range(3))
    player.open(table.url).go_offline()
    player.keys("5 K J / 5 2 9")

    found = faults(guest.open(f"{table.group_url}/erase"))
    guest.find("#word").fill("erase")
    guest.double_tap(guest.control("Erase this group"))
    guest.sees("can bring it back for 30 days")
    player.go_online()
    player.sees("This link no longer works")

    link = run("host-link", "--data", server.folder).stdout.strip()
    host.open(link[link.index("/host/") :])
    host.tap("a[href$='/erased']")
    host.is_at("Erased groups")
    found += faults(host)
    host.tap("a[href$='/purge'] >> nth=0")
    host.is_at("Delete for good")
    found += faults(host)
    host.choose("Cancel")
    host.is_at("Erased groups")
    host.tap("form[action$='/back'] button >> nth=0")
    host.sees("The group is back, with new links")
    assert not found, "\n".join(found)

    back = Table.at(client, f"{host.page.url.removeprefix(host.root)}/{table.uid}")
    player.open(back.url).saved()
    assert back.each("total")[0] == 17
