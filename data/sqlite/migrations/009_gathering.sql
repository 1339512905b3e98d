-- Who asked to hear of tables in a server.
CREATE TABLE subscriptions (
    guild_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    over_days INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, rules, over_days, user_id)
) WITHOUT ROWID;
CREATE INDEX subscriptions_by_user ON subscriptions (user_id);

-- What each person wants of invitations and calls, and their own house rules, as JSON.
CREATE TABLE wishes (
    user_id INTEGER PRIMARY KEY,
    state BLOB NOT NULL
);

-- The role that a server's calls for players ping.
CREATE TABLE call_roles (
    guild_id INTEGER PRIMARY KEY,
    role_id INTEGER NOT NULL,
    pinged_at REAL NOT NULL DEFAULT 0
);
