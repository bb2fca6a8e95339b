/* /play: the board of the game in play, or the choice of a new one. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_play(Visit *visit);

/* The page of a game that is in the reply. The caller has followed it. */
Html page_of_play(Visit *visit, const json_t *reply);
