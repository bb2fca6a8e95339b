-- They are counted only once there may be that many.
-- query: has_most_guests
SELECT CASE WHEN (SELECT max(id) FROM players) >= :most THEN (SELECT count(*) FROM players WHERE guest) >= :most END

-- query: idle_guests
SELECT id FROM players WHERE guest AND last_used <= :before LIMIT :limit

-- A guest's duels are all with the computer, so nobody else has a use for them.
-- fragment: own_duels
(SELECT duel_id FROM duel_seats WHERE player_id = :guest)

-- query: guest_duel_games_delete
DELETE FROM games WHERE duel_id IN {own_duels}

-- query: guest_duel_codes_delete
DELETE FROM duel_codes WHERE (setter_id, duel_id) IN (SELECT player_id, duel_id FROM duel_seats WHERE duel_id IN {own_duels})

-- query: guest_duels
SELECT duel_id AS id FROM duel_seats WHERE player_id = :guest

-- query: duel_seats_delete
DELETE FROM duel_seats WHERE duel_id = :id

-- query: duel_delete
DELETE FROM duels WHERE id = :id

-- They become practice. A round stays sealed, and keeps its kind, by which the account is known to have seen it.
-- query: guest_games_move
UPDATE games SET player_id = :player, practice = 1, ranked = 0, counted_at = NULL, duel_id = NULL, challenge_id = NULL,
    round = NULL, source_challenge_id = ifnull(challenge_id, source_challenge_id),
    source_round = iif(challenge_id IS NULL, source_round, round)
WHERE player_id = :guest

-- query: guest_challenges_move
UPDATE challenges SET maker_id = :player WHERE maker_id = :guest

-- query: allowance
SELECT whole_at FROM allowances WHERE kind = :kind AND source = :source

-- query: allowance_save
REPLACE INTO allowances VALUES (:kind, :source, :whole_at)

-- query: allowances_forget
DELETE FROM allowances WHERE whole_at <= :now
