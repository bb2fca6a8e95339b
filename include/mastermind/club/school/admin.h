/* The powers of teachers and the owner over accounts. A teacher has none over another teacher's. */
#pragma once

#include "mastermind/club/club.h"

/* One player, or a group but for its teachers. */
typedef struct {
    const char *name;
    const char *group;
    bool dry_run; /* the reply only says who would be touched */
} Whom;

/* Both give `rows` of the players, and their `count`. */
json_t *club_reset(Request *request, Whom whom);

/* The others keep their games against the player, and their ratings. Challenges that the player
 * made lose their titles. */
json_t *club_delete(Request *request, Whom whom);

json_t *club_rename(Request *request, const char *name, const char *new_name);

json_t *club_set_login(Request *request, const char *name, const char *login);

/* A `group` of NULL or "" is none. */
json_t *club_move(Request *request, const char *name, const char *group);

json_t *club_ban(Request *request, const char *name, bool banned);
json_t *club_mark_bot(Request *request, const char *name, bool bot);
