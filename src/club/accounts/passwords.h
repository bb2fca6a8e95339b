/* Hashing and checking passwords, and the hold after wrong ones. All of it runs outside a
 * transaction, since hashing is slow. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/players.h"

bool password_check_new(Request *request, const char *password, bool must_be_strong);

/* Two words and three digits, easy for a child to type. */
const char *password_make_up(Request *request);

/* NULL for an empty password, or on failure. `account` is 0 for one that is being made. */
const char *password_to_hash(Request *request, Id account, const char *password);

/* Whether it is the player's password. A wrong one counts toward the hold, and sets no error: that
 * is for the hold itself, and for a check that could not be made. */
bool password_verify(Request *request, const Player *player, const char *password);

/* Finds the player and checks their password, without seating them. A refusal quotes neither the
 * name, which may have a password in it, nor anything of the account. */
bool password_authenticate(Request *request, const char *name, const char *password,
                           Player *player);

/* A key is a secret that the club draws, in hexadecimal. It is too long to guess, so it is stored
 * as a quick digest with no salt. These two may run inside a transaction. */
const char *password_draw_key(Request *request, size_t digits);
const char *password_digest_of_key(const char *key);
