/* Running a club. All of this belongs to whoever can open the database file. */
#pragma once

#include "mastermind/club/club.h"

/* Makes all of the file's new accounts, or none. Those that exist keep their passwords. */
json_t *club_roster(Club *club, const char *path);

json_t *club_reset(Club *club, const char *name);
json_t *club_rename(Club *club, const char *name, const char *new_name);
json_t *club_ban(Club *club, const char *name, bool banned);
json_t *club_mark_bot(Club *club, const char *name, bool bot);

/* The others keep their games against the player, and their ratings. */
json_t *club_delete(Club *club, const char *name);

/* With a NULL key, only reads. */
json_t *club_set(Club *club, const char *key, const char *value);

json_t *club_report(Club *club, const char *group, Id challenge, bool bots);

json_t *club_export(Club *club, const char *path);
json_t *club_import(Club *club, const char *path);
json_t *club_backup(Club *club, const char *path);

/* With `repair`, summaries that are wrong are first worked out again from the games. */
json_t *club_check(Club *club, bool repair);

/* `user` is the Unix account that the players log in to. */
json_t *club_sshd_config(Club *club, const char *user);
