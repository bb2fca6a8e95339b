/* The files that make up a club, and noticing when they are swapped or deleted. */
#pragma once

#include "store/connection/connection.h"

/* In the arena. */
const char *part_path(const char *database, Part part);
bool part_exists(const char *database, Part part);

/* The file that has the part's name now. */
FileId part_id(const Store *store, Part part);

/* Whether that is not the one that the store has open, if it has one. */
bool part_is_replaced(const Store *store, Part part);
bool parts_are_replaced(const Store *store);

/* Before closing a connection whose files have been replaced. */
void parts_let_go(Store *store);

/* A name beside the database that no file has: "club.db.LABEL", or "club.db.LABEL-2" and so on. */
const char *parts_free_name(const Store *store, const char *label);
