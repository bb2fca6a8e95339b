-- What a player has done, beside what the summaries hold.

-- query: most_played_board
SELECT board FROM outcomes WHERE player_id = :player GROUP BY board ORDER BY sum(games) DESC, board LIMIT 1

-- query: rounds_record
SELECT count(DISTINCT g.challenge_id) AS entered, count(*) AS played,
       ifnull(sum(state = 'won'), 0) AS won, avg(iif(state = 'won', g.guesses, NULL)) AS mean
FROM entries e CROSS JOIN games g USING (challenge_id, player_id)
WHERE e.player_id = :player AND kind = :kind AND state <> 'open'

-- A row for the duels with people, whose level is null, and one for each level of the computer.
-- query: duel_records
SELECT p.rival_level AS level, count(*) AS played, sum(d.winner_seat IS s.seat) AS won,
       sum(d.winner_seat IS NULL) AS draws, sum(d.winner_seat IS o.seat) AS lost
FROM duel_seats s CROSS JOIN duels d ON d.id = s.duel_id
CROSS JOIN duel_seats o ON o.duel_id = s.duel_id AND o.seat = 1 - s.seat
LEFT JOIN players p ON p.id = o.player_id
WHERE s.player_id = :player AND d.state = 'finished'
GROUP BY p.rival_level ORDER BY p.rival_level

-- query: daily_calendar
SELECT date(c.daily_date * 86400, 'unixepoch') AS date, g.state, g.guesses
FROM challenges c CROSS JOIN games g ON g.challenge_id = c.id AND g.player_id = :player
WHERE c.daily_date BETWEEN :from AND :to AND g.state <> 'open' ORDER BY c.daily_date

-- query: challenge_mean
SELECT ifnull(sum(finished), 0) AS finished, 1.0 * sum(finished * guesses) / sum(finished) AS club_mean
FROM entry_tallies WHERE challenge_id = :id AND league = :bots
