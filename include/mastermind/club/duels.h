/* Duels. In one that is played at this keyboard, setting a code and playing are done as whichever
 * side is to move. The session stays the host's: it gains no other power over the guest's account.
 */
#pragma once

#include "mastermind/club/tables.h"

typedef struct {
    const char *opponent;
    const char *board;
    int64_t rounds;
    const char *password; /* the opponent's, to play at this keyboard; else NULL */
} NewDuel;

json_t *club_duel_new(Club *club, NewDuel request);

/* What club_duel_new needs for another duel like that one, without the password. */
bool club_duel_rematch(Club *club, Id id, NewDuel *request);

/* To bring a duel under way to this keyboard: who must give their password, and then doing so. */
const char *club_duel_opponent(Club *club, Id id);
json_t *club_duel_here(Club *club, Id id, const char *password);

/* `setter`, `breaker`, `round`, `pegs` and `digits` of the code that club_duel_code would set. */
json_t *club_duel_code_wanted(Club *club, Id id);
json_t *club_duel_code(Club *club, Id id, const char *code);
json_t *club_duel_play(Club *club, Id id);

/* The inviter may take an invitation back in the same way. */
json_t *club_duel_decline(Club *club, Id id);

json_t *club_duel_show(Club *club, Id id);
json_t *club_duel_list(Club *club, int64_t limit);
json_t *club_duel_ratings(Club *club, TableRequest request);
