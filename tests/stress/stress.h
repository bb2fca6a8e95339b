#pragma once

#include "rig.h"

/* Each ends the run if anything goes wrong. */
void stress_load(int players, int seconds);
void stress_logins(int count);
void stress_turns(int connections);
void stress_kills(int count);
void stress_races(int kills);
void stress_server_kills(int count);

void must_be_sound(const char *path);

/* Checks the club against the file "replies", of JSON lines. Returns how many showed a game. */
int must_have_all_that_was_shown(const char *path);
