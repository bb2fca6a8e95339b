-- query: block_add
INSERT OR IGNORE INTO blocks VALUES (:player, :blocked)

-- query: block_remove
DELETE FROM blocks WHERE player_id = :player AND blocked_id = :blocked

-- query: block
SELECT 1 FROM blocks WHERE player_id = :player AND blocked_id = :blocked

-- query: blocks_on_player_remove
DELETE FROM blocks WHERE blocked_id = :blocked

-- query: blocked_players
SELECT p.name AS player FROM blocks b CROSS JOIN players p ON p.id = b.blocked_id
WHERE b.player_id = :player ORDER BY p.order_key, p.name_key

-- query: staff_log_add
INSERT INTO staff_log (moment, who, role, action, subject, detail, who_id, subject_id)
VALUES (:now, :who, :role, :action, :subject, :detail, :who_id, :subject_id)

-- Only a few go at a time, so that a clock that is wrong for a moment cannot empty the log.
-- query: staff_log_trim
DELETE FROM staff_log WHERE id IN (SELECT id FROM staff_log WHERE moment < :before ORDER BY moment LIMIT 2)

-- query: staff_log
SELECT moment AS "when:moment", who, role, action, subject, detail FROM staff_log ORDER BY id DESC LIMIT :limit
