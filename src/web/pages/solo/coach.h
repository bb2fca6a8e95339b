/* /coach: the computer breaks the player's code, and helps with a game on a real board. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_coach(Visit *visit);
