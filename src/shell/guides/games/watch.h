/* Following a game as it is played. */
#pragma once

#include "shell/faces.h"

Guide guide_watch;
