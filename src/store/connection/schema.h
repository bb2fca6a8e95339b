/* The schema: its migrations, and the SQL functions that they and the queries call. */
#pragma once

#include <sqlite3.h>

#include "mastermind/base/common.h"

int64_t schema_newest_version(void);

/* These two return SQLite's result. The second needs a write transaction, and the first. */
int schema_define_functions(sqlite3 *db);
int schema_migrate(sqlite3 *db, int64_t from, int64_t to);

/* Formats 1 and 2 kept refused lines such as "passwd SECRET" in the line histories. This takes
 * them out, and out of the file's free pages too. It runs outside a transaction. */
int schema_forget_secrets(sqlite3 *db);

/* Whether the tables, indexes or triggers are known to differ from what the migrations make. If
 * that cannot be found out, they are not. */
bool schema_is_changed(sqlite3 *db);
