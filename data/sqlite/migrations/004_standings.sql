-- What is derived from the stored matches. `majiang rebuild` empties these tables and fills them again.

-- What a match that is not void came to, for each person who started it.
CREATE TABLE results (
    seq INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    rated INTEGER NOT NULL,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL,
    biggest INTEGER NOT NULL,
    -- This match's part of `careers.career`.
    career BLOB NOT NULL,
    -- The rest is NULL for practice. `experience` counts rated matches, this one included.
    mu REAL,
    sigma REAL,
    experience INTEGER,
    rating_before INTEGER,
    rating INTEGER,
    PRIMARY KEY (seq, member_id)
) WITHOUT ROWID;
CREATE INDEX results_by_member ON results (member_id, rules, rated, seq);

-- `period` is 'all', 'season 2', 'week 2026-12-21' or 'month 2026-12-01'. Of weeks and months, only
-- those of the game's latest rated match in the server are kept.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    period TEXT NOT NULL,
    member_id INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    biggest INTEGER NOT NULL,
    -- The member's last match in the period, and how it left them.
    last_seq INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    experience INTEGER NOT NULL,
    PRIMARY KEY (guild_id, rules, period, member_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (guild_id, rules, period, rating DESC, member_id);
CREATE INDEX standings_by_points ON standings (guild_id, rules, period, points DESC, member_id);
CREATE INDEX standings_by_wins ON standings (guild_id, rules, period, wins DESC, member_id);
CREATE INDEX standings_by_biggest ON standings (guild_id, rules, period, biggest DESC, member_id);

CREATE TABLE careers (
    member_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    rated INTEGER NOT NULL,
    career BLOB NOT NULL,
    PRIMARY KEY (member_id, rules, rated)
) WITHOUT ROWID;

-- Two members' rated matches together. The lower id is `first_id`.
CREATE TABLE rivals (
    first_id INTEGER NOT NULL,
    second_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    matches INTEGER NOT NULL,
    first_ahead INTEGER NOT NULL,
    second_ahead INTEGER NOT NULL,
    PRIMARY KEY (first_id, second_id, rules)
) WITHOUT ROWID;

-- Ratings after `after_seq` still feel a match that was voided.
CREATE TABLE stale_ratings (
    guild_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    after_seq INTEGER NOT NULL,
    PRIMARY KEY (guild_id, rules)
) WITHOUT ROWID;
