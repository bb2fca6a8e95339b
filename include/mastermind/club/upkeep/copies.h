/* Taking games out of the club. Both stream, so their memory does not grow with the club. The path
 * "-" is standard output. */
#pragma once

#include "mastermind/club/club.h"

json_t *club_export(Request *request, const char *path);
json_t *club_backup(Request *request, const char *path);
