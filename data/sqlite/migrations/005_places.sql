-- Stored results are judged again. The marks set here are worked off after the next start.

-- 1 if no hand was finished. Such a match counts only against those who forfeited.
ALTER TABLE matches ADD COLUMN unplayed INTEGER NOT NULL DEFAULT 0;

-- Matches whose record has changed since their results were counted.
CREATE TABLE stale_results (seq INTEGER PRIMARY KEY);

-- Ties are rated anew, and so is everything after one.
INSERT OR REPLACE INTO stale_ratings
SELECT DISTINCT guild_id, rules, 0 FROM matches WHERE rated AND NOT voided;

-- Being away at the end is no forfeit if everybody had stopped. Only a closed table's state, which is
-- kept for a week, tells that: each of its people was away, or had missed a turn and not moved since.
CREATE TEMP TABLE abandoned AS
SELECT seq FROM matches JOIN tables USING (id)
WHERE rated AND NOT voided AND NOT EXISTS (
    SELECT 1 FROM json_each(CASE WHEN json_valid(CAST(state AS TEXT)) THEN CAST(state AS TEXT) END, '$.seats') AS seat
    WHERE json_extract(seat.value, '$.user') IS NOT NULL AND json_extract(seat.value, '$.away') IS NULL
    AND NOT EXISTS (
        SELECT 1 FROM json_each(seat.value, '$.done_for') AS done
        WHERE json_extract(done.value, '$[1]') = 'timeout' AND json_extract(done.value, '$[2]') LIKE 'discard %'
    )
) AND json_valid(CAST(state AS TEXT));
UPDATE participants SET forfeited = 0
WHERE seq IN abandoned AND NOT EXISTS (
    SELECT 1 FROM participants AS later
    WHERE later.seq = participants.seq AND later.seat = participants.seat AND later.substitute
);
INSERT INTO stale_results SELECT seq FROM abandoned;
DROP TABLE abandoned;

UPDATE matches SET unplayed = 1 WHERE NOT EXISTS (SELECT 1 FROM hands WHERE match_id = matches.id AND finished);
UPDATE matches SET rated = 0
WHERE unplayed AND NOT voided
AND NOT EXISTS (SELECT 1 FROM participants WHERE seq = matches.seq AND forfeited AND NOT substitute);

-- Where everybody who started forfeited, the scores now decide.
INSERT OR IGNORE INTO stale_results
SELECT seq FROM matches WHERE NOT voided AND (
    unplayed OR NOT EXISTS (SELECT 1 FROM participants WHERE seq = matches.seq AND NOT forfeited AND NOT substitute)
);

-- Erased people hold no place on a board. Their results stay, since the others' ratings rest on them.
DELETE FROM standings WHERE member_id IN (SELECT id FROM members WHERE user_id IS NULL);
CREATE TRIGGER erased_leave_the_boards AFTER UPDATE OF user_id ON members WHEN NEW.user_id IS NULL
BEGIN
    DELETE FROM standings WHERE guild_id = NEW.guild_id AND member_id = NEW.id;
END;
