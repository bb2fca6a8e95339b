/* The club's settings, as stored. */
#pragma once

#include "mastermind/base/calendar.h"
#include "mastermind/store/store.h"

typedef enum { VISITORS_ALL, VISITORS_NONE, VISITORS_UNSET } Visitors;

typedef struct {
    bool signup_open;
    bool signup_chosen; /* a teacher or the owner has set it */
    bool coach;
    bool anyone_sets_challenges; /* else only teachers do */
    Visitors visitors;           /* who may see the club without logging in */
    const char *lang;            /* or NULL, as are the next three */
    const char *address;
    const char *served_at;
    const char *invitation_hash;
    int64_t idle_minutes; /* 0 for never */
    const char *zone;
    const char *title; /* or NULL */
    const char *tag;   /* a few letters, drawn when the club was made */
    Id last_player;    /* at this machine's own keyboard */

    /* These are only read. */
    bool has_login_names;
    bool has_unfinished_work; /* see store_settle_summaries_due */
    bool has_overdue;         /* a challenge or a duel */
} Settings;

/* Sign-up is open, and no class has logins: a pupil who signed up would play without marks. */
static inline bool settings_expect_newcomers(const Settings *settings) {
    return settings->signup_open && !settings->has_login_names;
}

/* Where pupils open the club: as it was set, or else as the server last said. NULL if neither. */
static inline const char *settings_address(const Settings *settings) {
    return settings->address ? settings->address : settings->served_at;
}

Settings store_settings(Store *store, Millis now);
void store_save_settings(Store *store, const Settings *settings);

/* The club's zone as of this transaction. It is an error if the system does not have it. */
Zone *store_zone(Store *store);
