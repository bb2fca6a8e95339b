-- fragment: player_columns
SELECT id, name, password_hash, locked, bot, banned, group_name, board, random_digits, lang, theme,
       last_game_id, news_read, duel_revision_read, rival_level, teacher, moderator, login, guest, nickname, last_used, invitation_id,
       (SELECT tag FROM settings) AS club_tag
FROM players

-- query: player
{player_columns} WHERE id = :id

-- query: player_named
{player_columns} WHERE name_key = :name_key

-- query: player_in_any_case
{player_columns} WHERE order_key = name_order_key(:name) AND name_case_key(name) = name_case_key(:name)
ORDER BY id LIMIT 1

-- query: player_but_for_accents
{player_columns} WHERE id = (SELECT id FROM players WHERE order_key = name_order_key(:name)
                             GROUP BY order_key HAVING count(*) = 1)

-- query: player_with_login
{player_columns} WHERE login_key = :login_key


-- query: player_looking_like
{player_columns} WHERE look_key = name_look_key(:name) AND id <> :id ORDER BY id LIMIT 1

-- query: former_name_add
REPLACE INTO former_names VALUES (:player, :name_key, :name)

-- query: former_names
SELECT name FROM former_names WHERE player_id = :player ORDER BY name_key

-- query: player_after
{player_columns} WHERE id > :id ORDER BY id LIMIT 1

-- query: player_add
INSERT INTO players (name, name_key, password_hash, locked, bot, banned, group_name, group_key,
                     board, lang, order_key, look_key, rival_level, teacher, login, login_key)
VALUES (:name, :name_key, :password_hash, :locked, :bot, :banned, :group_name, :group_key,
        :board, :lang, name_order_key(:name), name_look_key(:name), :rival_level,
        :teacher, :login, :login_key)

-- query: player_save
UPDATE players
SET name = :name, name_key = :name_key, password_hash = :password_hash, locked = :locked,
    bot = :bot, banned = :banned, group_name = :group_name, group_key = :group_key, board = :board,
    random_digits = :random_digits, lang = :lang, theme = :theme, last_game_id = :last_game_id,
    news_read = :news_read, duel_revision_read = :duel_revision_read,
    teacher = :teacher, moderator = :moderator, login = :login, login_key = :login_key,
    guest = :guest, nickname = :nickname, last_used = :last_used, invitation_id = :invitation,
    order_key = name_order_key(:name), look_key = name_look_key(:name)
WHERE id = :id

-- query: last_game_save
UPDATE players SET last_game_id = :game WHERE id = :player

-- query: player_delete
DELETE FROM players WHERE id = :id

-- fragment: is_in_a_class
(NOT p.teacher AND (p.group_key IS NOT NULL OR EXISTS (SELECT 1 FROM listings WHERE player_id = p.id)))

-- query: player_names
SELECT name FROM players
WHERE order_key >= :prefix AND order_key < :prefix || char(1114111) AND NOT banned AND NOT guest
    AND rival_level IS NULL
ORDER BY order_key, name_key LIMIT 200

-- query: group_names
SELECT min(group_name) AS name FROM players WHERE group_key IS NOT NULL GROUP BY group_key
ORDER BY name_order_key(group_key) LIMIT 200

-- query: group_name
SELECT group_name FROM players WHERE group_key = :group_key LIMIT 1

-- query: former_group
SELECT 1 FROM memberships WHERE group_key = :group_key
UNION ALL SELECT 1 FROM invitations WHERE group_key_of(group_name) = :group_key LIMIT 1

-- fragment: membership_add
INSERT INTO memberships (player_id, group_key, since)
SELECT p.id, p.group_key, max(:now, ifnull(m.since, 0)) FROM players p
LEFT JOIN memberships m ON m.id = (SELECT max(id) FROM memberships WHERE player_id = p.id)
WHERE (m.id IS NULL OR m.group_key IS NOT p.group_key)

-- query: membership_note
{membership_add} AND p.id = :player

-- query: memberships_of_import_note
{membership_add} AND p.id IN (SELECT player_id FROM imported_players)

-- query: login_failures
SELECT failures, latest FROM login_failures WHERE player_id = :player AND source = :source

-- query: login_failure_add
INSERT INTO login_failures VALUES (:player, :source, 1, :now)
ON CONFLICT DO UPDATE SET failures = failures + 1, latest = :now

-- query: login_failures_save
UPDATE login_failures SET failures = :failures, latest = :latest WHERE player_id = :player AND source = :source

-- query: login_failures_clear
DELETE FROM login_failures WHERE player_id = :player AND (:source IS NULL OR source = :source)

-- query: line_history
SELECT lines FROM line_histories WHERE player_id = :player

-- query: line_history_save
REPLACE INTO line_histories SELECT id, :lines FROM players WHERE id = :player

-- It is run on files of formats 1 and 2.
-- query: line_histories_clean
UPDATE line_histories SET lines = without_secrets(lines) WHERE lines <> without_secrets(lines)


-- query: player_is_pupil
SELECT {is_in_a_class} FROM players p WHERE p.id = :player
