/* The guided set-up: keep the saved board, pick a named one, or build one step by step. */
#pragma once

#include "shell/faces.h"

/* Asks which board to play, saves the choice, and makes the call a `play`. */
Prelude guide_before_setup;

/* The same for a bare `play` at the menu. */
Prelude guide_before_play;
