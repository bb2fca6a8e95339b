/* Working out the figures that games lack, as many as a budget of work allows. Games are gathered
 * in a read transaction, and then reckoned outside it. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/figures.h"
#include "mastermind/store/games.h"

/* Start with it zeroed. */
typedef struct {
    GameRecord *games;
    size_t count;
    int64_t work;
    Ids players; /* whose strength on `board` is to be brought up to date */
    Board board;
} Reckoning;

bool reckoning_has_room(const Reckoning *reckoning);

/* A finished game, however much has been gathered. One that is damaged is left to `admin check`. */
void reckoning_add_game(Request *request, Reckoning *reckoning, Id game);

/* All that the player's strength goes by; and while there is room, more of their latest `limit`. */
void reckoning_add_player(Request *request, Reckoning *reckoning, Id player, Board board,
                          int64_t limit);

/* Outside a transaction. If the figures cannot be stored now, that is no error: they are worked out
 * again when they are next needed. */
Figures reckoning_settle(Request *request, const Reckoning *reckoning);

/* Likewise outside, but it stores nothing. */
Figure reckoning_figure_of(const GameRecord *record);
