/* Duels. In one that is played at this keyboard, setting a code and playing are done as whichever
 * side is to move. The session stays the host's: it gains no other power over that account. */
#pragma once

#include "mastermind/club/tables/tables.h"

typedef struct {
    const char *opponent;
    const char *board;
    int64_t rounds;
    const char *password; /* the opponent's, to play at this keyboard; else NULL */
    bool with_computer;   /* in place of those two */
    int64_t level;        /* the computer's; 0 for the lowest that the player has yet to beat */
    Id rematch_of;        /* if that duel has its rematch already, the reply is that one */
} NewDuel;

json_t *club_duel_new(Request *request, NewDuel asked);

/* What club_duel_new needs for another duel like that one, without the password. */
bool club_duel_rematch(Request *request, Id id, NewDuel *asked);

/* To bring a duel under way to this keyboard: who must give their password, and then doing so. */
const char *club_duel_opponent(Request *request, Id id);
json_t *club_duel_here(Request *request, Id id, const char *password);

/* Ends that, at whichever keyboard it was. Either player may. */
json_t *club_duel_stop_sharing(Request *request, Id id);

/* `setter`, `breaker`, `round`, `turn`, `pegs` and `digits` of the code that club_duel_code would
 * set. */
json_t *club_duel_code_wanted(Request *request, Id id);
/* The computer breaks it at once: its game is the reply's `rival_game`. */
json_t *club_duel_code(Request *request, Id id, const char *code);
json_t *club_duel_play(Request *request, Id id);

/* The inviter may take an invitation back in the same way, or leave the computer before any code is
 * set. */
json_t *club_duel_decline(Request *request, Id id);

json_t *club_duel_show(Request *request, Id id);
json_t *club_duel_list(Request *request, int64_t limit);
json_t *club_duel_ratings(Request *request, TableRequest asked);
