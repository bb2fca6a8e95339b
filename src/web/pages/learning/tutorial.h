/* /tutorial: the first game. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_tutorial(Visit *visit);

/* For a player who has never played, a link to it. Else nothing. */
Html page_tutorial_offer(Visit *visit);
