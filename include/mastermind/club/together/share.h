/* A game as a grid to paste in a chat: its clues, and nothing that helps to guess. */
#pragma once

#include "mastermind/club/club.h"

/* 0 means the player's last game. */
json_t *club_share(Request *request, Id game);
