/* Challenges, dailies among them, as stored. */
#pragma once

#include "mastermind/base/calendar.h"
#include "mastermind/store/games.h"

typedef struct {
    Id id;
    bool daily;
    Date date; /* of a daily */
    const char *title;
    Board board;
    uint8_t rounds;
    bool separate; /* each player has other secrets */
    Id maker_id;
    const char *maker; /* NULL for a daily, or if the maker was deleted */
    const char *group; /* the only one that may play, or NULL */
    Millis opened;
    Millis closes;
    bool closed;
} Challenge;

typedef struct {
    Challenge *items;
    size_t count;
} Challenges;

/* Each is false if there is none. */
bool store_challenge(Store *store, Id id, Challenge *challenge);
bool store_daily(Store *store, Date date, Challenge *challenge);
bool store_overdue_challenge(Store *store, Millis now, Challenge *challenge);

/* 0 if there is none. */
Date store_latest_daily(Store *store, Date up_to);

int64_t store_open_challenge_count(Store *store, Id maker);

/* The soonest to close first. */
Challenges store_open_challenges(Store *store, bool dailies);

/* The latest first, without dailies. */
Challenges store_closed_challenges(Store *store, int64_t limit);

/* Sets the challenge's id. */
void store_add_challenge(Store *store, Challenge *challenge);

/* Writes when it closes, and whether it has. */
void store_save_challenge(Store *store, const Challenge *challenge);

void store_add_challenge_secret(Store *store, Id challenge, uint8_t round, Code secret);
Code store_challenge_secret(Store *store, const Challenge *challenge, uint8_t round);

/* The challenge, still open, of which this game looks like a round. 0 if there is none. */
Id store_open_challenge_like(Store *store, const GameRecord *record);

RoundsPlayed store_challenge_rounds(Store *store, Id challenge, Id player);
Ids store_open_games_of_challenge(Store *store, Id challenge);

/* The rows of `challenge results`. */
json_t *store_standings(Store *store, const Challenge *challenge, bool bots, const char *group);

/* The dailies won in a row, up to and with that of `date`. */
int64_t store_daily_streak(Store *store, Id player, Date date);
