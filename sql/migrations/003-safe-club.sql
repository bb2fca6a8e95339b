-- Whether a teacher or the owner has set `signup`. If not, a class list closes it. Earlier formats cannot
-- tell, and format 1 kept nothing of a class list but its groups.
ALTER TABLE settings ADD COLUMN signup_chosen INTEGER NOT NULL DEFAULT 0;
UPDATE settings SET signup_open = 0
WHERE EXISTS (SELECT 1 FROM listings) OR EXISTS (SELECT 1 FROM players WHERE group_key IS NOT NULL);

-- Whether the player wants the browser to keep the login after it closes, as all did in format 2.
ALTER TABLE sessions ADD COLUMN remembered INTEGER NOT NULL DEFAULT 1;
