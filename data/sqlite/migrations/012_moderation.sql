-- Who may not play in a server. The fingerprint outlives an erasure, which blanks the rest but `until`.
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    -- NULL is for good.
    until REAL,
    user_id INTEGER,
    name TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (guild_id, fingerprint)
) WITHOUT ROWID;

-- Who holds no place on a server's boards.
CREATE TABLE hidden (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- What managers did. An erasure blanks a person's id and name, and the reasons that concern them.
CREATE TABLE manager_log (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    at REAL NOT NULL,
    deed TEXT NOT NULL,
    manager_id INTEGER,
    manager_name TEXT NOT NULL,
    user_id INTEGER,
    user_name TEXT NOT NULL,
    details BLOB NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX manager_log_by_server ON manager_log (guild_id, id);

-- The matches that an entry voided, or let count again.
CREATE TABLE logged_matches (
    seq INTEGER NOT NULL REFERENCES matches (seq),
    entry_id INTEGER NOT NULL REFERENCES manager_log (id),
    PRIMARY KEY (seq, entry_id)
) WITHOUT ROWID;
CREATE INDEX logged_matches_by_entry ON logged_matches (entry_id);

-- `met` lists the first few members whom a player has met, and `tier` is `ratings.Tier`.
ALTER TABLE results ADD COLUMN met TEXT;
ALTER TABLE results ADD COLUMN tier INTEGER;
ALTER TABLE standings ADD COLUMN tier INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN rating_order INTEGER NOT NULL DEFAULT 0;

-- These hold until every match has been rated again, after the next start.
UPDATE results SET met = '[]', tier = 2 + (experience >= 10) WHERE rated;
UPDATE standings SET tier = 2 + (experience >= 10);
UPDATE standings SET rating_order = tier * 1000000 + rating;
INSERT OR REPLACE INTO stale_ratings
SELECT DISTINCT guild_id, rules, 0 FROM matches WHERE rated AND NOT voided;

DROP INDEX standings_by_rating;
CREATE INDEX standings_by_rating ON standings (guild_id, rules, period, rating_order DESC, member_id);
