/* Exports, backups and restoring. They stream, so their memory does not grow with the club, and
 * none of them makes or migrates it. The path "-" is standard output or input. */
#pragma once

#include <jansson.h>

#include "mastermind/club/club.h"

/* Without `force`, each replaces only an earlier file of its own kind. A backup is checked before
 * it replaces anything, whatever `force` says. */
json_t *club_export(Request *request, const char *path, bool force);
json_t *club_backup(Request *request, const char *path, bool force);

/* The reply's `kept` is where the file that was replaced now is. Without `force` it refuses what
 * is most likely a slip: an empty backup, or a file in the club's place that never was a club. */
json_t *club_restore(Request *request, const char *path, bool force);
