/* The games of an import, between their checking and their storing, in a temporary file that only
 * this process reads. */
#pragma once

#include <stdio.h>

#include "club/upkeep/export_line.h"

/* False, with errno set, if it cannot. */
bool spool_write(FILE *spool, const ExportedGame *game, int64_t line);
/* False at the end. Its strings are in the arena. */
bool spool_read(FILE *spool, ExportedGame *game, int64_t *line);
