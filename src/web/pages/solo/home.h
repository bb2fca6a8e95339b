/* The front page. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

/* For a visitor: what the game is, and the way in. */
Html page_welcome(Visit *visit);

/* For a player: a game to start, their open ones, and what waits for them. */
Html page_home(Visit *visit);

/* A card of the player's open games but `except`, or nothing. */
Html page_open_games(Visit *visit, Id except);
