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
    bool maker_is_banned;
    bool by_staff;     /* set by a teacher or the owner */
    const char *group; /* the only one that may play, or NULL */
    Millis opened;     /* which may be still to come */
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

/* One that is open past its closing time, or a daily that is closed before it. */
bool store_overdue_challenge(Store *store, Millis now, Challenge *challenge);

/* Of those that have been opened by now. 0 if there is none. */
Date store_latest_daily(Store *store, Date up_to, Millis now);

int64_t store_open_challenge_count(Store *store, Id maker);

/* The soonest to close first, with those that are yet to open. A limit of -1 is none. */
Challenges store_open_challenges(Store *store, bool dailies, int64_t limit);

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

/* After any change to the player's games in it. */
void store_summarise_entry(Store *store, Id challenge, Id player);

/* For all that the player has played in: whether each summary is right, and making it so. */
bool store_entries_are_sound(Store *store, Id player);
void store_summarise_entries(Store *store, Id player);

/* The first rows of `challenge results`, or all of a group's; and one player's row, or NULL. */
json_t *store_standings(Store *store, Id challenge, bool bots, int64_t limit);
json_t *store_standings_of_group(Store *store, Id challenge, bool bots, const char *group);
json_t *store_standing(Store *store, Id challenge, bool bots, Id player);

/* Its games, none of which may be open, stay as games to replay. */
void store_delete_challenge(Store *store, Id challenge);

/* Those of the challenges that the player made become "Challenge 7" and so on. */
void store_remove_titles(Store *store, Id maker);

/* The dailies won in a row, up to and with that of `date`. */
int64_t store_daily_streak(Store *store, Id player, Date date);
