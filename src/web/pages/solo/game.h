/* Anyone's game: live while it is open, and then a replay with the coach's review. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_game(Visit *visit);

/* Follows a player from one game to the next. */
Html page_watch(Visit *visit);
