/* The club's players, and one player's statistics and games. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_players(Visit *visit);
Html page_player(Visit *visit);
