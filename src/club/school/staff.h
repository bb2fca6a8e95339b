/* The frame around what teachers and the owner may do. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/players.h"

/* Outside a transaction. A teacher's account is read again, so the role is given and taken at once.
 */
bool staff_require(Request *request);

/* As action_begin_read and action_begin_write, and refuse all others. */
void staff_begin_read(Request *request);
void staff_begin_write(Request *request);

/* Refuses a teacher another teacher's account. */
bool staff_may_change(const Request *request, const Player *player, Error *error);

/* As lookup_named_player, for an account that is to be changed. */
bool staff_find_player(Request *request, const char *name, Player *player);

/* Gives a reply with passwords the club's `address` and `title`, for their slips, and
 * `signup_open`. */
json_t *staff_add_address(Request *request, json_t *reply);

/* Pupils' names must not be open to whoever signs up, so their arrival closes sign-up, unless a
 * teacher has chosen to have it open. Returns whether this has closed it. */
bool staff_close_signup_for_pupils(Request *request);
bool staff_pupils_would_close_signup(Request *request);
