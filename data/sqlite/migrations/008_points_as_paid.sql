-- A match's score as it was paid, beside `points`, which is scaled.
ALTER TABLE results ADD COLUMN paid INTEGER NOT NULL DEFAULT 0;
UPDATE results SET paid = (
    SELECT json_extract(CAST(scores AS TEXT), '$[' || seat || ']') FROM matches JOIN participants USING (seq)
    WHERE seq = results.seq AND member_id = results.member_id AND NOT substitute
);

-- Only all time and seasons are kept. Days, weeks and months are added up when they are asked for.
DELETE FROM standings WHERE period LIKE 'week %' OR period LIKE 'month %';
ALTER TABLE standings ADD COLUMN paid INTEGER NOT NULL DEFAULT 0;
UPDATE standings SET paid = (
    SELECT coalesce(sum(results.paid), 0) FROM results JOIN matches USING (seq)
    WHERE member_id = standings.member_id AND results.rules = standings.rules AND results.rated
    AND standings.period IN ('all', 'season ' || season)
);
CREATE INDEX standings_by_paid ON standings (guild_id, rules, period, paid DESC, member_id);
