/* /puzzles: the player's latest puzzle, the choice of another, and the ratings. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_puzzles(Visit *visit);
