-- query: begin_read
BEGIN

-- query: begin_write
BEGIN IMMEDIATE

-- query: commit
COMMIT

-- query: user_version
PRAGMA user_version

-- query: settings
SELECT signup_open, idle_minutes, zone, title, last_player_id, tag FROM settings

-- query: settings_save
UPDATE settings SET signup_open = :signup_open, idle_minutes = :idle_minutes, zone = :zone,
                    title = :title, last_player_id = :last_player_id
