/* The files that the owner names. These run outside a transaction. */
#pragma once

#include <stdio.h>

#include "mastermind/club/club.h"
#include "mastermind/store/paths.h"

/* Whether the path is "-". */
bool files_is_standard_stream(const char *path);

bool files_refuse_database(Request *request, const char *path, PathKind kind);

/* NULL after refusing. */
FILE *files_open_input(Request *request, const char *path);

/* A request of the owner's on a store of its own, for the club at `path`, or with NULL for this
 * club. NULL after refusing, which the second function takes too. */
Request *files_open_club(Request *request, const char *path, StoreMode mode);
void files_close_club(Request *opened);
