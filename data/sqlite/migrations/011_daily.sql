-- A date is text such as 2027-01-31. Each has one wall for each game, kept once it has been chosen.
CREATE TABLE daily_deals (
    date TEXT NOT NULL,
    rules TEXT NOT NULL,
    deal BLOB NOT NULL,
    PRIMARY KEY (date, rules)
) WITHOUT ROWID;

-- A person's one try, wherever they played it. Its events are in `hands`, under `table_id`.
-- `player` is their member of server 0, so that this table, which grows daily, needs no scrubbing.
CREATE TABLE daily_results (
    player INTEGER NOT NULL REFERENCES members (id),
    date TEXT NOT NULL,
    rules TEXT NOT NULL,
    table_id INTEGER NOT NULL UNIQUE,
    -- The rest is NULL while the hand is being played.
    points INTEGER,
    turns INTEGER,
    won INTEGER,
    given_up INTEGER,
    ended_at REAL,
    PRIMARY KEY (player, date, rules)
) WITHOUT ROWID;
CREATE VIEW daily_tries AS
SELECT user_id, daily_results.* FROM members JOIN daily_results ON player = id WHERE guild_id = 0;

-- Those who are on a server's daily boards.
CREATE TABLE daily_members (
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members (id),
    PRIMARY KEY (guild_id, member_id)
) WITHOUT ROWID;

-- The latest tries of people who have been erased since, so that erasing gives no second try.
CREATE TABLE daily_spent (
    date TEXT NOT NULL,
    rules TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (date, rules, fingerprint)
) WITHOUT ROWID;

-- Derived: the first hand of each match in which a member made a named hand or a feat.
CREATE TABLE collected (
    member_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    name TEXT NOT NULL,
    seq INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    PRIMARY KEY (member_id, rules, name, seq)
) WITHOUT ROWID;
CREATE INDEX collected_by_match ON collected (seq);

-- Matches whose hands have yet to be read for `collected`.
CREATE TABLE uncollected (seq INTEGER PRIMARY KEY);
INSERT INTO uncollected SELECT seq FROM matches WHERE NOT voided;
