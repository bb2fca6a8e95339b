-- A pulse is a text that changes when something worth showing has. Each is made only of what anyone
-- may see: states, and how many games and guesses there are.

-- fragment: game_pulse
g.id || g.state || (SELECT count(*) FROM moves WHERE game_id = g.id)

-- fragment: challenges_pulse
(SELECT total(id + closes % 999983 + length(title)) || ' ' || total(opened <= :now) FROM challenges WHERE NOT closed AND NOT unlisted)
    || (SELECT total(closes % 999983) FROM extensions WHERE closes IS NOT NULL)

-- query: data_version
SELECT data_version + total_changes() FROM pragma_data_version

-- query: pulse_of_game
SELECT {game_pulse} FROM games g WHERE id = :id

-- query: pulse_of_player
SELECT {game_pulse} FROM games g WHERE id = (SELECT last_game_id FROM players WHERE id = :id)

-- query: pulse_of_duel
SELECT state || ' ' || sharing_changes || ' ' || ifnull(rematch_id, '') || ' '
    || (SELECT count(*) FROM duel_seats s JOIN duel_codes c
        ON c.setter_id = s.player_id AND c.duel_id = s.duel_id WHERE s.duel_id = :id)
    || ifnull((SELECT group_concat({game_pulse}) FROM games g WHERE duel_id = :id), '')
FROM duels WHERE id = :id

-- A guest may take a nickname after they have begun. Only a small challenge is searched for that.
-- query: pulse_of_challenge
SELECT closed || (opened <= :now) || ifnull(again_id, '') || ' ' || closes || title
    || (SELECT total(x.closes % 999983) FROM extensions x WHERE challenge_id = :id) || ' '
    || (SELECT total(players) || ' ' || total(rounds) FROM entry_tallies WHERE challenge_id = :id) || ' '
    || (SELECT count(nickname) FROM (SELECT player_id FROM entries WHERE challenge_id = :id AND for_guests LIMIT 50)
            CROSS JOIN players p ON p.id = player_id)
FROM challenges WHERE id = :id

-- The tables, and who is playing: that is never a game that was last stirred before :stirred_since.
-- query: pulse_of_club
SELECT ifnull((SELECT max(id) FROM games), 0) || ' ' || ifnull((SELECT max(id) FROM players), 0) || ' '
    || (SELECT total(games) FROM board_totals WHERE league < 2) || ' '
    || (SELECT count(*) FROM games INDEXED BY games_stirring
        WHERE state = 'open' AND coalesce(stirred, started) >= :stirred_since) || ' '
    || {challenges_pulse}

-- It changes with any guess, and each minute.
-- query: pulse_of_lesson
SELECT (:now / 60000) || ' ' || ifnull((SELECT max(id) FROM games), 0) || ' ' || {challenges_pulse} || ' '
    || (SELECT total(uses_left) FROM invitations WHERE NOT withdrawn) || ' '
    || (SELECT count(*) || ' ' || total((SELECT count(*) FROM moves WHERE game_id = g.id))
        FROM games g INDEXED BY games_open WHERE state = 'open')

-- What waits for the session's player, and how their own play stands. No row if it has ended.
-- query: pulse_of_session
SELECT p.duel_revision_read || ' ' || {challenges_pulse} || ' '
    || ifnull((SELECT {game_pulse} FROM games g WHERE id = p.last_game_id), '') || ' '
    || (SELECT count(*) || ' ' || ifnull(max(d.revision), 0)
        FROM duel_seats s CROSS JOIN duels d ON d.id = s.duel_id WHERE s.player_id = p.id) || ' '
    || (SELECT total(t.players) FROM streaks k
        CROSS JOIN leaderboard_rows r ON (r.player_id, r.board, r.leaderboard, r.period) = (p.id, k.board, 'all', 0)
        CROSS JOIN tallies t ON (t.board, t.leaderboard, t.period, t.league) = (r.board, 'all', 0, r.league)
            AND t.sort_key < r.sort_key
        WHERE k.player_id = p.id)
FROM sessions JOIN players p ON p.id = sessions.player_id
WHERE sessions.id = :id AND expires > :now

-- query: pulse_of_race
SELECT revision FROM races WHERE id = :id

-- Only that it has not ended. This is for pages that are looked at too often to follow the news too.
-- query: pulse_of_bare_session
SELECT player_id FROM sessions WHERE id = :id AND expires > :now
