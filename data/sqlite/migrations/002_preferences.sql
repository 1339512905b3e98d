-- What each person chose for themselves, as JSON.
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    state BLOB NOT NULL
);

-- What each server's managers chose, as JSON.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    state BLOB NOT NULL
);
