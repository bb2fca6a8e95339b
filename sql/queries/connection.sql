-- query: begin_read
BEGIN

-- query: begin_write
BEGIN IMMEDIATE

-- query: commit
COMMIT

-- query: user_version
PRAGMA user_version

-- query: settings
SELECT signup_open, idle_minutes, zone, title, last_player_id, tag, coach, anyone_sets_challenges, visitors,
       lang, address, served_at, invitation_hash, signup_chosen
FROM settings

-- query: settings_save
UPDATE settings SET signup_open = :signup_open, idle_minutes = :idle_minutes, zone = :zone,
                    title = :title, last_player_id = :last_player_id, coach = :coach,
                    anyone_sets_challenges = :anyone_sets_challenges, visitors = :visitors, lang = :lang,
                    address = :address, served_at = :served_at, invitation_hash = :invitation_hash,
                    signup_chosen = :signup_chosen
