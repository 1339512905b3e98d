from datetime import UTC, datetime, timedelta

import pytest

from data.privacy import request_erasure
from data.sqlite import backups, copies
from data.sqlite.erasure_log import fingerprint, take_missed
from data.sqlite.errors import DatabaseRefused

USER = 812_345_678_901_234_567


def logged(path):
    return path.with_name("erasures-majiang.json").read_text()


async def forget_on(database, day):
    await database.write(backups.forget_old_erasures, database.path, datetime.now(UTC) + timedelta(days=day))


async def test_the_log_holds_no_id_and_forgets_once_no_earlier_copy_is_left(database, path):
    await database.write(request_erasure, USER)
    assert fingerprint(USER) in logged(path) and str(USER) not in logged(path)
    await forget_on(database, 29)
    assert fingerprint(USER) in logged(path)
    earlier = copies.dated_name(path, copies.backup_folder(path), now=datetime.now(UTC) - timedelta(days=1))
    backups.back_up(path, earlier)
    await forget_on(database, 31)
    assert fingerprint(USER) in logged(path)
    earlier.unlink()
    await forget_on(database, 31)
    assert logged(path) == "[]"


async def test_an_entry_that_the_database_has_missed_is_never_forgotten(database, path):
    await database.write(request_erasure, USER)
    await database.write(lambda c: c.execute("DELETE FROM facts").rowcount)
    await forget_on(database, 99)
    assert [entry.step for entry in await database.write(take_missed)] == ["asked", "erased"]
    assert await database.write(take_missed) == []


async def test_a_log_that_cannot_be_written_delays_no_erasure_and_is_written_later(database, path):
    path.with_name("erasures-majiang.json").write_text("[[")
    assert await database.write(request_erasure, USER)
    with pytest.raises(DatabaseRefused, match="is damaged"):
        await database.write(take_missed)
    path.with_name("erasures-majiang.json").unlink()
    await database.finish_scrubbing()
    assert fingerprint(USER) in logged(path)
