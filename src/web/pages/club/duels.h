/* Duels. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_duel(Visit *visit);

/* The player's own, a form to make one, and the ratings. */
Html page_duels(Visit *visit);
