/* Duels and ratings, as stored. */
#pragma once

#include "mastermind/engine/rating.h"
#include "mastermind/store/games.h"

typedef enum {
    DUEL_INVITED,
    DUEL_PLAYING,
    DUEL_FINISHED,
    DUEL_DECLINED,
    DUEL_LAPSED,
    DUEL_STATE_COUNT
} DuelState;

extern const char *const DUEL_STATE_NAMES[DUEL_STATE_COUNT];

typedef enum { INVITER, INVITEE, SEAT_COUNT, NO_SEAT = SEAT_COUNT } Seat;

typedef struct {
    Rating rating;
    int64_t duels;
} Rated;

typedef struct {
    Id player_id;        /* 0 if the player has been deleted */
    const char *player;  /* and then NULL */
    uint8_t rival_level; /* 0 unless they are the computer */
    Millis due;          /* when the move that they owe is forfeit; 0 if they owe none */
    bool bot;
    uint8_t codes_set;
    RoundsPlayed played;
    Rated before; /* once the duel is finished; without the volatility */
} Side;

typedef struct {
    Id id;
    Board board;
    uint8_t rounds;
    DuelState state;
    Seat winner;
    bool forfeit;
    bool rated;
    Id rematch_id;
    bool shared;             /* the two take turns at one keyboard */
    int64_t sharing_changes; /* how often that has begun or ended */
    Side sides[SEAT_COUNT];
} Duel;

/* The computer is always the one invited. */
static inline uint8_t duel_rival_level(const Duel *duel) {
    return duel->sides[INVITEE].rival_level;
}

bool store_duel(Store *store, Id id, Duel *duel);

/* Adds it, and sets its id, if that is 0. Codes and games are written by themselves. */
void store_save_duel(Store *store, Duel *duel);

/* Makes the duel news for the seats in a set: bit 0 for INVITER. */
void store_announce_duel(Store *store, Id duel, unsigned seats);

void store_add_duel_code(Store *store, Id duel, Id setter, uint8_t round, Code secret);
Code store_duel_code(Store *store, const Duel *duel, Id setter, uint8_t round);

/* These give a duel's id, or 0. */
Id store_overdue_duel(Store *store, Millis now);
Id store_duel_after(Store *store, Id id);

/* A player's games in a duel, by round. */
Ids store_duel_games(Store *store, Id duel, Id player);

/* A player's duels. Those under way come first, then the newest. */
Ids store_duels_of(Store *store, Id player, int64_t limit);
Ids store_duels_under_way(Store *store, Id player);

/* Those that wait for an answer, and those under way with the computer. */
int64_t store_invitations_sent(Store *store, Id player);

/* In the order in which they moved the player's rating. */
Ids store_rated_duels(Store *store, Id player);

/* Those with news for the player after a revision, and the latest revision of all. */
Ids store_duels_with_news(Store *store, Id player, int64_t revision);
int64_t store_duel_revision(Store *store);

Rated store_rating(Store *store, Id player);
void store_save_rating(Store *store, Id player, Rated rated, Millis moment);

/* The rows of `duel ratings`. */
json_t *store_ratings(Store *store, bool bots, int64_t limit, Millis now);
json_t *store_ratings_of_group(Store *store, bool bots, const char *group, Millis now);
/* One player's, or NULL. */
json_t *store_rating_row(Store *store, bool bots, Id player, Millis now);
