import sqlite3
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from data.sqlite import files


def test_a_drive_is_named_as_sqlite_expects():
    assert files.file_uri(PureWindowsPath(r"C:\a b\x.db")) == "file:///C:/a%20b/x.db"


@pytest.mark.skipif(sys.platform == "win32", reason="elsewhere, //server/share is a local path")
def test_sqlite_opens_a_file_on_a_windows_share(tmp_path):
    share = PureWindowsPath(f"/{tmp_path}/copy #1.db")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(files.file_uri(share), uri=True)) as connection:
        connection.execute("CREATE TABLE made (a)")
    assert (tmp_path / "copy #1.db").exists()
