-- An activity is anything that is stored, has deadlines and shows messages. A table is one kind.
ALTER TABLE tables RENAME TO activities;
ALTER TABLE activities ADD COLUMN kind TEXT NOT NULL DEFAULT 'table';
DROP INDEX tables_by_wake;
DROP INDEX tables_by_place;
DROP INDEX tables_untold;
CREATE INDEX activities_by_wake ON activities (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX activities_by_place ON activities (guild_id, kind, open, channel_id);
CREATE INDEX activities_untold ON activities (id) WHERE untold;
CREATE VIEW tables AS SELECT * FROM activities WHERE kind = 'table';

-- Everybody whom an activity's state names. `takes_part` is 0 for one who has left it, or is only invited.
ALTER TABLE table_people RENAME TO activity_people;
ALTER TABLE activity_people RENAME COLUMN table_id TO activity_id;
ALTER TABLE activity_people RENAME COLUMN seated TO takes_part;
DROP INDEX table_people_by_table;
CREATE INDEX activity_people_by_activity ON activity_people (activity_id);

ALTER TABLE messages RENAME COLUMN table_id TO activity_id;

-- What one activity has told another, until that one has applied it.
CREATE TABLE notes (
    seq INTEGER PRIMARY KEY,
    activity_id INTEGER NOT NULL REFERENCES activities (id) ON DELETE CASCADE,
    due_at REAL NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX notes_by_activity ON notes (activity_id);
