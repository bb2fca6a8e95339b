/* Looking back at a game: the coach's review, and playing on from one of its moves. */
#pragma once

#include "mastermind/club/club.h"

/* 0 means the player's last game. */
json_t *club_review(Request *request, Id game);

/* `move` counts from 1. */
json_t *club_retry(Request *request, Id game, int64_t move);
