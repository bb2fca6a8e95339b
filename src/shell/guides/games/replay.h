/* Stepping through a game by key. */
#pragma once

#include "shell/faces.h"

Guide guide_replay;
