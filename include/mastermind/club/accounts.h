/* Registering, logging in, and a player's own settings. An empty password means none. */
#pragma once

#include "mastermind/club/club.h"

enum { PASSWORD_SIZE_MAX = 1024 };

json_t *club_register(Club *club, const char *name, const char *password, bool bot);
json_t *club_login(Club *club, const char *name, const char *password);
json_t *club_logout(Club *club);
json_t *club_whoami(Club *club);
json_t *club_change_password(Club *club, const char *old_password, const char *new_password);

/* With a NULL key, only reads. */
json_t *club_config(Club *club, const char *key, const char *value);

/* Refuses as club_register would, so that a shell need not ask for a password in vain. */
bool club_may_register(Club *club, const char *name);

/* The name as it was registered, or NULL after refusing. */
const char *club_registered_name(Club *club, const char *name);

typedef enum { ACCOUNT_NONE, ACCOUNT_LOCKED, ACCOUNT_OPEN, ACCOUNT_WITH_PASSWORD } AccountKind;

/* For a shell that must know whether to ask for a password. */
AccountKind club_account_kind(Club *club, const char *name);

/* Notes that the player is the one to offer at the next start. */
void club_remember_name(Club *club);

/* An array of the names that start like this, for completion. */
json_t *club_player_names(Club *club, const char *prefix);

/* The lines that the player has typed, as an array. Saving takes the id of the player who typed
 * them, who may have just left. */
json_t *club_line_history(Club *club);
void club_save_line_history(Club *club, Id player, const json_t *lines);
