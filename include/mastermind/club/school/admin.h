/* The owner's powers over accounts. */
#pragma once

#include "mastermind/club/club.h"

json_t *club_reset(Request *request, const char *name);
json_t *club_rename(Request *request, const char *name, const char *new_name);
json_t *club_ban(Request *request, const char *name, bool banned);
json_t *club_mark_bot(Request *request, const char *name, bool bot);

/* The others keep their games against the player, and their ratings. */
json_t *club_delete(Request *request, const char *name);

json_t *club_report(Request *request, const char *group, Id challenge, bool bots);
