/* A duel in which nobody has to wait: at one keyboard, or with the computer. */
#pragma once

#include "shell/faces.h"

/* Prints the reply; then, in such a duel, goes on to the next turn. */
Guide guide_hot_seat;
