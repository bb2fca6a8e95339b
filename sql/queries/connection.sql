-- query: begin_read
BEGIN

-- query: begin_write
BEGIN IMMEDIATE

-- query: commit
COMMIT

-- query: user_version
PRAGMA user_version

-- Every action begins with this, so it also says whether anything must be done first.
-- query: settings
SELECT signup_open, idle_minutes, zone, title, last_player_id, tag, coach, anyone_sets_challenges, visitors,
       lang, address, served_at, invitation_hash, signup_chosen, backed_up,
    EXISTS (SELECT 1 FROM players WHERE login_key IS NOT NULL) AS has_login_names,
    EXISTS (SELECT 1 FROM summaries_due) OR EXISTS (SELECT 1 FROM imported_spans)
        OR EXISTS (SELECT 1 FROM imported_players) AS has_unfinished_work,
    {overdue_challenge} IS NOT NULL OR EXISTS (SELECT 1 FROM duel_seats WHERE due <= :now)
        OR EXISTS (SELECT 1 FROM races WHERE due <= :now) OR EXISTS (SELECT 1 FROM extensions WHERE closes <= :now)
           AS has_overdue,
    EXISTS (SELECT 1 FROM players WHERE guest AND last_used <= :now - :guest_life) AS has_idle_guests
FROM settings

-- query: zone
SELECT zone FROM settings

-- query: settings_save
UPDATE settings SET signup_open = :signup_open, idle_minutes = :idle_minutes, zone = :zone,
                    title = :title, last_player_id = :last_player_id, coach = :coach,
                    anyone_sets_challenges = :anyone_sets_challenges, visitors = :visitors, lang = :lang,
                    address = :address, served_at = :served_at, invitation_hash = :invitation_hash,
                    signup_chosen = :signup_chosen

-- query: backup_note
UPDATE settings SET backed_up = :now

-- query: health_note
UPDATE settings SET health_checks = health_checks + 1
