/* Registering and logging in. An empty password means none. */
#pragma once

#include "mastermind/club/club.h"

enum { PASSWORD_LENGTH_MIN = 8, PASSWORD_SIZE_MAX = 1024 };

typedef struct {
    const char *name;
    const char *password;
    bool bot;
    const char *invitation; /* the key that makes the club's first teacher, or NULL */
} NewAccount;

json_t *club_register(Request *request, NewAccount asked);
json_t *club_login(Request *request, const char *name, const char *password);
json_t *club_login_by_invitation(Request *request, const char *name, const char *password,
                                 const char *invitation);
json_t *club_logout(Request *request);
json_t *club_whoami(Request *request);
json_t *club_change_password(Request *request, const char *old_password, const char *new_password);
