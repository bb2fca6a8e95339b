-- query: session
SELECT id, state, expires FROM sessions WHERE token_hash = :hash AND expires > :now

-- query: session_add
INSERT INTO sessions VALUES (:id, :hash, :player, :state, :expires)

-- query: session_save
UPDATE sessions SET state = :state, expires = :expires WHERE id = :id

-- query: session_delete
DELETE FROM sessions WHERE id = :id

-- query: sessions_expire
DELETE FROM sessions WHERE expires <= :now

-- query: sessions_trim
DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE player_id = :player
                                  ORDER BY expires DESC, id DESC LIMIT -1 OFFSET :most)
