-- A pupil's computer is often shared, so no browser remembers their login.
-- query: session
SELECT s.id, state, expires, remembered AND NOT {is_in_a_class} AS remembered
FROM sessions s CROSS JOIN players p ON p.id = s.player_id WHERE token_hash = :hash AND expires > :now

-- query: session_add
INSERT INTO sessions VALUES (:id, :hash, :player, :state, :expires, :remembered)

-- query: session_save
UPDATE sessions SET state = :state WHERE id = :id

-- query: session_renew
UPDATE sessions SET expires = :expires WHERE id = :id

-- query: session_delete
DELETE FROM sessions WHERE id = :id

-- query: sessions_expire
DELETE FROM sessions WHERE expires <= :now

-- query: sessions_trim
DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE player_id = :player
                                  ORDER BY expires DESC, id DESC LIMIT -1 OFFSET :most)

-- A trigger removes the expired keys whenever one is added.
-- fragment: key_has_expired
created <= :now - 86400000

-- query: request_key_add
INSERT INTO request_keys VALUES (:id, :now, :answer)
ON CONFLICT DO UPDATE SET created = :now, answer = :answer WHERE {key_has_expired}

-- query: request_answer
SELECT answer FROM request_keys WHERE id = :id AND NOT {key_has_expired}

-- query: request_answer_save
UPDATE request_keys SET answer = :answer WHERE id = :id
