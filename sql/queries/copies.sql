-- Comparing a club with its copies. All but the last two are asked of files in any format.

-- query: highest_ids
SELECT name, seq FROM sqlite_sequence

-- query: highest_id
SELECT seq FROM sqlite_sequence WHERE name = :name

-- query: game_up_to
SELECT id, player_id || ' ' || started || ' ' || secret AS identity FROM games WHERE id <= :id ORDER BY id DESC LIMIT 1

-- query: player_up_to
SELECT id, name_key AS identity FROM players WHERE id <= :id ORDER BY id DESC LIMIT 1

-- Format 1 has none.
-- query: club_tag
SELECT tag FROM settings

-- query: club_tag_save
UPDATE settings SET tag = :tag

-- query: highest_id_raise
UPDATE sqlite_sequence SET seq = max(seq, :seq) WHERE name = :name

-- query: highest_id_add
INSERT INTO sqlite_sequence SELECT :name, :seq WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = :name)
