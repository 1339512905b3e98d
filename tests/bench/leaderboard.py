"""Times every query of the leaderboards, profiles and history in one big server of a big database."""

import asyncio
import itertools
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from data.matches.history import player_history, server_history
from data.matches.periods import PERIODS, start_season
from data.matches.spreadsheet import export_csv
from data.matches.storage import store_match
from data.sqlite import schema
from data.sqlite.database import Database
from data.standings.leaderboards import MEASURES, Board, leaderboard
from data.standings.profiles import careers_held, profile
from data.standings.results import count_match
from data.standings.rivals import head_to_head
from data.standings.totals import games_played
from data.standings.voiding import set_void, settle_some_ratings
from tests.data.playing import DAY, SERVER, finished, play, record, save_hands

PLAYERS = 5000
SMALL_SERVER, SMALL_RESULTS = 1, 1000
# Both the whole span and its first tenth end with a full week and a nearly full month.
START, DAYS = datetime(2023, 10, 2, tzinfo=UTC).timestamp(), 910
KEYS = {
    "members": {"id": "member", "guild_id": "guild"},
    "matches": {"seq": "seq", "id": "guild", "guild_id": "guild"},
    "participants": {"seq": "seq", "member_id": "member"},
    "results": {"seq": "seq", "member_id": "member"},
    "standings": {"guild_id": "guild", "member_id": "member", "last_seq": "seq"},
    "careers": {"member_id": "member"},
    "rivals": {"first_id": "member", "second_id": "member"},
}


def matches_of(guild_id, players, count, random):
    """Really played matches, dealt again and again to players of whom a few play far more than the rest."""
    pool = [play("changsha" if seed % 4 else "yongfeng", seed, 4) for seed in range(16)]
    weights = list(itertools.accumulate(1 / (rank + 10) for rank in range(players)))
    for number in range(count):
        users = {number % players + 1}
        while len(users) < 4:
            users.update(random.choices(range(1, players + 1), cum_weights=weights))
        played, at = random.choice(pool), START + DAYS * DAY * number / count
        seated = random.sample(sorted(users), 4)
        yield finished(random.getrandbits(52), seated, played=played, at=at, guild_id=guild_id), played


def store(connection, match, played):
    """What `record_match` does, without decoding the same hands again each time."""
    save_hands(connection, match.id, played)
    count_match(connection, store_match(connection, match), match, [hand.result for hand in played[1]])


def copy_small_server(connection, number):
    """Adds one more server like the first, but for its hands, by shifting every key."""
    last = connection.execute(
        "SELECT (SELECT max(id) FROM members), (SELECT max(seq) FROM matches)"
    ).fetchone()
    shifts = {"member": last[0], "seq": last[1], "guild": SERVER + number}
    for table, keys in KEYS.items():
        names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
        columns = ", ".join(f"{name} + :{keys[name]}" if name in keys else name for name in names)
        connection.execute(f"INSERT INTO {table} SELECT {columns} FROM small_{table}", shifts)


def fill(whole, tenth, results):
    """Fills `whole`, and leaves in `tenth` what it held a tenth of the way through."""
    random, count = Random(0), results // 40
    with closing(schema.connect_writer(whole)) as connection:
        connection.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -400000; BEGIN")
        for match in matches_of(SMALL_SERVER, 60, SMALL_RESULTS // 4, random):
            store(connection, *match)
        for table in KEYS:
            connection.execute(f"CREATE TEMP TABLE small_{table} AS SELECT * FROM {table}")
        small_servers = 1
        for done, (match, played) in enumerate(matches_of(SERVER, PLAYERS, count, random), 1):
            store(connection, match, played)
            while small_servers * SMALL_RESULTS < 9 * 4 * done:
                copy_small_server(connection, small_servers)
                small_servers += 1
            if done == count // 2:
                start_season(connection, SERVER, 2, match.ended_at)
            if done % (count // 10) == 0:
                connection.commit()
                connection.executescript("PRAGMA main.wal_checkpoint(TRUNCATE); BEGIN")
                print(f"filled {done / count:.0%}", file=sys.stderr)
            if done == count // 10:
                shutil.copy(whole, tenth)


def kinds(now, last_seq):
    """Each kind of query, as a function of a connection and of the dice that choose who asks for what."""

    def asker(random):
        return random.randint(1, random.choice([3, PLAYERS]))

    def board(measure, period):
        return lambda c, r: leaderboard(
            c,
            Board(SERVER, "changsha", measure, period),
            now,
            asker(r),
            r.choice([1, r.randint(1, 500), 500]),
        )

    def card(connection, random):
        user = asker(random)
        for rules, rated in careers_held(connection, SERVER, user)[:1]:
            profile(connection, SERVER, rules, user, rated)

    return {f"{measure} {period}": board(measure, period) for measure in MEASURES for period in PERIODS} | {
        "games": lambda c, r: games_played(c, SERVER),
        "profile": card,
        "yongfeng profile": lambda c, r: profile(c, SERVER, "yongfeng", asker(r)),
        "head to head": lambda c, r: head_to_head(c, SERVER, "changsha", asker(r), asker(r)),
        "own history": lambda c, r: player_history(c, SERVER, asker(r), r.randint(1, last_seq)),
        "server history": lambda c, r: server_history(c, SERVER, r.randint(1, last_seq)),
    }


def cpu_ms(connection, work, *args):
    started = time.thread_time()
    work(connection, *args)
    return 1000 * (time.thread_time() - started)


def row(connection, query):
    return connection.execute(query).fetchone()


def slowest(times):
    return max((statistics.quantiles(each, n=100)[98], kind) for kind, each in times.items())


async def move_ms_during_export(database):
    """How long a hand's events take to reach the disk while the whole server is being exported."""
    export, times = asyncio.create_task(database.query(export_csv, SERVER, {})), []
    while not export.done():
        started = time.perf_counter()
        await database.write(save_hands, 0, play(seed=len(times) % 2, length=1))
        times.append(1000 * (time.perf_counter() - started))
        await asyncio.sleep(0.005)
    await export
    return statistics.median(times)


async def measure(whole, tenth, samples):
    started = time.process_time()
    big = await Database.open(whole)
    open_ms = 1000 * (time.process_time() - started)
    small = await Database.open(tenth)
    try:
        ours = f"FROM matches WHERE guild_id = {SERVER}"
        queries = {
            db: kinds(*await db.query(row, f"SELECT max(ended_at), max(seq) {ours}")) for db in (big, small)
        }
        cpu, wall = ({db: defaultdict(list) for db in queries} for _ in range(2))
        # The two databases take turns, so that a change in the machine's speed meets both alike.
        for seed, kind, db in itertools.product(range(samples), queries[big], queries):
            started = time.perf_counter()
            cpu[db][kind].append(await db.query(cpu_ms, queries[db][kind], Random(seed)))
            wall[db][kind].append(1000 * (time.perf_counter() - started))
        (oldest,) = await big.query(row, f"SELECT id {ours} AND rules = 'changsha' ORDER BY seq")
        p99, kind = slowest(cpu[big])
        print(f"the slowest kind is: {kind}", file=sys.stderr)
        return {
            "results": (await big.query(row, "SELECT count(*) FROM results"))[0],
            "p99_ms": p99,
            "growth_10x": p99 / slowest(cpu[small])[0],
            "p99_wall_ms": slowest(wall[big])[0],
            "open_ms": open_ms,
            "move_ms_during_export": await move_ms_during_export(big),
            "void_ms": await big.write(cpu_ms, set_void, [oldest], True),
            "void_step_ms": max([await big.write(cpu_ms, settle_some_ratings) for _ in range(50)]),
        }
    finally:
        await big.close()
        await small.close()


def bytes_per_hand(path, hands=200):
    """The dearest case: every hand is a match of its own, mostly between newcomers."""
    schema.connect_writer(path).close()
    empty, random = path.stat().st_size, Random(0)
    with closing(schema.connect_writer(path)) as connection, connection:
        connection.execute("BEGIN")
        for seed in range(hands):
            users = [2**60 + user for user in random.sample(range(PLAYERS), 4)]
            played = play(("changsha", "yongfeng")[seed % 2], seed, 1)
            record(connection, random.getrandbits(52), users, played=played, guild_id=2**60)
    return (path.stat().st_size - empty) / hands


def run(results=1_000_000, samples=200):
    with tempfile.TemporaryDirectory() as folder:
        whole, tenth, fresh = (Path(folder, name) for name in ("whole", "tenth", "fresh"))
        fill(whole, tenth, results)
        return asyncio.run(measure(whole, tenth, samples)) | {"bytes_per_hand": bytes_per_hand(fresh)}
