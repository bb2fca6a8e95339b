-- fragment: in_report_order
ORDER BY name_order_key(p.group_name), p.group_key, p.order_key, p.name_key

-- fragment: account_columns
p.login, p.banned AS "banned:bool", p.teacher AS "teacher:bool", p.moderator AS "moderator:bool"

-- fragment: report_players
FROM players p
WHERE p.bot = :bots AND NOT p.guest AND p.rival_level IS NULL
  AND (:group_key IS NULL OR {group_for_challenge} = :group_key OR EXISTS (SELECT 1 FROM entries WHERE challenge_id = :challenge AND player_id = p.id
                                          AND group_key = :group_key))
{in_report_order}

-- fragment: own_outcomes
FROM outcomes WHERE player_id = p.id

-- query: report
SELECT name AS player, group_name AS "group",
       (SELECT coalesce(sum(games), 0) {own_outcomes}) AS played,
       (SELECT coalesce(sum(games), 0) {own_outcomes} AND won_in) AS won,
       (SELECT avg(counted_guesses)
     FROM (SELECT counted_guesses FROM games WHERE player_id = p.id AND ranked AND state <> 'open'
           ORDER BY coalesce(counted_at, ended) DESC, id DESC LIMIT :window)) AS mean,
       (SELECT nullif(max(best_points), 0) {own_outcomes}) AS best_points,
       (SELECT coalesce(ended, {last_played}) FROM games g
        WHERE id = coalesce(p.last_game_id, (SELECT id FROM games WHERE player_id = p.id
                                             ORDER BY started DESC LIMIT 1))) AS "last_played:moment",
       {account_columns}
{report_players}

-- fragment: own_rounds
FROM games g WHERE challenge_id = :challenge AND player_id = p.id

-- query: report_on_challenge
SELECT name AS player, group_name AS "group",
       (SELECT count(*) {own_rounds} AND state <> 'open') AS played,
       (SELECT count(*) {own_rounds} AND state = 'won') AS won,
       (SELECT avg(counted_guesses) {own_rounds}) AS mean,
       (SELECT max(points) {own_rounds} AND state = 'won') AS best_points,
       (SELECT max({last_played}) {own_rounds}) AS "last_played:moment",
       {account_columns}
{report_players}

-- query: player_count
SELECT count(*) FROM players

-- query: finished_game_count
SELECT count(*) FROM games g WHERE state <> 'open' AND NOT {is_half_imported}

-- query: database_size
SELECT page_count * page_size FROM pragma_page_count, pragma_page_size

-- query: integrity_faults
SELECT integrity_check AS fault FROM pragma_integrity_check WHERE integrity_check <> 'ok' LIMIT 20

-- query: reference_faults
SELECT DISTINCT 'rows of ' || "table" || ' refer to missing rows of ' || parent AS fault
FROM pragma_foreign_key_check

-- query: schema_text
SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY name


-- Games that agree with their moves, but not with what they were played for.
-- query: misfit_games
SELECT g.id FROM games g JOIN challenges c ON c.id = g.challenge_id
WHERE g.board <> c.board OR g.round NOT BETWEEN 1 AND c.rounds OR (c.closed AND g.state = 'open' AND NOT EXISTS (SELECT 1 FROM extensions x
        WHERE (x.challenge_id, x.player_id) = (c.id, g.player_id) AND x.closes IS NOT NULL))
   OR (NOT c.separate AND NOT g.late AND g.secret IS NOT (SELECT secret FROM challenge_secrets s
                                           WHERE s.challenge_id = c.id AND s.round = g.round))
UNION
SELECT g.id FROM games g JOIN duels d ON d.id = g.duel_id
JOIN duel_seats s ON s.duel_id = d.id AND s.player_id <> g.player_id
WHERE g.board <> d.board
   OR g.secret IS NOT (SELECT secret FROM duel_codes
                       WHERE setter_id = s.player_id AND duel_id = d.id AND round = g.round)
UNION
SELECT max(id) FROM games WHERE state = 'open' AND ranked
GROUP BY player_id HAVING count(*) > 1
