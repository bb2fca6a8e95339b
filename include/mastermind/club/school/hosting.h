/* The OpenSSH configuration that serves this club. */
#pragma once

#include "mastermind/club/club.h"

/* `user` is the Unix account that the players log in to. */
json_t *club_sshd_config(Request *request, const char *user);
