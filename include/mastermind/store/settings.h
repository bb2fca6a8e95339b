/* The club's settings, as stored. */
#pragma once

#include "mastermind/base/calendar.h"
#include "mastermind/store/store.h"

typedef struct {
    bool signup_open;
    int64_t idle_minutes; /* 0 for never */
    const char *zone;
    const char *title; /* or NULL */
    const char *tag;   /* a few letters, drawn when the club was made */
    Id last_player;    /* at this machine's own keyboard */
} Settings;

Settings store_settings(Store *store);
void store_save_settings(Store *store, const Settings *settings);

/* The club's zone as of this transaction. It is an error if the system does not have it. */
Zone *store_zone(Store *store);
