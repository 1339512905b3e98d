-- What happened. Everything in 004_standings.sql is derived from these tables and from `hands`.

-- A person in one server, under the name last seen there. No result names a user or holds a name
-- but through this row, so erasing somebody is blanking it: its id is then their anonymous key.
CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL
);
CREATE UNIQUE INDEX members_by_user ON members (user_id, guild_id) WHERE user_id IS NOT NULL;

CREATE TABLE matches (
    -- The order in which matches ended, and are rated. The public `id` is random.
    seq INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE,
    guild_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    options BLOB NOT NULL,
    pace TEXT NOT NULL,
    length INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL NOT NULL,
    scores BLOB NOT NULL,
    season INTEGER NOT NULL,
    voided INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX matches_by_server ON matches (guild_id, rated, seq);
CREATE INDEX matches_by_game ON matches (guild_id, rules, seq) WHERE rated AND NOT voided;
CREATE INDEX matches_by_time ON matches (guild_id, rules, ended_at) WHERE rated AND NOT voided;

CREATE TABLE participants (
    seq INTEGER NOT NULL REFERENCES matches (seq),
    position INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    -- Either a member, or a computer player and its name.
    member_id INTEGER REFERENCES members (id),
    computer TEXT,
    computer_name TEXT,
    forfeited INTEGER NOT NULL,
    substitute INTEGER NOT NULL,
    first_hand INTEGER NOT NULL,
    PRIMARY KEY (seq, position)
) WITHOUT ROWID;
CREATE INDEX participants_by_member ON participants (member_id, seq) WHERE member_id IS NOT NULL;

CREATE TABLE time_zones (
    guild_id INTEGER PRIMARY KEY,
    zone TEXT NOT NULL
);

-- A server's first season has no row.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- People who asked to be erased, and whom a table still needs.
CREATE TABLE erasures (user_id INTEGER PRIMARY KEY);
