import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

from data.sqlite import backups, copies, files
from data.sqlite.database import Database, DatabaseRefused, StorageFailed
from data.sqlite.facts import load_fact, save_fact

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file in place")


def replace(path):
    path.unlink()
    path.touch()


MISHAPS = {
    "deleted": Path.unlink,
    "moved": lambda path: path.rename(path.with_name("elsewhere")),
    "replaced": replace,
    "log deleted": lambda path: Path(f"{path}-wal").unlink(),
    "folder deleted": lambda path: shutil.rmtree(path.parent),
}


def last_move(file):
    with closing(files.connect(file)) as connection:
        return load_fact(connection, "move")


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_a_database_that_has_gone_takes_no_move_and_loses_none(database, path, mishap, caplog):
    await database.write(save_fact, "move", "shown")
    MISHAPS[mishap](path)
    for _ in range(2):
        with pytest.raises(StorageFailed, match="deleted or moved"):
            await database.write(save_fact, "move", "refused")
    (rescued,) = copies.backup_folder(path).iterdir()
    assert f"majiang restore {rescued}" in caplog.text
    await database.close()
    backups.restore(path, rescued)
    assert last_move(path) == "shown"


async def test_a_moved_file_is_whole_and_play_goes_on_once_it_is_back(database, path, tmp_path):
    await database.write(save_fact, "move", "first")
    moved = path.rename(tmp_path / "moved.db")
    assert not await database.check_presence()
    assert last_move(shutil.copy(moved, tmp_path / "copy.db")) == "first"
    moved.rename(path)
    await database.write(save_fact, "move", "second")
    assert last_move(path) == "second"


async def test_stopping_saves_a_deleted_database_and_no_blank_one_takes_its_place(database, path):
    await database.write(save_fact, "move", "shown")
    path.unlink()
    await database.close()
    (rescued,) = copies.backup_folder(path).iterdir()
    with pytest.raises(DatabaseRefused, match=f"is missing.*{rescued.name}"):
        await Database.open(path)
    assert (path.exists(), last_move(rescued)) == (False, "shown")


async def test_a_rescue_that_fails_is_tried_again(database, path, caplog):
    copies.backup_folder(path).touch()
    path.unlink()
    await database.check_presence()
    assert "Keep the bot running" in caplog.text
    copies.backup_folder(path).unlink()
    await database.check_presence()
    assert [copy.reason for copy in copies.copies_of(path)] == ["rescued"]
