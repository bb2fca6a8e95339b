-- query: duel
SELECT board, rounds, state, winner_seat, forfeit, rated, rematch_id, shared, sharing_changes FROM duels WHERE id = :id

-- query: duel_seats
SELECT seat, s.player_id, p.name, p.rival_level, p.bot, due, duels_before, rating_before, deviation_before,
       (SELECT count(*) FROM duel_codes WHERE setter_id = s.player_id AND duel_id = :id) AS codes
FROM duel_seats s LEFT JOIN players p ON p.id = s.player_id
WHERE duel_id = :id

-- query: duel_progress
SELECT sum(state <> 'open') AS done, max(iif(state = 'open', id, 0)) AS open_game, max(id) AS last_game,
       sum(counted_guesses) AS guesses
FROM games WHERE duel_id = :id AND player_id = :player

-- query: duel_games
SELECT id FROM games WHERE duel_id = :id AND player_id = :player ORDER BY round

-- fragment: next_revision
(SELECT coalesce(max(revision), 0) + 1 FROM duels)

-- query: duel_add
INSERT INTO duels (board, rounds, state, rated, revision) VALUES (:board, :rounds, :state, :rated, {next_revision})

-- query: duel_save
UPDATE duels SET state = :state, winner_seat = :winner, forfeit = :forfeit, rated = :rated, rematch_id = :rematch,
    shared = :shared, sharing_changes = :sharing_changes
WHERE id = :id

-- query: duel_announce
UPDATE duels SET revision = {next_revision}, news_for = :seats WHERE id = :id

-- query: duel_seat_save
REPLACE INTO duel_seats VALUES (:id, :seat, :player, :due, :duels, :rating, :deviation)

-- query: duel_code
SELECT secret FROM duel_codes WHERE setter_id = :player AND duel_id = :id AND round = :round

-- query: duel_code_add
INSERT INTO duel_codes VALUES (:id, :player, :round, :secret)

-- query: duel_overdue
SELECT duel_id FROM duel_seats WHERE due <= :now ORDER BY due LIMIT 1

-- query: duels_of
SELECT d.id FROM duel_seats s JOIN duels d ON d.id = s.duel_id
WHERE s.player_id = :player ORDER BY d.state IN ('invited', 'playing') DESC, d.id DESC LIMIT :limit

-- query: duels_under_way
SELECT d.id FROM duel_seats s JOIN duels d ON d.id = s.duel_id
WHERE s.player_id = :player AND d.state IN ('invited', 'playing') ORDER BY d.id

-- A duel with the computer needs no answer, so it counts for as long as it lasts.
-- query: invitations_sent
SELECT count(*) FROM duel_seats s CROSS JOIN duels d ON d.id = s.duel_id
CROSS JOIN duel_seats o ON o.duel_id = d.id AND o.seat = 1 CROSS JOIN players p ON p.id = o.player_id
WHERE s.player_id = :player AND s.seat = 0 AND d.state = iif(p.rival_level IS NULL, 'invited', 'playing')

-- The latest, so that invitations sent and taken back cannot make anyone's news long.
-- query: duels_with_news
SELECT id FROM (SELECT d.id, d.revision FROM duel_seats s CROSS JOIN duels d ON d.id = s.duel_id
                WHERE s.player_id = :player AND d.revision > :revision
                  AND d.news_for & (1 << s.seat)
                  AND NOT EXISTS (SELECT 1 FROM blocks b CROSS JOIN duel_seats o ON o.duel_id = d.id
                                  WHERE (b.player_id, b.blocked_id) = (:player, o.player_id))
                ORDER BY d.revision DESC LIMIT 100)
ORDER BY revision

-- query: duel_revision
SELECT max(revision) FROM duels

-- query: duels_rated
SELECT duel_id AS id FROM duel_seats WHERE player_id = :player AND duels_before IS NOT NULL
ORDER BY duels_before

-- query: duel_after
SELECT id FROM duels WHERE id > :id ORDER BY id LIMIT 1

-- query: rating
SELECT rating, deviation, volatility, duels FROM ratings WHERE player_id = :player

-- query: rating_save
REPLACE INTO ratings
SELECT id, :rating, :deviation, :volatility, :duels, :moment, league FROM players WHERE id = :player

-- fragment: is_provisional
(duels < :least_duels OR last_duel < :since)

-- fragment: rating_columns
name AS player, round(rating, 2) AS rating, round(deviation, 2) AS deviation, duels,
{is_provisional} AS "provisional:bool"

-- fragment: ranked_ratings
SELECT rank() OVER (ORDER BY {is_provisional}, r.rating DESC) AS rank, {rating_columns}

-- fragment: best_ratings
SELECT * FROM ratings INDEXED BY ratings_in_order WHERE league = :bots

-- query: ratings
{ranked_ratings}
FROM (SELECT * FROM ({best_ratings} AND NOT {is_provisional} ORDER BY rating DESC LIMIT :limit)
      UNION ALL SELECT * FROM ({best_ratings} AND {is_provisional} ORDER BY rating DESC LIMIT :limit)) r
     CROSS JOIN players ON id = player_id
ORDER BY rank, order_key, name_key LIMIT :limit

-- query: ratings_of_group
{ranked_ratings} FROM players CROSS JOIN ratings r ON player_id = id
WHERE group_key = :group_key AND r.league = :bots ORDER BY rank, order_key, name_key

-- fragment: count_settled
SELECT count(*) FROM ratings WHERE league = :bots AND NOT {is_provisional}

-- Ahead of a provisional rating are all the higher ones, and the settled ones among the rest.
-- query: rating_row
SELECT 1 + iif(r.provisional,
               (SELECT count(*) FROM ratings WHERE league = :bots AND rating > r.rating)
                   + ({count_settled} AND rating <= r.rating),
               ({count_settled} AND rating > r.rating)) AS rank,
       {rating_columns}
FROM (SELECT *, {is_provisional} AS provisional FROM ratings WHERE player_id = :player AND league = :bots) r
     CROSS JOIN players ON id = player_id
