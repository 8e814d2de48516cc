"""What one request may take of a real server's memory, and what it gives back."""

import re
import sys
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import psutil
import pytest
from PIL import Image

from tests.files.large import export_with, list_of, object_of, workbook_sharing
from tests.photo.drawing import bare_table, encoded
from tests.table import Table, hidden

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="Memory is read and limited on Linux."),
]

MB = 10**6
HANDS = '{"format": "golf-scorekeeper", "games": [{"hands": %s}]}'


def peak(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status)[1])


def large_photo(kind, mode="RGB", **options):
    return encoded(Image.new(mode, (8000, 6000)), kind, **options)


def test_small_files_that_stand_for_much_are_refused_within_400_mb(serve):
    server = serve()
    client = server.client()
    for file in (
        HANDS % list_of("{}", 5_000_000),
        export_with("games.0.history.0.edits", list_of("{}", 1_000_000)),
        export_with("games.0.rules.values", object_of("999", 500_000)),
        export_with("games.0.history", list_of("[" * 100 + "]" * 100, 75_000)),
        workbook_sharing("é" * 1000, tabs=6, rows=1000),
    ):
        assert client.post("/api/import", data=file).status_code == 400
    packed = urlsafe_b64encode(zlib.compress((HANDS % list_of("{}", 1_000_000)).encode()))
    form = {"csrf_token": hidden(client.get("/import"), "csrf_token"), "rules": "classic"}
    answer = client.post("/import/save", data=form | {"packed": packed.decode()})
    assert (answer.status_code, "values" in answer.text) == (400, True)
    assert peak(server) < 400 * MB


@pytest.fixture
def reader(serve):
    """A server's process, and a way to send it photos. Its libraries are loaded."""
    server = serve()
    table = Table.start(server.client())

    def send(photo):
        return table.client.post(f"{table.api}/photo", data=photo)

    assert [send(bare_table()).status_code for _ in range(4)] == [200] * 4
    return psutil.Process(server.process.pid), send


def test_the_memory_of_a_large_photo_is_given_back(reader):
    process, send = reader
    before, photo = process.memory_info().rss, large_photo("PNG", "RGBA")
    assert [send(photo).status_code for _ in range(4)] == [200] * 4
    assert process.memory_info().rss < before + 150 * MB


def test_a_photo_that_there_is_no_memory_for_is_not_called_damaged(reader):
    process, send = reader
    photos = [large_photo("PNG"), large_photo("WEBP"), large_photo("JPEG", progressive=True)]
    process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + 60 * MB, psutil.RLIM_INFINITY))
    for photo in photos:
        answer = send(photo)
        assert (answer.status_code, "short of memory" in answer.text) == (503, True)
    assert "damaged" in send(bare_table()[:300]).text
    assert send(bare_table()).status_code == 200
