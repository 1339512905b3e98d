-- After a restore: who may have seen a wall in a try that the backup lacks. '' stands for everybody.
CREATE TABLE daily_seen (
    date TEXT NOT NULL,
    rules TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (date, rules, fingerprint)
) WITHOUT ROWID;

-- A try that such a person finishes is on no board.
ALTER TABLE daily_results ADD COLUMN ranked INTEGER NOT NULL DEFAULT 1;
