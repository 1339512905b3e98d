-- The language in which to confirm an erasure that had to wait. NULL if no confirmation is owed.
ALTER TABLE erasures ADD COLUMN language TEXT;
UPDATE erasures SET language = coalesce(
    (SELECT json_extract(CAST(state AS TEXT), '$.language') FROM people WHERE people.user_id = erasures.user_id),
    'en'
);

-- Entries that are committed, and not yet in the erasure log beside the database.
CREATE TABLE unlogged_erasures (
    at_ns INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    step TEXT NOT NULL
);
