-- A match outlives its table, and a manager's void must still find its event.
CREATE TABLE event_matches (
    match_id INTEGER PRIMARY KEY,
    event_id INTEGER NOT NULL REFERENCES activities (id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX event_matches_by_event ON event_matches (event_id);

CREATE TABLE past_events (
    id INTEGER PRIMARY KEY REFERENCES activities (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    ended_at REAL NOT NULL,
    guild_id INTEGER NOT NULL
);
CREATE INDEX past_events_by_server ON past_events (guild_id, ended_at);

-- The first three places of each past event.
CREATE TABLE event_titles (
    event_id INTEGER NOT NULL REFERENCES past_events (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (event_id, user_id)
);
CREATE INDEX event_titles_by_user ON event_titles (user_id);
