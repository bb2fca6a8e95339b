/* Whole copies of a club: making one, recognising one, and putting one in the club's place. */
#pragma once

#include "mastermind/base/files/newfile.h"
#include "mastermind/base/progress.h"
#include "mastermind/store/store.h"

/* Copies the database, as the open transaction sees it, into the file's draft or its stage. */
void store_copy_to(Store *store, const NewFile *file, const Progress *progress);

/* The rest run outside a transaction, and take stores of any format. */

/* Whether the club has never had a player, like one that a mistyped name has just made. */
bool store_is_unused(Store *store);

typedef enum { COPY_OF_ANOTHER_CLUB, COPY_EARLIER, COPY_LATER } Kinship;

/* What a file is to the club: an earlier state of it, a later one, or neither. */
Kinship store_kinship(Store *club, Store *copy);

/* A draft beside the club at `path`, for store_replace. */
NewFile store_begin_replacement(const char *path, Error *error);

/* Ends the draft, which holds a club, by putting it in the place of the file at its path, whatever
 * state that is in. Returns the name under which that file is kept, or NULL if there was none. */
const char *store_replace(NewFile *draft, Millis now, Error *error);
