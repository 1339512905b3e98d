-- A table from its lobby until its last message is delivered.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    -- 0 once the match has ended or the lobby has closed.
    open INTEGER NOT NULL,
    -- When the scheduler must next look at it, in Unix seconds.
    wake_at REAL,
    -- 1 while its messages may be behind its state.
    untold INTEGER NOT NULL,
    state BLOB NOT NULL
);
CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_by_place ON tables (guild_id, channel_id);
CREATE INDEX tables_untold ON tables (id) WHERE untold;

-- Everybody whom a table's state names. `seated` is 0 for one who has left it.
CREATE TABLE table_people (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seated INTEGER NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX table_people_by_table ON table_people (table_id);

-- The Discord messages that a table keeps up to date.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    slot TEXT NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;

-- Every hand's events, kept after its table has gone. A match has its table's id.
CREATE TABLE hands (
    match_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    events BLOB NOT NULL,
    PRIMARY KEY (match_id, number)
);

-- Small facts about the bot itself, such as when it was last seen running.
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
