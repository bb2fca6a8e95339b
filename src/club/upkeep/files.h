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
