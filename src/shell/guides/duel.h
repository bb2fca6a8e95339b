/* A duel in which the players take turns at one keyboard. */
#pragma once

#include "shell/faces.h"

/* Prints the reply; then, in a duel at one keyboard, goes on to the next turn. */
Guide guide_hot_seat;
