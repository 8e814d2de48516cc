import errno
import gc
import tempfile

from xlsxwriter.packager import Packager


def test_a_disk_that_fills_while_a_workbook_is_packed_gives_503_and_is_left_clean(
    client, table, tmp_path, monkeypatch
):
    def full(_self):
        raise OSError(errno.ENOSPC, "No space left on device")

    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setattr(Packager, "_write_styles_file", full)
    answer = client.get(f"/api{table.group_url}/export.xlsx")
    assert (answer.status_code, "disk is full" in answer.text) == (503, True)
    gc.collect()  # Anything left unclosed would complain now.
    assert list(folder.iterdir()) == []
