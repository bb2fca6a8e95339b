/* A player's statistics, with their charts. */
#pragma once

#include "shell/drawing/screen.h"

View view_stats;
