/* The club: what players do, and who may do and see what.
 *
 * A Club is a connection, which serves any number of sessions in turn. A Request is one session's
 * use of it. An action is a function named club_* that takes a request, and returns its reply: a
 * JSON object in the arena. Or it returns NULL with the error set, having changed nothing that was
 * asked of it. Its arguments are the words that the player gave, with NULL or 0 for one that was
 * left out, and it checks them all. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/club/session.h"
#include "mastermind/club/world.h"

/* Zeroed, they are the strictest: those of a club on the web. */
typedef struct {
    bool passwords_optional; /* else every account needs one of PASSWORD_LENGTH_MIN characters */
    bool solver_unrationed;  /* else a player has it for one request at a time, and half the time */
} HouseRules;

typedef struct {
    const char *path; /* of the database */
    bool must_exist;  /* else a missing database is made */
    HouseRules rules;
    World world;
    void (*tell_of_migration)(const char *sentence); /* for whoever runs the program, or NULL */
} ClubSetup;

/* Does not touch the disk: the first action that needs the database opens it. */
Club *club_new(const ClubSetup *setup);
void club_free(Club *club);

HouseRules club_rules(const Club *club);

/* Refuses a session that lacks the role. The owner's needs no login. */
bool club_require_role(Request *request, Role role);

/* How many transactions and statements the club has run. */
typedef struct {
    int64_t transactions;
    int64_t statements;
} ClubCounts;

ClubCounts club_counts(const Club *club);
