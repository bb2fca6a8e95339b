/* What a club and a request are made of. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/players.h"
#include "mastermind/store/settings.h"

/* What was read as the transaction began, for the actions that go on in the same one. */
typedef struct {
    Millis now;
    Settings settings;
    Player player;
} Snapshot;

struct Club {
    Store *store;
    HouseRules rules;
    World world;
    Snapshot snapshot;
};

struct Request {
    /* The club's. */
    Store *store;
    HouseRules rules;
    World world;
    Snapshot *snapshot;

    /* The caller's. */
    Session *session;
    const char *source;
    Progress progress;
    Error *error;
    Submission *submission;
    /* These hold for one transaction. */
    Session session_before;
    Player me; /* its id is 0 when nobody is logged in */
    Millis now;
    Settings settings;
    bool does_what_was_asked; /* it is a write, and not one on the side */
    /* And this for one turn at the solver. */
    Millis work_time_before;
};
