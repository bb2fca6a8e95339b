/* The tables of solo play. */
#pragma once

#include "shell/drawing/screen.h"

View view_scores, view_ranking, view_strength, view_history, view_players;
