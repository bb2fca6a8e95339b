#pragma once

#include "rig.h"

/* Each ends the run if anything goes wrong. */
void stress_load(int players, int seconds);
void stress_logins(int count);
void stress_kills(int count);

void must_be_sound(const char *path);
void stress_turns(int connections);
