/* What a club and a request are made of. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/players.h"

struct Club {
    Store *store;
    HouseRules rules;
    World world;
};

struct Request {
    /* The club's. */
    Store *store;
    HouseRules rules;
    World world;
    /* The caller's. */
    Session *session;
    const char *source;
    Progress progress;
    Error *error;
    /* These hold for one transaction. */
    Session session_before;
    Player me; /* its id is 0 when nobody is logged in */
    Millis now;
    /* And this for one turn at the solver. */
    Millis work_time_before;
};
