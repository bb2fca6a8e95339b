-- What is left of long work on the whole club.


-- query: summaries_due_add
INSERT OR IGNORE INTO summaries_due SELECT player_id FROM games WHERE id BETWEEN :first AND :last AND ranked

-- query: summaries_due_add_all
INSERT OR IGNORE INTO summaries_due SELECT id FROM players

-- query: summaries_due_first
SELECT min(player_id) FROM summaries_due

-- query: summaries_due_count
SELECT count(*) FROM summaries_due

-- query: summaries_due_has
SELECT 1 FROM summaries_due WHERE player_id = :player

-- query: summaries_due_remove
DELETE FROM summaries_due WHERE player_id = :player

-- query: imported_span_add
INSERT INTO imported_spans VALUES (:first, :last)

-- query: imported_span_first
SELECT first_game, last_game FROM imported_spans ORDER BY first_game LIMIT 1

-- query: imported_game_count
SELECT sum(last_game - first_game + 1) FROM imported_spans

-- query: imported_games_remove
DELETE FROM games WHERE id BETWEEN :first AND :last

-- query: imported_span_remove
DELETE FROM imported_spans WHERE first_game = :first

-- query: imported_spans_clear
DELETE FROM imported_spans

-- query: imported_player_add
INSERT OR IGNORE INTO imported_players VALUES (:player, :is_new)

-- query: imported_player_first
SELECT min(player_id) FROM imported_players

-- One who has been given a password meanwhile stays.
-- query: imported_player_unmake
DELETE FROM players WHERE id = :player AND locked AND (SELECT is_new FROM imported_players WHERE player_id = :player)

-- query: imported_player_ungroup
UPDATE players SET group_name = NULL, group_key = NULL
WHERE id = :player AND NOT (SELECT is_new FROM imported_players WHERE player_id = :player)

-- query: imported_player_remove
DELETE FROM imported_players WHERE player_id = :player

-- query: imported_players_clear
DELETE FROM imported_players
